package input

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
)

const (
	// slip is how far the pointer may stray during a click.
	slip = 15
	// doubleClick is the default of Windows and macOS.
	doubleClick = 500 * time.Millisecond
	// doubleReach is how far the pointer may stray between the halves of a double click.
	doubleReach = 5
	// raiseTime is how long a click may follow the focus that it has brought.
	raiseTime = 250 * time.Millisecond
)

func distance(a, b fyne.Position) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

// near reports whether two points of the window are no further apart than a hand slips.
func near(a, b fyne.Position) bool { return distance(a, b) <= slip }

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

// click is the last single click.
type click struct {
	down, up fyne.Position
	when     time.Time // of its release, once that has come
	held     bool
	unseen   bool // it went to one of Fyne's own widgets, so its place is not known
}

type windowFocus struct {
	behind  bool      // another window has the focus
	raising bool      // it has had it since the last click
	changed time.Time // when the focus last came or went
}

// beginClick notes a press, whatever it lands on, and says what kind of click it begins.
func (d *Door) beginClick() Click {
	at, now, raising, last := d.at, d.Now(), d.raising, d.clicked
	d.raising, d.lastTyped = false, time.Time{}
	samePlace := last.unseen || min(distance(at, last.down), distance(at, last.up)) <= doubleReach
	switch {
	case raising && (d.behind || now.Sub(d.changed) < raiseTime):
		return Raise
	case samePlace && now.Sub(last.when) < doubleClick:
		return Double
	}
	d.clicked = click{down: at, up: at, when: now, held: true}
	return Single
}

// endClick starts the time in which another click makes a double one. A drag makes none.
func (d *Door) endClick() {
	switch c := &d.clicked; {
	case !c.held:
	case near(c.down, d.at):
		c.up, c.when, c.held = d.at, d.Now(), false
	default:
		*c = click{}
	}
}

// MissedClick notes a click that did not come through the door, so that its second half
// does nothing to whatever it has uncovered.
func (d *Door) MissedClick() { d.clicked = click{when: d.Now(), unseen: true} }

// SetFocused notes that the window has gained or lost the focus. On a loss GLFW makes
// up a release for a held button, which must not count as a click.
func (d *Door) SetFocused(focused bool) {
	d.behind, d.changed, d.stroke = !focused, d.Now(), nil
	d.raising = d.raising || !focused
	if !focused {
		d.Cancel()
	}
}

// Behind reports whether another window has the focus.
func (d *Door) Behind() bool { return d.behind }
