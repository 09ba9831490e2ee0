package matches

import (
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/game/history"
	"flotilla/ui/board"
	"flotilla/ui/internal/career"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/heat"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

const (
	hidesShare    = 0.36
	accuracyShare = 0.34
	mostBars      = 40
)

func (m *Screen) drawStats(s *paint.Sheet, box paint.Box) {
	if m.stats == nil {
		m.stats, m.rows = new(history.Tally(m.all)), career.Rows(m.all)
	}
	stats := m.stats
	if len(stats.Results) == 0 {
		s.Label(box, text.T("stats.none"), paint.Body.In(paint.Quiet).Centred())
		return
	}
	drawHides(s, form.Frame(s, box.CutRight(box.W*hidesShare)), stats)
	box.CutRight(form.Gap)
	drawAccuracy(s, form.Frame(s, form.Bottom(&box, box.H*accuracyShare)), stats.Accuracy)
	m.results.Flow(s, form.Frame(s, box), m.drawResults)
}

// drawResults is a table by game and opponent.
func (m *Screen) drawResults(s *paint.Sheet, box *paint.Box) {
	rows := []form.TableRow{{
		Name: text.T("home.game"), Pen: paint.Caption,
		Figures: []string{text.T("stats.played"), text.T("stats.won"), text.T("stats.best"), text.T("stats.mean")},
	}}
	for _, r := range m.rows {
		against, best, mean := text.T("stats.people"), "–", "–"
		if r.Level != "" {
			against = text.Officer(r.Level)
		}
		if r.Best > 0 {
			best, mean = strconv.Itoa(r.Best), text.Tenths(r.Mean)
		}
		rows = append(rows, form.TableRow{
			Name: m.settings.Distinctly(r.Rules) + " · " + against, Pen: paint.Small,
			Figures: []string{strconv.Itoa(r.Played), strconv.Itoa(r.Won), best, mean},
		})
	}
	form.Table(s, box, rows)
	box.CutTop(form.Tight)
	s.Paragraph(box, text.T("stats.note"), paint.Aside)
}

// drawAccuracy has a bar for each match, or for each run of them in a long history.
func drawAccuracy(s *paint.Sheet, box paint.Box, accuracy []float64) {
	heading := box.CutTop(s.Line(paint.Aside))
	box.CutTop(form.Tight)
	if len(accuracy) == 0 {
		s.Text(heading, text.T("stats.accuracy"), paint.Caption)
		s.Paragraph(&box, text.T("stats.accuracy.none"), paint.Aside)
		return
	}
	form.Aside(s, &heading, text.T("stats.accuracy.mean", "Share", text.Percent(mean(accuracy))))
	s.Text(heading, text.T("stats.accuracy"), paint.Caption)
	var bars []float64
	for run := range slices.Chunk(accuracy, (len(accuracy)+mostBars-1)/mostBars) {
		bars = append(bars, mean(run))
	}
	top := max(slices.Max(bars), 0.01)
	axis := box.CutLeft(s.Width(text.Percent(top), paint.Aside) + form.Tight)
	s.Text(axis.CutTop(form.Gap), text.Percent(top), paint.Aside)
	s.Rule(paint.Box{X: box.X, Y: box.Y, W: box.W}, paint.PanelEdge)
	s.Rule(paint.Box{X: box.X, Y: box.Bottom(), W: box.W}, paint.GridLine)
	pitch := min(box.W/float32(len(bars)), form.ListRow)
	for _, share := range bars {
		bar := box.CutLeft(pitch).Inset(1, 0)
		s.Fill(bar.CutBottom(bar.H*float32(share/top)), paint.Sky)
	}
}

func mean(numbers []float64) (sum float64) {
	for _, n := range numbers {
		sum += n
	}
	return sum / float64(len(numbers))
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
