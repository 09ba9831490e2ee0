// Package playback shows the states of a match one after another, at a pace that
// a person can follow: states go in, and a [board.Scene] for each ocean comes
// out. The match itself never waits for it. It takes no input.
package playback

import (
	"time"

	"flotilla/game"
	"flotilla/ui/internal/toolkit/motion"
)

// Act is one part of the showing of a shot, or of the end.
type Act int

// The acts.
const (
	Resting   Act = iota
	Gliding       // another's aim moves to its cell
	Flashing      // the lamp gives one flash
	Falling       // a peg drops
	Landing       // it has landed
	Sinking       // a ship goes down
	Passing       // the turn goes to another team, or another person at this machine
	Surfacing     // the hidden hulls come up
)

// Step is one act of a showing.
type Step struct {
	Act   Act
	Cell  int  // which of the shot's cells it is about, or AllCells
	Flash int  // which of the lamp's flashes it is, from 1; 0 for a glow
	Red   bool // the lamp's colour

	duration time.Duration
	tells    bool // from here on, the answer is out
}

// AllCells is the cell of a step that is about the whole shot.
const AllCells = -1

// Table says who sits at this machine.
type Table interface {
	IsHere(game.Seat) bool
	Shared() bool
}

// Playback is the showing of one match.
//
// Everything on the screen is drawn from Shown, which moves on only as a shot's
// last peg lands. So nothing can give an answer away early.
type Playback struct {
	Clock  *motion.Clock
	Table  Table
	Viewer func() Viewer
	OnStep func() // is told as each step begins, unless it is nil

	Shown game.State
	Step
	// While an act runs:
	Shot   game.Shot
	Before game.State

	queue  []game.State
	last   game.State // the newest that it has been given
	tween  motion.Tween
	charts Charts
	bursts []*burst // the last few
}

// Start shows a state at once, and forgets all else.
func (p *Playback) Start(state game.State) {
	*p = Playback{Clock: p.Clock, Table: p.Table, Viewer: p.Viewer, OnStep: p.OnStep, Shown: state, last: state}
}

// Push adds a state to those that are to be shown. It takes any state: one that
// does not follow from the last is shown at once.
func (p *Playback) Push(state game.State) {
	if !follows(state, p.last) {
		p.Start(state)
		return
	}
	p.queue, p.last = append(p.queue, state), state
	if !p.Busy() {
		p.next()
	}
	for len(state.Shots)-len(p.Shown.Shots) > mostBehind(state.Rules) {
		p.tween.Finish()
	}
}

// follows reports whether a state is a later one of the same match, with all its seats.
func follows(state, last game.State) bool {
	return last.Phase >= game.Placing && state.ID == last.ID && len(state.Sides) == len(last.Sides) &&
		state.Phase >= last.Phase && len(state.Shots) >= len(last.Shots)
}

// mostBehind is how many shots the picture may lag before the oldest are skipped.
// A round of salvos is always shown whole.
func mostBehind(rules game.Rules) int {
	const shots = 12
	if rules.Firing == game.Salvo {
		return max(shots, rules.Seats*len(rules.Ships))
	}
	return shots
}

// Skip finishes everything that is waiting to be shown, and reports whether
// there was anything.
func (p *Playback) Skip() bool {
	wasBusy := p.Busy()
	for p.Busy() {
		p.tween.Finish()
	}
	return wasBusy
}

// UnlessBusy makes a button that, during an animation, only finishes it.
func (p *Playback) UnlessBusy(action func()) func() {
	return func() {
		if !p.Skip() {
			action()
		}
	}
}

// next begins to show the oldest state in the queue.
func (p *Playback) next() {
	p.Step = Step{}
	for len(p.queue) > 0 {
		if p.Shown.Phase == game.Over {
			p.queue = p.queue[len(p.queue)-1:] // fleets that were revealed meanwhile surface together
		}
		state := p.queue[0]
		p.queue, p.Before = p.queue[1:], p.Shown
		switch {
		case len(state.Shots) > len(p.Shown.Shots):
			p.Shot = state.Shots[len(state.Shots)-1]
			p.perform(state, p.script(p.Shot, state))
			return
		case p.surfaces(state):
			p.perform(state, []Step{{Act: Surfacing, duration: 800 * time.Millisecond, tells: true}})
			return
		}
		p.Shown = state
	}
}

// surfaces reports whether a state reveals ships that were out of sight.
func (p *Playback) surfaces(after game.State) bool {
	viewer := p.Viewer()
	for seat, side := range after.Sides {
		inSight := viewer.Fleet != nil && viewer.Seat == game.Seat(seat)
		if p.Shown.Sides[seat].Fleet == nil && !inSight && side.Fleet != nil && side.Target.Afloat() > 0 {
			return true
		}
	}
	return false
}

func (p *Playback) perform(state game.State, steps []Step) {
	if len(steps) == 0 {
		p.next()
		return
	}
	p.Step = steps[0]
	if p.tells {
		p.Shown = state
	}
	if p.Act == Landing && p.Cell != AllCells {
		p.burst(p.Shot, p.Cell)
	}
	if p.OnStep != nil {
		p.OnStep()
	}
	p.Clock.Run(&p.tween, p.duration, func() { p.perform(state, steps[1:]) })
}

// Busy reports whether an act is running.
func (p *Playback) Busy() bool { return p.Act != Resting }

// Progress returns how far the act has come, from 0 to 1.
func (p *Playback) Progress() float32 { return p.tween.Progress() }

// ShowingShot reports whether a shot is on its way or still echoing.
func (p *Playback) ShowingShot() bool { return p.Busy() && p.Act != Surfacing }

// UnderFire reports whether that shot is at an ocean.
func (p *Playback) UnderFire(ocean game.Seat) bool {
	return p.ShowingShot() && p.Shot.Fire.Ocean == ocean
}

// Told reports whether the answer to that shot is out.
func (p *Playback) Told() bool { return len(p.Shown.Shots) > len(p.Before.Shots) }

// Settled returns the last state that has been shown in full.
func (p *Playback) Settled() game.State {
	if p.ShowingShot() {
		return p.Before
	}
	return p.Shown
}

// Over reports whether the result may be told.
func (p *Playback) Over() bool { return p.Shown.Phase == game.Over && !p.ShowingShot() }
