// Package board is the grid widget: a [Scene] of hulls and pegs goes in, and
// gestures on cells come out. It knows no rules.
package board

import (
	"math"
	"time"

	"flotilla/game"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
)

// Board shows one grid with its letters and numbers.
type Board struct {
	paint.Widget
	Scene Scene

	// OnHover reports the cell that the pointer has moved onto.
	OnHover func(game.Cell)
	// OnPress reports a press anywhere on the board, and returns whether it may
	// become a click. While it is nil, the board leaves the pointer to what lies behind it.
	OnPress func(game.Cell, input.Click) bool
	// OnClick reports a press and a release on one cell.
	OnClick func(game.Cell)
	// OnTurn, unless nil, reports a right click or a flick of the wheel.
	OnTurn func()
	// OnStroke, unless nil, is offered each press on a cell first. If it takes the
	// press, that is no click and no turn.
	OnStroke func(c game.Cell, secondary bool) (taken bool)
	// OnSweep then reports each cell that the pointer crosses, until it is released.
	OnSweep func(game.Cell)

	name             text.Message
	hovered, pressed game.Cell
	stroking         bool
	wheel            input.Wheel
}

var _ input.Target = (*Board)(nil)

// New returns an empty board that does nothing.
func New(name text.Message) *Board {
	b := &Board{name: name, OnHover: func(game.Cell) {}, hovered: game.NoCell, pressed: game.NoCell}
	b.Init(b, func(s *paint.Sheet) { b.Scene.Draw(s, Fit(s.Bounds, b.Scene.Size)) })
	return b
}

// Name says whose grid this is, for someone who cannot see it.
func (b *Board) Name() string { return text.Plain(b.name()) }

func (b *Board) cellAt(p input.Point) game.Cell { return Fit(b.Bounds(), b.Scene.Size).CellAt(p.At) }

// Gestures implements [input.Target]. A board that takes no strokes and no turns
// leaves drags and the wheel to the page that it is on.
func (b *Board) Gestures() input.Gestures {
	if b.OnPress == nil {
		return input.Gestures{}
	}
	on := input.Gestures{
		Hover: func(bool) { b.hovered = game.NoCell },
		Move:  b.move, Press: b.press, Release: b.release,
	}
	if b.OnStroke != nil {
		on.Drag, on.Secondary = b.drag, b.secondary
	}
	if b.OnTurn != nil {
		on.Secondary, on.Wheel = b.secondary, b.flick
	}
	return on
}

// beginStroke offers a press as a stroke, and reports whether it is one.
func (b *Board) beginStroke(c game.Cell, secondary bool) bool {
	b.hovered, b.pressed = c, game.NoCell
	b.stroking = c != game.NoCell && b.OnStroke != nil && b.OnStroke(c, secondary)
	return b.stroking
}

func (b *Board) press(p input.Point) {
	if c := b.cellAt(p); !b.beginStroke(c, false) && b.OnPress(c, p.Click) {
		b.pressed = c
	}
}

func (b *Board) secondary(p input.Point) {
	if !b.beginStroke(b.cellAt(p), true) && b.OnTurn != nil {
		b.OnTurn()
	}
}

func (b *Board) flick(input.Point, float32) {
	if b.wheel.Flick(time.Now()) {
		b.OnTurn()
	}
}

// release clicks the cell that was pressed, also if the hand has slipped over a grid
// line. One that has moved well away clicks nothing.
func (b *Board) release(p input.Point) {
	if b.pressed != game.NoCell && (p.Steady || b.cellAt(p) == b.pressed) {
		b.OnClick(b.pressed)
	}
}

func (b *Board) move(p input.Point) {
	from := b.hovered
	b.hovered = b.cellAt(p)
	if b.hovered != from && b.hovered != game.NoCell {
		b.OnHover(b.hovered)
	}
}

// drag takes a slip for no move, so that a click marks one cell and keeps its aim.
func (b *Board) drag(p input.Point) {
	if p.Steady {
		return
	}
	if to := b.cellAt(p); b.stroking && to != b.hovered && to != game.NoCell {
		b.sweep(b.hovered, to)
	}
	b.move(p)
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
