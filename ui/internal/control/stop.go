package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"flotilla/ui/internal/paint"
)

// Stop is a place that Tab stops at. It draws nothing.
type Stop struct {
	paint.Widget
	Keys
	onFocus func(focused bool)
}

var (
	_ fyne.Focusable  = (*Stop)(nil)
	_ desktop.Keyable = (*Stop)(nil)
)

// Stop returns a stop that reports when it gains or loses the focus.
func (k *Kit) Stop(onFocus func(focused bool)) *Stop {
	s := &Stop{Keys: k.Keys, onFocus: onFocus}
	s.Init(s, func(*paint.Sheet) {})
	return s
}

// FocusGained implements [fyne.Focusable].
func (s *Stop) FocusGained() { s.onFocus(true) }

// FocusLost implements [fyne.Focusable].
func (s *Stop) FocusLost() { s.onFocus(false) }
