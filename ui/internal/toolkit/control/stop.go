package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
)

// Stop is a place that Tab stops at. It draws nothing.
type Stop struct {
	paint.Widget
	keyEvents

	OnFocus func()               // may be nil
	OnKey   func(input.Key) bool // reports whether it has taken the key; may be nil

	kit *Kit
}

var (
	_ fyne.Focusable  = (*Stop)(nil)
	_ desktop.Keyable = (*Stop)(nil)
)

// Stop returns a stop.
func (k *Kit) Stop() *Stop {
	s := &Stop{keyEvents: k.Door, kit: k}
	s.Init(s, func(*paint.Sheet) {})
	return s
}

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
