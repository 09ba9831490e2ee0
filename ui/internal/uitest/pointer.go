package uitest

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/toolkit/input"
)

type pointer struct {
	at      fyne.Position
	down    bool
	pressed *drawn
	dragged bool
	over    desktop.Hoverable
}

// under returns the frontmost object under the pointer that passes a test, or nil.
func (p *Player) under(is func(fyne.CanvasObject) bool) *drawn {
	for _, d := range slices.Backward(p.everything()) {
		if d.seen().Has(p.pointer.at) && is(d.object) {
			return d
		}
	}
	return nil
}

func is[T any](o fyne.CanvasObject) bool {
	_, ok := o.(T)
	return ok
}

func takesClicks(o fyne.CanvasObject) bool {
	return is[fyne.Tappable](o) || is[fyne.Focusable](o) || is[desktop.Mouseable](o)
}

func (p *Player) event(on *drawn, button desktop.MouseButton) *desktop.MouseEvent {
	at := p.pointer.at
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at.SubtractXY(on.box.X, on.box.Y), AbsolutePosition: at}, Button: button}
}

// Move moves the pointer, which drags while the button is down.
func (p *Player) Move(to fyne.Position) {
	m := &p.pointer
	m.at = to
	if m.down && m.pressed != nil && is[fyne.Draggable](m.pressed.object) {
		m.dragged = true
		m.pressed.object.(fyne.Draggable).Dragged(&fyne.DragEvent{PointEvent: p.event(m.pressed, 0).PointEvent})
		return
	}
	d := p.under(is[desktop.Hoverable])
	if m.over != nil && (d == nil || d.object.(desktop.Hoverable) != m.over) {
		m.over.MouseOut()
		m.over = nil
	}
	if d != nil {
		m.over = d.object.(desktop.Hoverable)
		var held desktop.MouseButton
		if m.down {
			held = desktop.MouseButtonPrimary
		}
		m.over.MouseIn(p.event(d, held))
	}
}

// Down presses the main button at a point.
func (p *Player) Down(at fyne.Position) {
	p.Move(at)
	d := p.under(takesClicks)
	p.pointer.down, p.pointer.pressed = true, d
	if d != nil && is[desktop.Mouseable](d.object) {
		d.object.(desktop.Mouseable).MouseDown(p.event(d, desktop.MouseButtonPrimary))
	}
}

// Release lets the main button go, and does not wait for what follows.
func (p *Player) Release() {
	m := &p.pointer
	pressed, d := m.pressed, p.under(takesClicks)
	if m.dragged {
		d = pressed
	}
	if d != nil && is[desktop.Mouseable](d.object) {
		d.object.(desktop.Mouseable).MouseUp(p.event(d, desktop.MouseButtonPrimary))
	}
	if m.dragged {
		d.object.(fyne.Draggable).DragEnd()
	} else if d != nil && pressed != nil && d.object == pressed.object && is[fyne.Tappable](d.object) {
		d.object.(fyne.Tappable).Tapped(&p.event(d, 0).PointEvent)
	}
	m.down, m.pressed, m.dragged = false, nil, false
}

// Up lets the main button go at a point.
func (p *Player) Up(at fyne.Position) {
	if at != p.pointer.at {
		p.Move(at)
	}
	p.Release()
	p.Wait()
}

// Drag presses at one point and lets go at another.
func (p *Player) Drag(from, to fyne.Position) {
	p.Down(from)
	p.Up(to)
}

// Click clicks at once.
func (p *Player) Click(at fyne.Position) { p.Drag(at, at) }

// RightClick clicks the other button, in mid-drag too.
func (p *Player) RightClick(at fyne.Position) {
	p.Move(at)
	d := p.under(is[desktop.Mouseable])
	d.object.(desktop.Mouseable).MouseDown(p.event(d, desktop.MouseButtonSecondary))
	d.object.(desktop.Mouseable).MouseUp(p.event(d, desktop.MouseButtonSecondary))
	if p.pointer.dragged {
		d.object.(fyne.Draggable).DragEnd()
	}
	p.Wait()
}

// Notch is what Fyne reports on Linux for one notch of the wheel.
const Notch = 25

// Scroll sends a burst of wheel events, each of a distance down.
func (p *Player) Scroll(at fyne.Position, events int, down float32) {
	p.Move(at)
	for range events {
		d := p.under(is[fyne.Scrollable])
		d.object.(fyne.Scrollable).Scrolled(&fyne.ScrollEvent{PointEvent: p.event(d, 0).PointEvent, Scrolled: fyne.Delta{DY: -down}})
		time.Sleep(time.Second / 60)
	}
	p.Wait()
}

// Pause lets enough time go by for the next click not to be a double one.
func (p *Player) Pause() {
	if p.options.Live { // where a click elsewhere is quicker
		p.Kit().Door.Click(fyne.NewPos(-100, -100))
		return
	}
	p.Sleep(1100 * time.Millisecond)
}

// Tap clicks a button, well after the last click.
func (p *Player) Tap(label string) {
	p.T.Helper()
	p.Choose("", label)
}

// Choose is Tap for the first such button that comes after some words.
func (p *Player) Choose(after, label string) {
	p.T.Helper()
	p.Pause()
	b, d := p.button(after, label)
	if !d.clip.Has(d.box.Middle()) { // Tab would scroll it into sight
		p.Frame.Canvas().Focus(b)
		_, d = p.button(after, label)
	}
	p.Click(d.box.Middle())
}

// CellAt returns the middle of a cell of a board, which may lie among the labels.
func (p *Player) CellAt(b *board.Board, c game.Cell) fyne.Position {
	p.T.Helper()
	at, box := board.Fit(b.Bounds(), b.Scene.Size).Cell(c).Clip(b.Bounds()).Middle(), p.Where(b)
	return fyne.NewPos(box.X+at.X*b.Zoom(), box.Y+at.Y*b.Zoom())
}

// ClickCell clicks a cell of a board at once.
func (p *Player) ClickCell(b *board.Board, cell string) {
	p.T.Helper()
	p.Click(p.CellAt(b, p.Cell(cell)))
}

// TabTo presses Tab until a button has the focus.
func (p *Player) TabTo(label string) {
	p.T.Helper()
	for presses := 0; p.Frame.Canvas().Focused() != p.Button(label); presses++ {
		require.Less(p.T, presses, 100, "Tab never reaches %q", label)
		p.Press(input.Tab)
	}
}
