// Package board is the grid widget: a [Scene] of hulls and pegs goes in, and
// gestures on cells come out. It knows no rules.
package board

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"flotilla/game"
	"flotilla/ui/internal/input"
	"flotilla/ui/internal/paint"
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

	hovered, pressed game.Cell
	pressedAt        fyne.Position
	wheel            input.Wheel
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
		hovered: game.NoCell,
		pressed: game.NoCell,
	}
	b.Init(b, func(s *paint.Sheet) { b.Scene.Draw(s, b.grid()) })
	return b
}

func (b *Board) grid() Grid { return Fit(b.Bounds(), b.Scene.Size) }

func (b *Board) cellAt(e *desktop.MouseEvent) game.Cell { return b.grid().CellAt(b.Local(e.Position)) }

// MouseDown implements [desktop.Mouseable].
func (b *Board) MouseDown(e *desktop.MouseEvent) {
	b.pressed = game.NoCell
	if e.Button == desktop.MouseButtonSecondary {
		b.OnTurn()
	}
	if e.Button == desktop.MouseButtonPrimary && b.OnPress(e.AbsolutePosition) {
		b.pressed, b.pressedAt = b.cellAt(e), e.Position
	}
}

// MouseUp implements [desktop.Mouseable]. A hand that slips over a grid line
// still clicks the cell it pressed; one that moves well away clicks nothing.
func (b *Board) MouseUp(e *desktop.MouseEvent) {
	pressed := b.pressed
	b.pressed = game.NoCell
	if pressed != game.NoCell && (b.cellAt(e) == pressed || input.Near(e.Position, b.pressedAt)) {
		b.OnClick(pressed)
	}
}

// MouseIn implements [desktop.Hoverable].
func (b *Board) MouseIn(e *desktop.MouseEvent) { b.MouseMoved(e) }

// MouseMoved implements [desktop.Hoverable].
func (b *Board) MouseMoved(e *desktop.MouseEvent) {
	if c := b.cellAt(e); c != b.hovered {
		b.hovered = c
		if c != game.NoCell {
			b.OnHover(c)
		}
	}
}

// Scrolled implements [fyne.Scrollable].
func (b *Board) Scrolled(*fyne.ScrollEvent) {
	if b.wheel.Flick(time.Now()) {
		b.OnTurn()
	}
}

// MouseOut implements [desktop.Hoverable].
func (b *Board) MouseOut() { b.hovered, b.pressed = game.NoCell, game.NoCell }
