// Package heat lights the cells of a board by a share each, such as the odds.
package heat

import (
	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
)

// Map gives each cell of a grid a share from 0 to 1.
type Map struct {
	Size  int
	Share func(game.Cell) float64
}

// Greatest returns the greatest share.
func (h Map) Greatest() (share float64) {
	for c := range game.Cells(h.Size) {
		share = max(share, h.Share(c))
	}
	return share
}

// Lit lights each cell on a scale that ends at the greatest share.
func (h Map) Lit(greatest float64) (heat []board.Heat) {
	for c := range game.Cells(h.Size) {
		if share := h.Share(c); share > 0 {
			heat = append(heat, board.Heat{Cell: c, Level: float32(share / greatest)})
		}
	}
	return heat
}

// DrawLegend cuts a heat map's scale off the right of a row.
func DrawLegend(s *paint.Sheet, row *paint.Box, greatest float64) {
	const swatches = 6
	row.CutRight(s.Text(*row, text.Percent(greatest), paint.Aside.Right()) + form.Tight)
	scale := paint.Around(row.CutRight(swatches*form.Gap).Middle(), swatches*form.Gap, form.Gap)
	for i := range swatches {
		s.Fill(scale.CutLeft(form.Gap).Inset(-0.5, 0), board.Heat{Level: float32(i) / (swatches - 1)}.On(paint.Sea))
	}
	row.CutRight(form.Tight)
	form.Aside(s, row, text.Percent(0))
}
