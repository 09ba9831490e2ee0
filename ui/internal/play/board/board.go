// Package board is the grid widget: a [Scene] of hulls and pegs goes in, and
// gestures on cells come out. It knows no rules.
package board

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"flotilla/game"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
)

// Board shows one grid with its letters and numbers. It is not
// [fyne.DoubleTappable], which would delay every click.
type Board struct {
	paint.Widget
	Scene Scene

	// OnHover reports the cell that the pointer has moved onto.
	OnHover func(game.Cell)
	// OnPress reports a press anywhere on the board, in window coordinates, and
	// returns whether it may become a click.
	OnPress func(fyne.Position) bool
	// OnClick reports a press and a release on one cell.
	OnClick func(game.Cell)
	// OnTurn reports a right click or a flick of the wheel.
	OnTurn func()
	// OnStroke, unless nil, is offered each press on a cell first. If it takes the
	// press, that is no click and no turn.
	OnStroke func(c game.Cell, secondary bool) (taken bool)
	// OnSweep then reports each cell that the pointer crosses, until it is released.
	OnSweep func(game.Cell)

	hovered, pressed game.Cell
	pressedAt        fyne.Position
	stroking         bool
	wheel            input.Wheel
	face             *paint.Widget // draws in the board's place, once it has been Put
}

var (
	_ desktop.Mouseable = (*Board)(nil)
	_ fyne.Scrollable   = (*Board)(nil)
	_ desktop.Hoverable = (*Board)(nil)
)

// New returns an empty board that does nothing.
func New() *Board {
	b := &Board{
		OnHover: func(game.Cell) {},
		OnPress: func(fyne.Position) bool { return false },
		OnClick: func(game.Cell) {},
		OnTurn:  func() {},
		OnSweep: func(game.Cell) {},
		hovered: game.NoCell,
		pressed: game.NoCell,
	}
	b.Init(b, func(s *paint.Sheet) {
		if b.face == nil {
			b.draw(s)
		}
	})
	return b
}

func (b *Board) draw(s *paint.Sheet) { b.Scene.Draw(s, Fit(s.Bounds, b.Scene.Size)) }

// Put places the board so that spray and blasts may spill over its edge. Fyne clips
// whatever takes the wheel, so the picture goes into a widget of its own.
func (b *Board) Put(s *paint.Sheet, box paint.Box) {
	if b.face == nil {
		b.face = &paint.Widget{}
		b.face.Init(b.face, b.draw)
	}
	s.Put(b.face, box)
	s.Put(b, box)
}

func (b *Board) grid() Grid { return Fit(b.Bounds(), b.Scene.Size) }

func (b *Board) cellAt(e *desktop.MouseEvent) game.Cell { return b.grid().CellAt(b.Local(e.Position)) }

// MouseDown implements [desktop.Mouseable].
func (b *Board) MouseDown(e *desktop.MouseEvent) {
	c, secondary := b.cellAt(e), e.Button == desktop.MouseButtonSecondary
	b.pressed, b.stroking = game.NoCell, false
	switch {
	case !secondary && e.Button != desktop.MouseButtonPrimary:
	case c != game.NoCell && b.OnStroke != nil && b.OnStroke(c, secondary):
		b.hovered, b.stroking = c, true
	case secondary:
		b.OnTurn()
	case b.OnPress(e.AbsolutePosition):
		b.pressed, b.pressedAt = c, e.Position
	}
}

// MouseUp implements [desktop.Mouseable]. A hand that slips over a grid line
// still clicks the cell it pressed; one that moves well away clicks nothing.
func (b *Board) MouseUp(e *desktop.MouseEvent) {
	pressed := b.pressed
	b.pressed, b.stroking = game.NoCell, false
	if pressed != game.NoCell && (b.cellAt(e) == pressed || input.Near(e.Position, b.pressedAt)) {
		b.OnClick(pressed)
	}
}

// MouseIn implements [desktop.Hoverable].
func (b *Board) MouseIn(e *desktop.MouseEvent) { b.MouseMoved(e) }

// MouseMoved implements [desktop.Hoverable].
func (b *Board) MouseMoved(e *desktop.MouseEvent) {
	from, to := b.hovered, b.cellAt(e)
	b.hovered = to
	if to == from || to == game.NoCell {
		return
	}
	if b.stroking && e.Button != 0 {
		b.sweep(from, to)
	}
	b.OnHover(to)
}

// sweep reports the cells that a quick hand has jumped over too.
func (b *Board) sweep(from, to game.Cell) {
	if from == game.NoCell {
		b.OnSweep(to)
		return
	}
	way := to.Minus(from)
	steps := max(way.Row, -way.Row, way.Col, -way.Col)
	along := func(distance, step int) int { return int(math.Round(float64(distance*step) / float64(steps))) }
	for step := 1; step <= steps; step++ {
		b.OnSweep(from.Plus(game.Cell{Row: along(way.Row, step), Col: along(way.Col, step)}))
	}
}

// Scrolled implements [fyne.Scrollable].
func (b *Board) Scrolled(*fyne.ScrollEvent) {
	if b.wheel.Flick(time.Now()) {
		b.OnTurn()
	}
}

// MouseOut implements [desktop.Hoverable].
func (b *Board) MouseOut() { b.hovered, b.pressed, b.stroking = game.NoCell, game.NoCell, false }
