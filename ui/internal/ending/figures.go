package ending

import (
	"strconv"

	"flotilla/game"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// figure is a number under its name, with a remark.
type figure struct {
	name, number, remark string
	good                 bool
}

func accuracy(shots, hits int) string {
	if shots == 0 {
		return "–"
	}
	return text.Percent(float64(hits) / float64(shots))
}

func (e *Ending) figures() []figure {
	state, you := e.teller.State, e.teller.You
	cells, hits := state.Tally(you)
	shots := figure{name: text.T("battle.shots"), number: strconv.Itoa(state.ShotsBy(you)), good: e.feats.NewBest}
	switch {
	case e.feats.NewBest:
		shots.remark = text.T("result.new-best")
	case e.feats.Best > 0:
		shots.remark = text.T("result.best", "Shots", strconv.Itoa(e.feats.Best))
	}
	return []figure{shots, {name: text.T("result.hits"), number: strconv.Itoa(hits)}, {name: text.T("result.accuracy"), number: accuracy(cells, hits)}}
}

// drawFigures has the player's own, side by side.
func (e *Ending) drawFigures(s *paint.Sheet, box *paint.Box) {
	figures, bottom := e.figures(), box.Y
	for i, column := range box.Columns(len(figures), form.Tiny) {
		remark := paint.Aside.Centred()
		if figures[i].good {
			remark.Color = paint.Green
		}
		s.Paragraph(&column, figures[i].name, paint.Caption.Centred())
		s.Paragraph(&column, figures[i].number, paint.Title.Centred())
		s.Paragraph(&column, figures[i].remark, remark)
		bottom = max(bottom, column.Y)
	}
	box.CutTop(bottom - box.Y)
}

// drawTable has a row of figures for each seat, best first.
func (e *Ending) drawTable(s *paint.Sheet, box *paint.Box, headings []string, figures func(game.Standing) (name string, row []string)) {
	rows := []form.TableRow{{Figures: headings, Pen: paint.Caption}}
	for _, standing := range e.teller.State.Standings() {
		row := form.TableRow{Pen: paint.Small}
		row.Name, row.Figures = figures(standing)
		row.Pen.Bold = standing.Rank == 1
		rows = append(rows, row)
	}
	form.Table(s, box, rows)
}

func (e *Ending) drawTally(s *paint.Sheet, box *paint.Box) {
	headings := []string{text.T("battle.shots"), text.T("result.hits"), text.T("result.accuracy")}
	e.drawTable(s, box, headings, func(standing game.Standing) (string, []string) {
		shots, hits := e.teller.State.Tally(standing.Seat)
		return e.teller.Name(standing.Seat), []string{strconv.Itoa(shots), strconv.Itoa(hits), accuracy(shots, hits)}
	})
}

func (e *Ending) drawStandings(s *paint.Sheet, box *paint.Box) {
	state := e.teller.State
	wins := e.session.ScoreAt(state).Wins
	headings := []string{text.T("result.ships-hit"), text.T("result.afloat"), text.T("result.wins")}
	e.drawTable(s, box, headings, func(standing game.Standing) (string, []string) {
		shipsHit := "?"
		switch side := state.Sides[standing.Seat]; {
		case side.Resigned:
			shipsHit = text.T("result.resigned")
		case side.Fleet != nil:
			shipsHit = strconv.Itoa(standing.ShipsHit)
		}
		return strconv.Itoa(standing.Rank) + ". " + e.teller.Name(standing.Seat),
			[]string{shipsHit, strconv.Itoa(standing.Afloat), strconv.Itoa(wins[standing.Seat])}
	})
}
