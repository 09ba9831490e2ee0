package matches

import (
	"cmp"
	"strconv"

	"flotilla/game"
	"flotilla/game/history"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/heat"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const (
	hidesShare = 0.33
	skillShare = 0.52
)

func (m *Screen) drawStats(s *paint.Sheet, box paint.Box) {
	stats := m.stats
	if stats == nil || len(stats.Results) == 0 && len(m.people) == 0 {
		s.Label(box, text.T("stats.none"), paint.Body.In(paint.Quiet).Centred())
		return
	}
	if stats.Habits.Matches > 0 {
		drawHides(s, form.Frame(s, box.CutRight(box.W*hidesShare)), stats)
		box.CutRight(form.Gap)
	}
	if len(stats.Results) > 0 {
		m.drawSkill(s, form.Frame(s, box.CutTop(box.H*skillShare)))
		box.CutTop(form.Gap)
	}
	m.results.Flow(s, form.Frame(s, box), func(s *paint.Sheet, box *paint.Box) {
		m.drawResults(s, box)
		m.drawPeople(s, box)
	})
}

// drawPeople is the record against each named person.
func (m *Screen) drawPeople(s *paint.Sheet, box *paint.Box) {
	if len(m.people) == 0 {
		return
	}
	rows := []form.TableRow{{Name: text.T("stats.rivals"), Pen: paint.Caption, Figures: []string{text.T("stats.played"), text.T("result.wins")}}}
	var pairs []string
	for _, r := range m.people {
		here, _ := m.store.Person(r.Opponent())
		pairs = append(pairs, cmp.Or(r.Names[0], text.T("player.you"))+" – "+cmp.Or(here.Name, r.Names[1]))
	}
	for i, r := range m.people {
		rows = append(rows, form.TableRow{
			Name: words.Apart(pairs, i), Pen: paint.Small,
			Figures: []string{strconv.Itoa(r.Played), strconv.Itoa(r.Wins[0]) + " – " + strconv.Itoa(r.Wins[1])},
		})
	}
	form.Table(s, box, rows)
}

// drawResults is a table by game and opponent.
func (m *Screen) drawResults(s *paint.Sheet, box *paint.Box) {
	if len(m.stats.Results) == 0 {
		return
	}
	rows := []form.TableRow{{
		Name: text.T("home.game"), Pen: paint.Caption,
		Figures: []string{text.T("stats.played"), text.T("stats.won"), text.T("stats.best"), text.T("stats.mean")},
	}}
	for _, r := range m.stats.Results {
		name, best, mean := m.settings.Distinctly(r.Rules), "–", "–"
		switch {
		case r.Level != "":
			name += " · " + words.Officer(r.Level)
		case !r.Rules.Hunt:
			name += " · " + text.T("stats.people")
		}
		if r.Best > 0 {
			best, mean = strconv.Itoa(r.Best), text.Tenths(r.Mean)
		}
		rows = append(rows, form.TableRow{
			Name: name, Pen: paint.Small,
			Figures: []string{strconv.Itoa(r.Played), strconv.Itoa(r.Won), best, mean},
		})
	}
	form.Table(s, box, rows)
	box.CutTop(form.Tight)
	s.Paragraph(box, text.T("stats.note"), paint.Aside)
	box.CutTop(form.Gap)
}

func drawHides(s *paint.Sheet, box paint.Box, stats *history.Stats) {
	habits := stats.Habits
	shares := heat.Map{Size: stats.Size, Share: func(c game.Cell) float64 {
		return float64(habits.Hides[c.Row][c.Col]) / float64(max(habits.Matches, 1))
	}}
	about := text.N("stats.hides.about", habits.Matches)
	form.Caption(s, &box, text.T("stats.hides"))
	side := min(box.W, box.H-form.ListRow-s.Height(about, box.W, paint.Aside))
	greatest := shares.Greatest()
	board.Scene{Size: stats.Size, Heat: shares.Lit(greatest)}.Draw(s, board.Fit(form.Centred(box.CutTop(side), side), stats.Size))
	heat.DrawLegend(s, new(box.CutTop(form.ListRow)), greatest)
	s.Paragraph(&box, about, paint.Aside)
}
