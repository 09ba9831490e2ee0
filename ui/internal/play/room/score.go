package room

import (
	"image/color"
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/play/badge"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// Colour returns the colour of one of a table's people.
func Colour(p table.Person) color.NRGBA { return badge.Colour(max(p.Number-1, 0)) }

// DrawToken cuts a person's token off the left of a row: a computer's badge, or initials that
// nobody else at the table has.
func DrawToken(s *paint.Sheet, row *paint.Box, people table.Line, p table.Person) {
	if p.Level != "" {
		form.Mark(s, row, badge.Of(p.Level, Colour(p)), form.LowRow)
		row.CutLeft(form.Tiny)
		return
	}
	names := make([]string, table.MaxRemembered+2)
	for _, each := range people {
		names[each.Number] = each.Name
	}
	last := slices.MaxFunc(people, func(a, b table.Person) int { return a.Number - b.Number })
	badge.DrawInitials(s, row, names[1:max(last.Number, 1)+1], max(p.Number-1, 0), Colour(p))
}

// Crowded reports whether someone who has played at a table is not in its match, whose
// seats then cannot show the score.
func Crowded(v table.View) bool {
	return slices.ContainsFunc(v.People.Standings(), func(p table.Person) bool { return v.SeatOf(p.Key) == game.NoSeat })
}

// DrawWins lists some of a table's people with what they have won and played. Those who play
// next stand out.
func DrawWins(s *paint.Sheet, box *paint.Box, people, listed table.Line, pen paint.Pen) {
	rows := []form.TableRow{{Figures: []string{text.T("lobby.won"), text.T("lobby.played")}, Pen: paint.Caption}}
	for _, p := range listed {
		row := form.TableRow{Name: words.AtTable(people, p), Figures: []string{strconv.Itoa(p.Wins), strconv.Itoa(p.Played)}, Pen: pen}
		if p.Next {
			row.Pen = pen.Heavy().In(paint.Brass)
		}
		rows = append(rows, row)
	}
	form.Table(s, box, rows)
}

// DrawStandings ranks the seats of a match that is over, with their wins at the table.
func DrawStandings(s *paint.Sheet, box *paint.Box, teller words.Teller, wins [game.MaxSeats]int, pen paint.Pen) {
	// Among teams the ships that were hit decide. Between two they would be taken for the hits made.
	duel := len(teller.State.Sides) == game.MinSeats
	first := text.Either(duel, "battle.shots", "result.ships-hit")
	if teller.State.Stopped {
		first = text.T("result.hits-taken")
	}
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
		case teller.State.Stopped:
			shipsHit = strconv.Itoa(standing.Hits)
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
