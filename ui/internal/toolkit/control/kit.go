// Package control holds the widgets that take input: buttons, text boxes, stops
// for the Tab key, and a surface for the pointer. They know nothing of the game.
package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"flotilla/ui/internal/toolkit/input"
)

// Kit makes the controls of one window.
type Kit struct {
	Door   *input.Door
	Canvas fyne.Canvas
	// Act runs what a control does, and then redraws the window.
	Act func(func())
	// Later redraws the window once the event at hand is over.
	Later func()

	tapped *Button // the last to be pressed by a click
}

// Shifted is for a list whose rows have changed. Its buttons now stand for other things, so a
// press or the focus on one is dropped.
func (k *Kit) Shifted(pools ...*Pool) {
	for _, pool := range pools {
		for _, b := range pool.buttons { // a nil button is never held or focused
			if k.Door.Holds(b) {
				k.Door.Cancel()
			}
			if k.Canvas.Focused() == b {
				k.Canvas.Unfocus()
			}
		}
	}
}

// Control is whatever takes input. Its name says what it is to someone who cannot
// see it, in the player's language.
type Control interface {
	fyne.CanvasObject
	Name() string
}

// KeyTaker is a control that is offered each key first while it has the focus.
type KeyTaker interface {
	TakeKey(input.Key) (taken bool)
}

// events is how Fyne gives keys and clicks to a widget that can have the focus.
// Embedding the door as one hands them all back to the window.
type events interface {
	desktop.Mouseable
	KeyDown(*fyne.KeyEvent)
	KeyUp(*fyne.KeyEvent)
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
}
