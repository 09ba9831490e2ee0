// Package control holds the widgets that take input: buttons, text boxes, stops
// for the Tab key, and a surface for the pointer. They know nothing of the game.
package control

import (
	"fyne.io/fyne/v2"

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

// KeyTaker is a control that is offered each key first while it has the focus.
type KeyTaker interface {
	TakeKey(input.Key) (taken bool)
}

// keyEvents is how Fyne gives keys to a focused widget. Embedding the door as one
// hands them all back to the window.
type keyEvents interface {
	KeyDown(*fyne.KeyEvent)
	KeyUp(*fyne.KeyEvent)
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
}
