package board

import (
	"math"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/internal/play/sea"
	"flotilla/ui/internal/toolkit/paint"
)

// Grid is where the cells of a board lie.
type Grid struct {
	paint.Box // the sea, without the letters and numbers
	Size      int
	Pitch     float32 // the side of a cell
}

// Fit returns the largest grid that fits in the top left of a box, with room
// for its letters and numbers.
func Fit(box paint.Box, size int) Grid {
	side := min(box.W, box.H)
	margin := floor(min(max(side*0.055, 20), 30))
	pitch := floor((side - margin - sea.Rim) / float32(size))
	water := pitch * float32(size)
	return Grid{paint.Box{X: box.X + margin, Y: box.Y + margin, W: water, H: water}, size, pitch}
}

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }

// Cell returns the box of a cell, which may be off the grid.
func (g Grid) Cell(c game.Cell) paint.Box {
	return paint.Box{X: g.X + float32(c.Col)*g.Pitch, Y: g.Y + float32(c.Row)*g.Pitch, W: g.Pitch, H: g.Pitch}
}

// Span returns the box of a ship's cells.
func (g Grid) Span(p game.Place, length int) paint.Box {
	first, last := g.Cell(p.At), g.Cell(p.Cell(length-1))
	return paint.Box{X: first.X, Y: first.Y, W: last.Right() - first.X, H: last.Bottom() - first.Y}
}

// Nearest returns the cell at a point, as if the grid had no edges.
func (g Grid) Nearest(p fyne.Position) game.Cell {
	return game.Cell{Row: int(floor((p.Y - g.Y) / g.Pitch)), Col: int(floor((p.X - g.X) / g.Pitch))}
}

// CellAt returns the cell at a point, or [game.NoCell].
func (g Grid) CellAt(p fyne.Position) game.Cell {
	if c := g.Nearest(p); c.In(g.Size) {
		return c
	}
	return game.NoCell
}
