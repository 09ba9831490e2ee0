package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"flotilla/ui/internal/toolkit/paint"
)

// Gestures is what a [Surface] reports, in its own design units. Any may be nil.
type Gestures struct {
	Press     func(at fyne.Position) // the main button goes down
	Move      func(at fyne.Position) // held or not
	Release   func(at fyne.Position) // once after each Press; at may be outside
	Secondary func(at fyne.Position) // the other button goes down, in mid-drag too
	Wheel     func(at fyne.Position, up float32)
	Grabbable func() bool // whether the pointer should be a hand
}

// Surface is an invisible area that turns Fyne's pointer events into one press,
// moves, and one release.
//
// Fyne's own taps and drags will not do for a game piece: a click that slips by
// two units is a drag, a drag starts only after the press, and letting go of
// the right button ends a drag that the left still holds.
type Surface struct {
	paint.Widget
	kit         *Kit
	on          Gestures
	held        bool
	last        fyne.Position
	otherWentUp bool
}

var (
	_ desktop.Mouseable  = (*Surface)(nil)
	_ desktop.Hoverable  = (*Surface)(nil)
	_ desktop.Cursorable = (*Surface)(nil)
	_ fyne.Draggable     = (*Surface)(nil)
	_ fyne.Scrollable    = (*Surface)(nil)
)

// Surface returns a surface. To keep every event during a drag, put it over
// all other widgets for as long as [Surface.Held] is true.
func (k *Kit) Surface(on Gestures) *Surface {
	s := &Surface{kit: k, on: on}
	s.Init(s, func(*paint.Sheet) {})
	return s
}

// Held reports whether a press awaits its release.
func (s *Surface) Held() bool { return s.held }

func (s *Surface) report(gesture func(fyne.Position), at fyne.Position) {
	s.last = at
	if gesture != nil {
		s.kit.Act(func() { gesture(s.Local(at)) })
	}
}

func (s *Surface) release(at fyne.Position) {
	if s.held {
		s.held = false
		s.report(s.on.Release, at)
		s.kit.Later() // for a look that depends on Held
	}
}

// MouseDown implements [desktop.Mouseable].
func (s *Surface) MouseDown(e *desktop.MouseEvent) {
	switch e.Button {
	case desktop.MouseButtonPrimary:
		s.held, s.otherWentUp = true, false
		s.kit.Canvas.Unfocus()
		s.report(s.on.Press, e.Position)
	case desktop.MouseButtonSecondary:
		s.report(s.on.Secondary, e.Position)
	default:
	}
}

// MouseUp implements [desktop.Mouseable].
func (s *Surface) MouseUp(e *desktop.MouseEvent) {
	s.otherWentUp = e.Button != desktop.MouseButtonPrimary
	if !s.otherWentUp {
		s.release(e.Position)
	}
}

// Dragged implements [fyne.Draggable].
func (s *Surface) Dragged(e *fyne.DragEvent) {
	s.otherWentUp = false
	s.report(s.on.Move, e.Position)
}

// DragEnd implements [fyne.Draggable]. It is the only sign of a release outside
// the window.
func (s *Surface) DragEnd() {
	if !s.otherWentUp {
		s.release(s.last)
	}
}

// MouseIn implements [desktop.Hoverable].
func (s *Surface) MouseIn(e *desktop.MouseEvent) { s.MouseMoved(e) }

// MouseMoved implements [desktop.Hoverable].
func (s *Surface) MouseMoved(e *desktop.MouseEvent) {
	if e.Button&desktop.MouseButtonPrimary == 0 {
		s.release(fyne.NewPos(-1, -1)) // the release went elsewhere
	}
	s.report(s.on.Move, e.Position)
}

// MouseOut implements [desktop.Hoverable].
func (s *Surface) MouseOut() {}

// Scrolled implements [fyne.Scrollable].
func (s *Surface) Scrolled(e *fyne.ScrollEvent) {
	if s.on.Wheel != nil && e.Scrolled.DY != 0 {
		s.kit.Act(func() { s.on.Wheel(s.Local(e.Position), e.Scrolled.DY) })
	}
}

// Cursor implements [desktop.Cursorable].
func (s *Surface) Cursor() desktop.Cursor {
	if s.on.Grabbable != nil && s.on.Grabbable() {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
