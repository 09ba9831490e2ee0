package ui

import (
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/game/history"
	"flotilla/ui/board"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

func (m *matches) drawStats(s *paint.Sheet, box paint.Box) {
	if m.stats == nil {
		m.stats = new(history.Tally(m.all))
	}
	if len(m.stats.Results) == 0 {
		s.Text(box, text.T("stats.none"), paint.Body.In(paint.Quiet).Centred())
		return
	}
	m.drawHides(s, box.CutRight(min(box.W*0.38, box.H-40)))
	box.CutRight(gap)
	drawAccuracy(s, box.CutBottom(box.H*0.38), m.stats.Accuracy)
	box.CutBottom(gap)
	m.drawResults(s, box)
}

// drawResults is a table by game and opponent. The arrows and the wheel turn it.
func (m *matches) drawResults(s *paint.Sheet, box paint.Box) {
	const pitch = 28
	s.Draw(box, paint.Panel)
	s.Put(m.results, box)
	box = box.Inset(18, 10)
	row := func(pen paint.Pen, name string, figures ...string) {
		line := box.CutTop(pitch)
		s.Text(line.CutLeft(line.W*0.46), name, pen)
		for i, column := range line.Columns(len(figures), 10) {
			s.Text(column, figures[i], pen.Right())
		}
	}
	s.Text(box.CutBottom(20), text.T("stats.note"), paint.Aside.Sized(12))
	row(paint.Caption, text.T("home.game"), text.T("stats.played"), text.T("stats.won"), text.T("stats.best"), text.T("stats.mean"))
	results, shown := m.stats.Results, int(box.H/pitch)
	m.firstResult = max(min(m.firstResult, len(results)-shown), 0)
	drawScrollBar(s, box, m.firstResult, shown, len(results))
	for _, r := range results[m.firstResult:min(m.firstResult+shown, len(results))] {
		against, best, mean := text.T("stats.people"), "–", "–"
		if r.Level != "" {
			against = text.Level(r.Level)
		}
		if r.Best > 0 {
			best, mean = strconv.Itoa(r.Best), text.Tenths(r.Mean)
		}
		row(paint.Body.Sized(14), presetInWords(r.Game)+" · "+against, strconv.Itoa(r.Played), strconv.Itoa(r.Won), best, mean)
	}
}

// drawAccuracy has a bar for each match, or for each run of them in a long history.
func drawAccuracy(s *paint.Sheet, box paint.Box, accuracy []float64) {
	const mostBars = 40
	s.Draw(box, paint.Panel)
	box = box.Inset(18, 10)
	heading, small := box.CutTop(28), paint.Aside.Sized(12)
	if len(accuracy) > 0 {
		heading.CutRight(s.Text(heading, text.T("stats.accuracy.mean", "Share", text.Percent(mean(accuracy))), small.Right()) + gap)
	}
	s.Text(heading, text.T("stats.accuracy"), paint.Caption)
	if len(accuracy) == 0 {
		s.Paragraph(&box, text.T("stats.accuracy.none"), paint.Aside)
		return
	}
	var bars []float64
	for run := range slices.Chunk(accuracy, (len(accuracy)+mostBars-1)/mostBars) {
		bars = append(bars, mean(run))
	}
	top, axis := max(slices.Max(bars), 0.01), box.CutLeft(44)
	s.Text(axis.CutTop(16).Shifted(0, -4), text.Percent(top), small)
	s.Rule(paint.Box{X: box.X, Y: box.Y, W: box.W}, paint.PanelEdge)
	s.Rule(paint.Box{X: box.X, Y: box.Bottom(), W: box.W}, paint.GridLine)
	pitch := min(box.W/float32(len(bars)), 30)
	for _, share := range bars {
		bar := box.CutLeft(pitch).Inset(1.5, 0)
		s.Fill(bar.CutBottom(bar.H*float32(share/top)), paint.Sky)
	}
}

func mean(numbers []float64) (sum float64) {
	for _, n := range numbers {
		sum += n
	}
	return sum / float64(len(numbers))
}

func (m *matches) drawHides(s *paint.Sheet, box paint.Box) {
	s.Draw(box, paint.Panel)
	box = box.Inset(16, 10)
	s.Text(box.CutTop(28), text.T("stats.hides"), paint.Caption)
	habits := m.stats.Habits
	shares := heatMap{m.stats.Size, func(c game.Cell) float64 {
		return float64(habits.Hides[c.Row][c.Col]) / float64(max(habits.Matches, 1))
	}}
	greatest := shares.greatest()
	square := box.CutTop(min(box.W, box.H-70))
	board.Scene{Size: m.stats.Size, Heat: shares.lit(greatest)}.Draw(s, board.Fit(square.Inset((square.W-square.H)/2, 0), m.stats.Size))
	legend := box.CutTop(26)
	drawLegend(s, &legend, greatest)
	s.Paragraph(&box, text.N("stats.hides.about", habits.Matches), paint.Aside.Sized(13))
}
