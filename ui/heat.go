package ui

import (
	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// heatMap lights each cell by its share of the greatest, and returns that too.
func heatMap(size int, share func(game.Cell) float64) (heat []board.Heat, greatest float64) {
	for c := range game.Cells(size) {
		greatest = max(greatest, share(c))
	}
	for c := range game.Cells(size) {
		if share(c) > 0 {
			heat = append(heat, board.Heat{Cell: c, Level: float32(share(c) / greatest)})
		}
	}
	return heat, greatest
}

// openOdds leaves out the cells that have been shot.
func openOdds(target game.Target, odds func(game.Cell) float64) func(game.Cell) float64 {
	return func(c game.Cell) float64 {
		if target.At(c).Peg != game.Unshot {
			return 0
		}
		return odds(c)
	}
}

// drawLegend cuts a heat map's scale off the right of a row.
func drawLegend(s *paint.Sheet, row *paint.Box, greatest float64) {
	const swatches, width = 6, 14
	pen := paint.Aside.Sized(13).Right()
	row.CutRight(s.Text(*row, text.Percent(greatest), pen) + 6)
	scale := paint.Around(row.CutRight(swatches*width).Middle(), swatches*width, 12)
	for i := range swatches {
		s.Fill(scale.CutLeft(width).Inset(-0.5, 0), board.Heat{Level: float32(i) / (swatches - 1)}.On(paint.Sea))
	}
	row.CutRight(6)
	row.CutRight(s.Text(*row, text.Percent(0), pen) + 14)
}
