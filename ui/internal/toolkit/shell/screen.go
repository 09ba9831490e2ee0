// Package shell is the window around the screens: their stack, the keys, the
// menu, the question, the banner and the tasks. It knows no screen.
//
// Everything runs on the main goroutine. The shell redraws once after each event,
// so a screen only changes its state and never asks for a redraw.
package shell

import (
	"context"
	"time"

	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/paint"
)

// Screen is what the window shows. It is built once and opened many times, since
// Fyne holds on to a widget for a minute after its last frame.
type Screen interface {
	// Draw reads state, and changes none of the game's.
	Draw(s *paint.Sheet, area paint.Box)
	// Commands gives the screen's keys, its entries in the menu, and its part of
	// How to play. It lists them all at any time, also while the screen is closed.
	Commands() Group
}

// Route is a plain value that says where to go. Its type picks the screen.
type Route interface{ IsRoute() }

// Routed is the screen that one type of route leads to.
type Routed[R Route] interface {
	Screen
	Open(R)
}

// A screen may have any of these methods besides.
type (
	// Leaver is told when it is left, by whatever way. Its tasks end by themselves.
	Leaver interface{ Leave() }
	// Typist takes the characters that are no command.
	Typist interface{ Typed(input.Char) }
	// Follower brings itself up to date before each redraw, also while it is covered.
	Follower interface{ Follow() }
	// Guard has a question to ask before the player leaves it, or nil.
	Guard interface{ BeforeLeaving() *Question }
	// Dimmer may turn the lights out.
	Dimmer interface{ Dark() bool }
)

// Host is all that a screen may ask of the window.
type Host interface {
	// Go leaves whatever is open, a match too, and asks first if that costs anything.
	Go(Route)
	// Visit lays a screen over this one. A match goes on underneath.
	Visit(Route)
	// Replace puts another screen in the place of this one. What lies over it stays.
	Replace(Route)
	// Back leaves this screen for the one under it.
	Back()
	// InFront reports whether no screen, question or menu lies over this screen.
	InFront() bool

	Ask(Question)
	// Warn shows a problem above every screen until it is dismissed. Nil dismisses.
	Warn(text.Message)
	// Cue plays a sound with the next redraw.
	Cue(sound.Effect)
	// Notify tells a player who is at another window.
	Notify(message string)

	// Task starts work off the main goroutine, which brings its steps back through
	// post. They are dropped once the task is stopped or the screen is left.
	Task(work func(ctx context.Context, post func(step func()))) (stop func())
	// Await takes in the steps that have been posted, until something is done or
	// less than a frame has passed.
	Await(done func() bool)

	Kit() *control.Kit
	Clock() *motion.Clock
}

// After runs a step once some time has passed, unless it is stopped or the screen is left.
func After(host Host, wait time.Duration, step func()) (stop func()) {
	return host.Task(func(ctx context.Context, post func(func())) {
		select {
		case <-time.After(wait):
			post(step)
		case <-ctx.Done():
		}
	})
}

// Footer is a strip under whatever screen is up.
type Footer interface {
	Screen
	// Height is 0 while there is none.
	Height(s *paint.Sheet, width float32) float32
}
