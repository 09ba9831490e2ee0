package room

import (
	"strconv"

	"flotilla/game"
	"flotilla/ui/internal/play/badge"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// DrawToken cuts a seat's token off the left of a row: a computer's badge, or a
// person's initial on the seat's colour.
func DrawToken(s *paint.Sheet, row *paint.Box, players []game.Player, seat game.Seat) {
	if level := players[seat].Level; level != "" {
		form.Mark(s, row, badge.Of(level, paint.Seats[seat]), form.LowRow)
		row.CutLeft(form.Tiny)
		return
	}
	var names []string
	for _, player := range players {
		names = append(names, player.Name)
	}
	badge.DrawInitials(s, row, names, int(seat), paint.Seats[seat])
}

// DrawStandings ranks the seats of a match that is over, with their wins at the table.
func DrawStandings(s *paint.Sheet, box *paint.Box, teller words.Teller, wins [game.MaxSeats]int, pen paint.Pen) {
	// Among teams the ships that were hit decide. Between two they would be taken for the hits made.
	duel := len(teller.State.Sides) == game.MinSeats
	first := text.Either(duel, "battle.shots", "result.ships-hit")
	rows := []form.TableRow{{Figures: []string{first, text.T("result.afloat"), text.T("result.wins")}, Pen: paint.Caption}}
	for _, standing := range teller.State.Standings() {
		shipsHit := "?"
		switch side := teller.State.Sides[standing.Seat]; {
		case duel:
			shipsHit = strconv.Itoa(teller.State.ShotsBy(standing.Seat))
		case side.Resigned:
			shipsHit = text.T("result.resigned")
		case side.PutOut:
			shipsHit = text.T("team.out")
		case side.Fleet != nil:
			shipsHit = strconv.Itoa(standing.ShipsHit)
		}
		pen.Bold = standing.Rank == 1
		rows = append(rows, form.TableRow{
			Name:    strconv.Itoa(standing.Rank) + ". " + teller.Name(standing.Seat),
			Figures: []string{shipsHit, strconv.Itoa(standing.Afloat), strconv.Itoa(wins[standing.Seat])}, Pen: pen,
		})
	}
	form.Table(s, box, rows)
}
