package ui

import (
	"time"

	"flotilla/game"
	"flotilla/ui/internal/motion"
)

// act is one part of the showing of a shot, or of the end.
type act int

const (
	resting   act = iota
	gliding       // another's aim moves to its cell
	flashing      // the lamp gives one flash
	falling       // a peg drops
	landing       // it has landed
	sinking       // a ship goes down
	passing       // the turn goes to another team, or another person at this machine
	surfacing     // the hidden hulls come up
)

// step is one act of a showing.
type step struct {
	act      act
	duration time.Duration
	cell     int  // which of the shot's cells it is about, or allCells
	flash    int  // which of the lamp's flashes it is, from 1; 0 for a glow
	red      bool // the lamp's colour
	tells    bool // from here on, the answer is out
}

const allCells = -1

// playback shows the states of a match one after another, at a pace that a
// person can follow. The match itself never waits for it.
//
// Everything on the screen is drawn from shown, which moves on only as a shot's
// last peg lands. So nothing can give an answer away early.
type playback struct {
	clock          *motion.Clock
	script         func(game.Shot, game.State) []step // how to show a shot that leads to a state
	onStep, onRest func()
	inSight        func(game.Seat) bool // whether a fleet is drawn before it is revealed

	shown game.State
	queue []game.State
	step
	tween motion.Tween

	// While an act runs:
	shot   game.Shot
	before game.State
}

func (p *playback) start(state game.State) {
	p.shown, p.queue, p.step, p.tween = state, nil, step{}, motion.Tween{}
}

func (p *playback) busy() bool { return p.act != resting }

func (p *playback) push(state game.State) {
	p.queue = append(p.queue, state)
	if !p.busy() {
		p.next()
	}
}

// skip finishes everything that is waiting to be shown, and reports whether
// there was anything.
func (p *playback) skip() bool {
	wasBusy := p.busy()
	for p.busy() {
		p.tween.Finish()
	}
	return wasBusy
}

// next begins to show the oldest state in the queue.
func (p *playback) next() {
	for p.step = (step{}); len(p.queue) > 0; {
		if p.shown.Phase == game.Over {
			p.queue = p.queue[len(p.queue)-1:] // fleets that were revealed meanwhile surface together
		}
		state := p.queue[0]
		p.queue, p.before = p.queue[1:], p.shown
		switch {
		case len(state.Shots) > len(p.shown.Shots):
			p.shot = state.Shots[len(state.Shots)-1]
			p.perform(state, p.script(p.shot, state))
			return
		case p.surfaces(state):
			p.perform(state, []step{{act: surfacing, duration: 800 * time.Millisecond, tells: true}})
			return
		}
		p.shown = state
	}
	p.onRest()
}

// surfaces reports whether a state reveals ships that were out of sight.
func (p *playback) surfaces(after game.State) bool {
	for seat, side := range after.Sides {
		if p.shown.Sides[seat].Fleet == nil && !p.inSight(game.Seat(seat)) && side.Fleet != nil && side.Target.Afloat() > 0 {
			return true
		}
	}
	return false
}

func (p *playback) perform(state game.State, steps []step) {
	if len(steps) == 0 {
		p.next()
		return
	}
	if p.step = steps[0]; p.tells {
		p.shown = state
	}
	p.onStep()
	p.clock.Run(&p.tween, p.duration, func() { p.perform(state, steps[1:]) })
}

// showingShot reports whether a shot is on its way or still echoing.
func (p *playback) showingShot() bool { return p.busy() && p.act != surfacing }

// told reports whether the answer to the shot being shown is out.
func (p *playback) told() bool { return len(p.shown.Shots) > len(p.before.Shots) }

// over reports whether the result may be told.
func (p *playback) over() bool { return p.shown.Phase == game.Over && !p.showingShot() }
