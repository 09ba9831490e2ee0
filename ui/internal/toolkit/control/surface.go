package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
)

// Surface is an invisible area that takes the pointer.
type Surface struct {
	paint.Widget
	On   input.Gestures
	name text.Message
}

// Surface returns a surface that redraws the window after moves too.
func (k *Kit) Surface(name text.Message, on input.Gestures) *Surface {
	for _, gesture := range []*func(input.Point){&on.Move, &on.Drag} {
		if step := *gesture; step != nil {
			*gesture = func(at input.Point) { k.Act(func() { step(at) }) }
		}
	}
	s := &Surface{On: on, name: name}
	s.Init(s, func(*paint.Sheet) {})
	return s
}

// Name implements [Control].
func (s *Surface) Name() string { return s.name() }

// Gestures implements [input.Target].
func (s *Surface) Gestures() input.Gestures { return s.On }

// Background returns the widget that goes behind all others, in a window and in each
// overlay. Fyne looks for a widget afresh for a press, a drag and a release, so a
// click that slips is lost between them. This one takes them all, for the door.
func (k *Kit) Background() fyne.Widget {
	b := &background{allEvents: k.Door}
	b.Init(b, func(*paint.Sheet) {})
	return b
}

// background claims that it can have the focus, since Fyne would otherwise take the
// focus away after each release, also from a text box that the click has just opened.
type background struct {
	paint.Widget
	allEvents
}

type allEvents interface {
	events
	desktop.Hoverable
	desktop.Cursorable
	fyne.Draggable
	fyne.Scrollable
}

func (*background) FocusGained()   {}
func (*background) FocusLost()     {}
func (*background) Disabled() bool { return true } // so that Tab passes it by
func (*background) Disable()       {}
func (*background) Enable()        {}
