package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
)

// Stop is a place that Tab stops at. It draws nothing.
type Stop struct {
	paint.Widget
	events

	OnFocus func()               // may be nil
	OnKey   func(input.Key) bool // reports whether it has taken the key; may be nil

	kit  *Kit
	name text.Message
}

var (
	_ fyne.Focusable  = (*Stop)(nil)
	_ desktop.Keyable = (*Stop)(nil)
)

// Stop returns a stop.
func (k *Kit) Stop(name text.Message) *Stop {
	s := &Stop{events: k.Door, kit: k, name: name}
	s.Init(s, func(*paint.Sheet) {})
	return s
}

// Name implements [Control].
func (s *Stop) Name() string { return s.name() }

// Focused reports whether the stop has the focus.
func (s *Stop) Focused() bool { return s.kit.Canvas.Focused() == s }

// TakeKey implements [KeyTaker].
func (s *Stop) TakeKey(key input.Key) bool { return s.OnKey != nil && s.OnKey(key) }

// FocusGained implements [fyne.Focusable].
func (s *Stop) FocusGained() {
	s.kit.Act(func() {
		if s.OnFocus != nil {
			s.OnFocus()
		}
	})
}

// FocusLost implements [fyne.Focusable].
func (s *Stop) FocusLost() { s.kit.Later() }
