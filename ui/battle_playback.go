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
	gliding       // the other side's aim moves to its cell
	falling       // the peg drops
	landing       // it has landed, and the answer is out
	sinking       // a ship goes down
	surfacing     // the hidden hulls come up
)

var actTimes = map[act]time.Duration{
	gliding:   300 * time.Millisecond,
	falling:   150 * time.Millisecond,
	landing:   230 * time.Millisecond,
	sinking:   700 * time.Millisecond,
	surfacing: 800 * time.Millisecond,
}

// playback shows the views of a match one after another, at a pace that a
// person can follow. The match itself never waits for it.
//
// Everything on the screen is drawn from shown, which moves on only as a peg
// lands. So nothing can give an answer away early.
type playback struct {
	clock *motion.Clock
	shown game.View
	queue []game.View
	act   act
	tween motion.Tween

	// While an act runs:
	shot   game.Shot
	before game.View
}

func (p *playback) start(v game.View) { *p = playback{clock: p.clock, shown: v} }

// stop drops whatever has not been shown yet.
func (p *playback) stop() { p.start(p.shown) }

func (p *playback) busy() bool { return p.act != resting }

func (p *playback) push(v game.View) {
	p.queue = append(p.queue, v)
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

// next begins to show the oldest view in the queue.
func (p *playback) next() {
	for p.act = resting; len(p.queue) > 0; {
		v := p.queue[0]
		p.queue, p.before = p.queue[1:], p.shown
		switch {
		case len(v.Shots) > len(p.shown.Shots):
			p.shot = v.Shots[len(v.Shots)-1]
			p.perform(v, actsOf(p.shot, v.Seat))
			return
		case surfaces(p.shown, v):
			p.perform(v, []act{surfacing})
			return
		}
		p.shown = v
	}
}

func actsOf(shot game.Shot, me game.Seat) []act {
	acts := []act{falling, landing}
	if shot.Fire.Seat != me {
		acts = append([]act{gliding}, acts...)
	}
	if len(shot.Answer.Sunk) > 0 {
		acts = append(acts, sinking)
	}
	return acts
}

// surfaces reports whether a view reveals hulls that were hidden before.
func surfaces(before, after game.View) bool {
	for seat, side := range after.Sides {
		hidden := game.Seat(seat) != after.Seat && before.Sides[seat].Fleet == nil
		if hidden && side.Fleet != nil && len(side.Target.Hulls()) < len(side.Fleet) {
			return true
		}
	}
	return false
}

func (p *playback) perform(v game.View, acts []act) {
	if len(acts) == 0 {
		p.next()
		return
	}
	if p.act = acts[0]; p.act >= landing {
		p.shown = v
	}
	p.clock.Run(&p.tween, actTimes[p.act], func() { p.perform(v, acts[1:]) })
}

// showingShot reports whether a shot is on its way or still echoing.
func (p *playback) showingShot() bool { return p.busy() && p.act != surfacing }

// over reports whether the result may be told.
func (p *playback) over() bool { return p.shown.Phase == game.Over && !p.showingShot() }
