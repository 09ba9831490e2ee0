// Package control holds the widgets that take input: buttons, stops for the Tab
// key, and a surface for the pointer. They know nothing of the game.
//
// Fyne gives every key to the focused widget alone. These widgets hand the keys
// back to their window, so Enter, Escape and a typed cell work wherever the
// focus is.
package control

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
)

// Keys is where a window takes its keys.
type Keys interface {
	KeyDown(*fyne.KeyEvent)
	KeyUp(*fyne.KeyEvent)
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
}

// Kit makes the controls of one window.
type Kit struct {
	Keys Keys
	Now  func() time.Time

	clickedAt   fyne.Position
	clickedWhen time.Time
	tapped      *Button // the last to be pressed by a click
}

// Slop is how far the pointer may stray during a click.
const Slop = 5

const doubleClick = 400 * time.Millisecond

// Near reports whether two pointer positions count as one.
func Near(a, b fyne.Position) bool { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) <= Slop }

// Echo notes a click, and reports whether it is the second of a double click.
// That click may land on a new turn or a new screen, where it must do nothing.
func (k *Kit) Echo(at fyne.Position) bool {
	if Near(at, k.clickedAt) && k.Now().Sub(k.clickedWhen) < doubleClick {
		return true
	}
	k.clickedAt, k.clickedWhen = at, k.Now()
	return false
}

// Wheel makes single steps of a trackpad's stream of small ones.
type Wheel struct{ last time.Time }

// Step notes a scroll, and reports whether it begins a new step.
func (w *Wheel) Step(now time.Time) bool {
	const pause = 180 * time.Millisecond
	if now.Sub(w.last) < pause {
		return false
	}
	w.last = now
	return true
}
