package input

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// pointer is the state of the mouse, or of a finger.
type pointer struct {
	at        fyne.Position
	over      hit
	pressedAt fyne.Position
	button    desktop.MouseButton // the one that holds, or 0
	held      hit
	page      hit           // what the drag may scroll
	pannedTo  fyne.Position // how far it has done so
	panning   bool

	kind        Click
	pressedWhen time.Time
	releasing   bool
}

func pressable(g Gestures) bool { return g.Press != nil }

// MouseDown implements [desktop.Mouseable].
func (d *Door) MouseDown(e *desktop.MouseEvent) {
	d.at = e.AbsolutePosition
	secondary := e.Button == desktop.MouseButtonSecondary
	d.to.Act(func() {
		switch {
		case secondary && d.button == desktop.MouseButtonPrimary:
			d.report(d.held, d.held.on().Secondary)
		case secondary:
			d.hold(e.Button)
			d.report(d.held, d.held.on().Secondary)
		case e.Button == desktop.MouseButtonPrimary:
			d.hold(e.Button)
			d.report(d.held, d.held.on().Press)
		}
	})
}

// hold gives the pointer to the target under it.
func (d *Door) hold(button desktop.MouseButton) {
	d.Cancel()
	d.canvas.Unfocus()
	d.button, d.pressedAt, d.pannedTo, d.pressedWhen = button, d.at, d.at, d.Now()
	if button == desktop.MouseButtonSecondary {
		d.held = d.frontmost(func(g Gestures) bool { return g.Secondary != nil })
		return
	}
	d.held, d.kind = d.frontmost(pressable), d.beginClick()
	if page := d.frontmost(func(g Gestures) bool { return g.Pan != nil || g.Drag != nil }); page.on().Pan != nil {
		d.page = page
	}
}

// MouseUp implements [desktop.Mouseable].
func (d *Door) MouseUp(e *desktop.MouseEvent) {
	if e.Button != d.button {
		return
	}
	d.at = e.AbsolutePosition
	d.to.Act(func() {
		d.endClick()
		d.followHeld()
		released := d.letGo()
		d.releasing = true
		d.report(released, released.on().Release)
		d.releasing = false
	})
}

// Began returns when the player began the event at hand. For a click that is its
// press, which may have been meant for whatever was there before.
func (d *Door) Began() time.Time {
	if d.releasing {
		return d.pressedWhen
	}
	return d.Now()
}

func (d *Door) letGo() (held hit) {
	held = d.held
	d.button, d.held, d.page, d.panning = 0, hit{}, hit{}, false
	return held
}

// Cancel ends a press so that its release does nothing.
func (d *Door) Cancel() {
	if cancel := d.letGo().on().Cancel; cancel != nil {
		d.to.Act(cancel)
	}
}

// Holds reports whether a target has been pressed, and not yet released.
func (d *Door) Holds(target Target) bool { return d.held.Target == target }

// followHeld cancels a press whose target is no longer where it was pressed.
func (d *Door) followHeld() {
	there := d.hits(d.pressedAt)
	if i := slices.IndexFunc(there, func(h hit) bool { return h.Target == d.held.Target }); i >= 0 {
		d.held = there[i]
	} else if d.held.Target != nil {
		d.Cancel()
	}
}

// MouseMoved implements [desktop.Hoverable].
func (d *Door) MouseMoved(e *desktop.MouseEvent) {
	if e.Button&d.button == 0 { // the release has gone elsewhere
		d.Cancel()
	}
	d.moveTo(e.AbsolutePosition)
}

func (d *Door) moveTo(at fyne.Position) {
	d.at = at
	if d.button == 0 {
		d.hover(d.frontmost(pressable))
		d.report(d.over, d.over.on().Move)
		return
	}
	if way := at.Y - d.pressedAt.Y; d.page.Target != nil && (d.panning || max(way, -way) > slip) {
		d.to.Act(d.pan)
		return
	}
	d.followHeld()
	d.report(d.held, d.held.on().Drag)
}

// pan takes the press away from whatever it was on, and scrolls.
func (d *Door) pan() {
	page, button := d.page, d.button
	d.Cancel()
	d.hover(hit{})
	d.page, d.button, d.panning = page, button, true
	if pan := page.on().Pan; pan != nil {
		pan(page.Local(d.pannedTo.Subtract(d.at)).Y)
	}
	d.pannedTo = d.at
}

func (d *Door) hover(over hit) {
	before := d.over
	d.over = over
	if before.Target == over.Target {
		return
	}
	if left := before.on().Hover; left != nil {
		d.to.Act(func() { left(false) })
	}
	if entered := over.on().Hover; entered != nil {
		d.to.Act(func() { entered(true) })
	}
}

// MouseIn implements [desktop.Hoverable].
func (d *Door) MouseIn(e *desktop.MouseEvent) { d.MouseMoved(e) }

// MouseOut implements [desktop.Hoverable].
func (d *Door) MouseOut() { d.hover(hit{}) }

// Dragged implements [fyne.Draggable].
func (d *Door) Dragged(e *fyne.DragEvent) { d.moveTo(e.AbsolutePosition) }

// DragEnd implements [fyne.Draggable]. It is the only sign of a release outside the
// window. Inside, it also follows a click of the other button, and means nothing.
func (d *Door) DragEnd() {
	if size := d.canvas.Size(); d.at.X < 0 || d.at.Y < 0 || d.at.X >= size.Width || d.at.Y >= size.Height {
		d.Cancel()
	}
}

// Scrolled implements [fyne.Scrollable].
func (d *Door) Scrolled(e *fyne.ScrollEvent) {
	d.at = e.AbsolutePosition
	to := d.held
	if to.on().Wheel == nil {
		to = d.frontmost(func(g Gestures) bool { return g.Wheel != nil })
	}
	if wheel := to.on().Wheel; wheel != nil && e.Scrolled.DY != 0 {
		d.to.Act(func() { d.report(to, func(at Point) { wheel(at, e.Scrolled.DY) }) })
	}
}

// Cursor implements [desktop.Cursorable].
func (d *Door) Cursor() desktop.Cursor {
	if d.over.on().Hand {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
