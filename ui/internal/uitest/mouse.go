package uitest

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// mouse routes the pointer's events as the desktop driver of Fyne 2.7.1 does, in
// internal/driver/glfw/window.go. Fyne's test driver routes none. Each kind of event
// looks for its own widget, so a press, its drag and its release may reach three.
type mouse struct {
	p        *Player
	at       fyne.Position
	buttons  desktop.MouseButton
	dragFrom fyne.Position

	over, pressed, dragged *drawn
}

func is[T any](o fyne.CanvasObject) bool {
	_, ok := o.(T)
	return ok
}

func same(a, b *drawn) bool { return a != nil && b != nil && a.object == b.object }

// under returns the frontmost object at a point that passes a test, or nil.
func (m *mouse) under(at fyne.Position, is func(fyne.CanvasObject) bool) *drawn {
	for _, d := range slices.Backward(m.p.everything()) {
		if d.seen().Has(at) && is(d.object) {
			return d
		}
	}
	return nil
}

func (m *mouse) event(on *drawn, button desktop.MouseButton) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: m.at.SubtractXY(on.box.X, on.box.Y), AbsolutePosition: m.at}, Button: button}
}

func (m *mouse) move(to fyne.Position) {
	const dragThreshold = 2
	from, drags := m.at, m.buttons != 0 && m.buttons != desktop.MouseButtonSecondary
	m.at = to
	way := to.Subtract(m.dragFrom)
	if drags && m.dragged == nil && max(way.X, -way.X, way.Y, -way.Y) >= dragThreshold {
		m.dragged = m.under(from, is[fyne.Draggable])
	}
	switch d := m.under(to, is[desktop.Hoverable]); {
	case d == nil || same(d, m.dragged):
		if !same(m.over, m.dragged) {
			m.leave()
		}
	case same(d, m.over):
		d.object.(desktop.Hoverable).MouseMoved(m.event(d, m.buttons))
	default:
		m.leave()
		d.object.(desktop.Hoverable).MouseIn(m.event(d, m.buttons))
		m.over = d
	}
	if drags && m.dragged != nil {
		m.dragged.object.(fyne.Draggable).Dragged(&fyne.DragEvent{PointEvent: m.event(m.dragged, 0).PointEvent, Dragged: fyne.NewDelta(way.X, way.Y)})
		m.dragFrom = to
	}
}

func (m *mouse) leave() {
	if m.over != nil {
		m.over.object.(desktop.Hoverable).MouseOut()
		m.over = nil
	}
}

func (m *mouse) takesClicks(o fyne.CanvasObject) bool {
	return is[fyne.Tappable](o) || is[fyne.SecondaryTappable](o) || is[fyne.Focusable](o) || is[desktop.Mouseable](o) ||
		m.dragged != nil && is[fyne.Draggable](o)
}

// afterButton is what follows the widget's own handling of a press or a release.
func (m *mouse) afterButton() {
	m.dragFrom = m.at
	if m.under(m.at, is[fyne.Focusable]) == nil {
		m.p.Frame.Canvas().Unfocus()
	}
}

func (m *mouse) down(button desktop.MouseButton) {
	m.pressed = m.under(m.at, m.takesClicks)
	if d := m.pressed; d != nil && is[desktop.Mouseable](d.object) {
		d.object.(desktop.Mouseable).MouseDown(m.event(d, button))
	}
	m.afterButton()
	m.buttons |= button
}

func (m *mouse) up(button desktop.MouseButton) {
	d, dragged := m.under(m.at, m.takesClicks), m.dragged
	if to := d; to != nil && is[desktop.Mouseable](to.object) {
		if dragged != nil && is[desktop.Mouseable](dragged.object) {
			to = dragged
		}
		to.object.(desktop.Mouseable).MouseUp(m.event(to, button))
	}
	m.afterButton()
	m.buttons &^= button
	m.dragged = nil
	switch {
	case dragged != nil: // whichever button has come up
		dragged.object.(fyne.Draggable).DragEnd()
		if same(m.over, dragged) && !same(d, dragged) {
			m.leave()
		}
	case button == desktop.MouseButtonPrimary && same(d, m.pressed) && is[fyne.Tappable](d.object):
		d.object.(fyne.Tappable).Tapped(&m.event(d, 0).PointEvent)
	}
}

func (m *mouse) scroll(down float32) {
	if d := m.under(m.at, is[fyne.Scrollable]); d != nil {
		d.object.(fyne.Scrollable).Scrolled(&fyne.ScrollEvent{PointEvent: m.event(d, 0).PointEvent, Scrolled: fyne.Delta{DY: -down}})
	}
}
