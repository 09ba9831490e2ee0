package ai

import (
	"slices"

	"flotilla/game"
	"flotilla/game/ai/internal/admiral"
	"flotilla/game/ai/internal/standings"
)

// chooseOcean picks whom to shoot at. It goes by seats and answers alone, so it
// treats people and computers alike.
func (c *Computer) chooseOcean(v game.View) (ocean game.Seat, scout bool) {
	var rivals []game.Seat
	for seat := range game.Seat(v.Rules.Seats) {
		if seat != v.Seat && !v.Sides[seat].Out() && (v.Engaged == game.NoSeat || v.Engaged == seat) {
			rivals = append(rivals, seat)
		}
	}
	if len(rivals) > 1 {
		starved := highest(rivals, func(seat game.Seat) float64 { return float64(turnsWaited(v.State, seat)) })
		switch {
		case turnsWaited(v.State, starved[0]) >= standings.LongestWait:
			rivals = starved
		case c.level.plans:
		case c.rng.Float64() >= c.level.randomOcean:
			rivals = byStandings(v, rivals)
		}
	}
	if c.level.plans && v.Rules.Seats-len(v.Exits) > game.MinSeats {
		return c.lookAhead(v, rivals)
	}
	return anyOf(rivals, c.rng), false
}

// turnsWaited counts the turns since a seat's last, the one in play included.
func turnsWaited(s game.State, seat game.Seat) int {
	turns, later := 1, s.Turn
	for _, shot := range slices.Backward(s.Shots) {
		if shot.Fire.Seat == seat {
			break
		}
		if shot.Fire.Seat != later {
			turns++
			later = shot.Fire.Seat
		}
	}
	return turns
}

// byStandings ends the game while the seat is ahead, by finishing the rival
// that is nearest to losing its fleet. Otherwise it pulls the leader down.
func byStandings(v game.View, rivals []game.Seat) []game.Seat {
	var scores, weakness [game.MaxSeats]float64
	for _, seat := range rivals {
		ch := newChart(v, seat)
		afloat := ch.target.Afloat()
		scores[seat] = float64(standings.Score(v.Rules.Ranking, afloat, len(v.Rules.Ships)-afloat+min(ch.patches(), afloat)))
		weakness[seat] = ifSo(ch.hasWound(), 0.5) - float64(afloat)
	}
	leaders := highest(rivals, func(seat game.Seat) float64 { return scores[seat] })
	if float64(ownScore(v)) >= scores[leaders[0]] {
		return highest(rivals, func(seat game.Seat) float64 { return weakness[seat] })
	}
	return leaders
}

// patches counts the patches of wounds, each of which is taken for one ship.
func (ch chart) patches() (n int) {
	for c := range game.Cells(ch.rules.Size) {
		if ch.wounds.at(c) && !ch.wounds.at(c.Plus(steps[0])) && !ch.wounds.at(c.Plus(steps[2])) {
			n++
		}
	}
	return n
}

// ownScore is exact, since a seat knows its own fleet.
func ownScore(v game.View) int {
	own := admiral.Own(v.Sides[v.Seat].Target, v.Fleet)
	return standings.Score(v.Rules.Ranking, own.Afloat, len(v.Fleet)-int(own.Unhit()))
}
