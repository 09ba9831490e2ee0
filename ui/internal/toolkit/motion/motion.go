// Package motion runs animations that can be hurried, skipped or switched off.
// An animation only ever shows a change that has already been made.
package motion

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
)

// Speed is the player's choice of how much moves.
type Speed string

// The speeds.
const (
	Full Speed = "full"
	Fast Speed = "fast"
	Off  Speed = "off"
)

// Speeds lists the speeds, slowest first.
func Speeds() []Speed { return []Speed{Full, Fast, Off} }

// Clock starts the animations of one window.
type Clock struct {
	Speed Speed
	Start func(*fyne.Animation) // tests take the place of Fyne's driver here
	Act   func(step func())     // runs a step, and redraws
}

// Tween is a number that runs from 0 to 1. The zero value is at rest, at 1.
type Tween struct {
	left    float32
	running *fyne.Animation
	done    func()
}

// Progress returns how far the tween has come.
func (t *Tween) Progress() float32 { return 1 - t.left }

// Running reports whether the tween is under way.
func (t *Tween) Running() bool { return t.running != nil }

// Run starts a tween afresh, and calls done, which may be nil, at its end. With
// motion off that is at once.
func (c *Clock) Run(t *Tween, d time.Duration, done func()) {
	if c.Speed == Fast {
		d /= 2
	}
	animation := &fyne.Animation{Duration: d, Curve: fyne.AnimationLinear}
	*t = Tween{left: 1, running: animation, done: done}
	if c.Speed == Off {
		t.Finish()
		return
	}
	animation.Tick = func(progress float32) {
		// An animation that was overtaken runs out unseen. Stopping it would
		// change the list that Fyne's runner is in the middle of.
		if t.running != animation {
			return
		}
		c.Act(func() {
			t.left = 1 - progress
			if progress >= 1 {
				t.Finish()
			}
		})
	}
	c.Start(animation)
}

// Finish jumps to the end.
func (t *Tween) Finish() {
	done := t.done
	*t = Tween{}
	if done != nil {
		done()
	}
}

// EaseOut starts fast and settles.
func EaseOut(t float32) float32 { return 1 - (1-t)*(1-t)*(1-t) }

// Mix returns the value that is t of the way from a to b.
func Mix(a, b, t float32) float32 { return a + (b-a)*t }

// Part stretches the stretch of t between from and to over 0 to 1.
func Part(t, from, to float32) float32 { return min(max((t-from)/(to-from), 0), 1) }

// Swell rises from 0 to 1 and falls back.
func Swell(t float32) float32 { return 4 * t * (1 - t) }

// Shake swings between -1 and 1 and dies away.
func Shake(t float32) float32 { return float32(math.Sin(float64(t)*5*math.Pi)) * (1 - t) }
