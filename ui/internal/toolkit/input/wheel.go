package input

import "time"

const (
	// burstPause parts two flicks of a touchpad, each of which is many events.
	burstPause = 180 * time.Millisecond
	// notch is the least that Fyne reports for one notch of a wheel, on any system.
	notch = 1
	// stride is how far a burst must go for each further step: four notches on
	// Linux and Windows.
	stride = 100
)

// Wheel makes steps of the stream of events from a wheel or a touchpad.
type Wheel struct {
	last     time.Time
	distance float32 // since the last step
}

// Flick notes an event, and reports whether it begins a burst.
func (w *Wheel) Flick(now time.Time) bool {
	begins := now.Sub(w.last) >= burstPause
	w.last = now
	return begins
}

// Steps notes an event, and returns how many steps down it makes. A burst makes
// one as it begins, and more by the distance that it covers.
func (w *Wheel) Steps(now time.Time, up float32) int {
	if w.Flick(now) {
		w.distance = 0
		switch {
		case up >= notch:
			return -1
		case up <= -notch:
			return 1
		}
	}
	w.distance -= up
	steps := int(w.distance / stride)
	w.distance -= float32(steps * stride)
	return steps
}
