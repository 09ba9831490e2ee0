package ai

import (
	"cmp"
	"slices"

	"flotilla/game"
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

// estimate is a seat's place in the standings as far as the answers show (L10).
type estimate struct {
	afloat, shipsHit int
	wounded          bool
}

func (ch chart) estimate() estimate {
	e := estimate{afloat: ch.target.Afloat(), wounded: ch.hasWound()}
	// Each patch of wounds is taken for one ship, counted at its first cell.
	patches := 0
	for c := range game.Cells(ch.rules.Size) {
		if ch.wounds.at(c) && !ch.wounds.at(c.Plus(steps[0])) && !ch.wounds.at(c.Plus(steps[2])) {
			patches++
		}
	}
	e.shipsHit = len(ch.rules.Ships) - e.afloat + min(patches, e.afloat)
	return e
}

// score is higher for a seat that would rank higher.
func (e estimate) score(ranking game.Ranking) float64 {
	const first = game.MaxShips + 1
	if ranking == game.MostAfloat {
		return float64(first*e.afloat - e.shipsHit)
	}
	return float64(e.afloat - first*e.shipsHit)
}

// byStandings ends the game while the seat is ahead, by finishing the rival
// that is nearest to losing its fleet. Otherwise it pulls the leader down.
func byStandings(v game.View, rivals []game.Seat) []game.Seat {
	estimates := map[game.Seat]estimate{}
	for _, seat := range rivals {
		estimates[seat] = newChart(v, seat).estimate()
	}
	score := func(seat game.Seat) float64 { return estimates[seat].score(v.Rules.Ranking) }
	weakest := highest(rivals, func(seat game.Seat) float64 {
		return ifSo(estimates[seat].wounded, 0.5) - float64(estimates[seat].afloat)
	})
	leader := slices.MaxFunc(rivals, func(a, b game.Seat) int { return cmp.Compare(score(a), score(b)) })
	if ownEstimate(v).score(v.Rules.Ranking) >= score(leader) {
		return weakest
	}
	return highest(rivals, score)
}

// ownEstimate is exact, since a seat knows its own fleet.
func ownEstimate(v game.View) estimate {
	target := v.Sides[v.Seat].Target
	e := estimate{afloat: target.Afloat()}
	for ship, p := range v.Fleet {
		for c := range p.Cells(v.Rules.Ships[ship].Length) {
			if target.At(c).Peg == game.Hit {
				e.shipsHit++
				break
			}
		}
	}
	return e
}
