package ui

import (
	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/board"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// heatMap gives each cell of a grid a share from 0 to 1.
type heatMap struct {
	size  int
	share func(game.Cell) float64
}

// oddsMap is the odds on an ocean's cells that have not been shot.
func oddsMap(state game.State, ocean game.Seat, odds *ai.Odds) heatMap {
	return heatMap{state.Rules.Size, func(c game.Cell) float64 {
		if state.Sides[ocean].Target.At(c).Peg != game.Unshot {
			return 0
		}
		return odds.At(c)
	}}
}

func (h heatMap) greatest() (share float64) {
	for c := range game.Cells(h.size) {
		share = max(share, h.share(c))
	}
	return share
}

// lit lights each cell on a scale that ends at the greatest share.
func (h heatMap) lit(greatest float64) (heat []board.Heat) {
	for c := range game.Cells(h.size) {
		if share := h.share(c); share > 0 {
			heat = append(heat, board.Heat{Cell: c, Level: float32(share / greatest)})
		}
	}
	return heat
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
