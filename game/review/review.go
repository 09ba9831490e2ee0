package review

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"flotilla/game"
)

// Shot is one shot of a match, judged.
type Shot struct {
	game.Shot
	Number   int // its index among the match's shots
	Position *Position
	// Wrong is the cells that were a real mistake: one that cost [Dear] or more, or
	// under any rules those on which no ship could lie.
	Wrong  []game.Cell
	Cost   float64 // 0 where the position has no costs
	Reason Reason
}

// Review judges the shots of one match, in the order in which a screen needs them.
type Review struct {
	match     game.State
	positions []game.State

	mu    sync.Mutex
	focus int
	taken []bool
}

// NewReview prepares to judge a match. It begins with the first shot of a seat.
func NewReview(match game.State, seat game.Seat) *Review {
	r := &Review{match: match, positions: Positions(match), taken: make([]bool, len(match.Shots))}
	if own := shotsOf(match, seat); len(own) > 0 {
		r.focus = own[0]
	}
	return r
}

func shotsOf(match game.State, seat game.Seat) (numbers []int) {
	for n, shot := range match.Shots {
		if shot.Fire.Seat == seat {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// Positions returns the state before each shot. Do not write to it.
func (r *Review) Positions() []game.State { return r.positions }

// Focus has a shot judged next, then the rest of its seat's from there on, and then
// the other seats'. Any goroutine may call it at any time, and it does not wait.
func (r *Review) Focus(shot int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if 0 <= shot && shot < len(r.taken) {
		r.focus = shot
	}
}

// Run judges every shot on all cores, and returns when it is done or cancelled. It
// reports each shot once, from several goroutines. Called again, it does the rest.
func (r *Review) Run(ctx context.Context, report func(Shot)) {
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for ctx.Err() == nil {
				n, found := r.take()
				if !found {
					return
				}
				report(r.judge(n))
			}
		})
	}
	workers.Wait()
}

func (r *Review) take() (shot int, found bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	shots := r.match.Shots
	for _, anySeat := range []bool{false, true} {
		for i := range shots {
			n := (r.focus + i) % len(shots)
			if !r.taken[n] && (anySeat || shots[n].Fire.Seat == shots[r.focus].Fire.Seat) {
				r.taken[n] = true
				return n, true
			}
		}
	}
	return 0, false
}

func (r *Review) judge(n int) Shot {
	fire := r.match.Shots[n].Fire
	p, cell := Look(r.positions[n], fire.Ocean), fire.Cells[0]
	shot := Shot{Shot: r.match.Shots[n], Number: n, Position: p, Wrong: p.wasted(fire.Cells), Cost: p.Cost(cell), Reason: p.Reason(cell)}
	switch {
	case slices.ContainsFunc(shot.Wrong, func(c game.Cell) bool { return !p.isOpen(c) }):
		shot.Reason.Fault = NoNewHit
	case shot.Wrong != nil:
		shot.Reason.Fault = NoShip
	case shot.Cost >= Dear:
		shot.Wrong = fire.Cells
	}
	return shot
}

// Improves reports whether other cells are clearly better than those that were wrong.
func (s Shot) Improves(cells ...game.Cell) bool {
	if s.Position.Costed {
		return s.Position.Cost(cells[0]) <= s.Cost-Fine
	}
	return s.Position.Promise(cells...) > 0
}
