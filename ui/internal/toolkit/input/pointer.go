package input

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
)

const (
	// slop is how far the pointer may stray during a click.
	slop = 5
	// doubleClick is the default of Windows and macOS.
	doubleClick = 500 * time.Millisecond
	// raiseTime is how long a click may follow the focus that it has brought.
	raiseTime = 250 * time.Millisecond
)

// Near reports whether two pointer positions count as one.
func Near(a, b fyne.Position) bool { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) <= slop }

// Click is what a click is meant as.
type Click int

// The kinds of click.
const (
	Single Click = iota
	// Double is the second half of a double click. It may land on a new turn or a
	// new screen, where it must do nothing.
	Double
	// Raise has brought the window forward, and must do nothing that lasts.
	Raise
)

type pointer struct {
	clickedAt   fyne.Position
	clickedWhen time.Time

	behind  bool      // another window has the focus
	raising bool      // it has had it since the last click
	changed time.Time // when the focus last came or went
}

// Click notes a click at a point of the window, and says what kind it is.
func (d *Door) Click(at fyne.Position) Click {
	now, raising := d.Now(), d.raising
	d.raising, d.lastTyped = false, time.Time{}
	switch {
	case raising && (d.behind || now.Sub(d.changed) < raiseTime):
		return Raise
	case Near(at, d.clickedAt) && now.Sub(d.clickedWhen) < doubleClick:
		return Double
	}
	d.clickedAt, d.clickedWhen = at, now
	return Single
}

// SetFocused notes that the window has gained or lost the focus.
func (d *Door) SetFocused(focused bool) {
	d.behind, d.changed, d.stroke = !focused, d.Now(), nil
	d.raising = d.raising || !focused
}

// Behind reports whether another window has the focus.
func (d *Door) Behind() bool { return d.behind }

// Abandoned reports whether a release is the one that GLFW makes up for a held
// button as the window loses the focus.
func (d *Door) Abandoned() bool { return d.behind && d.Now().Sub(d.changed) < raiseTime }
