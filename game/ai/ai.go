// Package ai is the computer player: from a [game.View] to a fleet or a shot.
//
// No function here takes an enemy fleet, and a View holds none while the match
// is in play. The same view and the same random source give the same move.
package ai

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"flotilla/game"
	"flotilla/game/ai/internal/admiral"
)

// The levels.
const (
	Easy    game.Level = "easy"    // fires at random and probes around a hit
	Normal  game.Level = "normal"  // sweeps a checkerboard and follows a line
	Hard    game.Level = "hard"    // counts the places where each ship can still lie
	Admiral game.Level = "admiral" // weighs whole fleets, and plays for the match
)

// Levels lists the levels, weakest first.
func Levels() []game.Level { return []game.Level{Easy, Normal, Hard, Admiral} }

// ErrCannotPlay is the error for a level that the computer does not know.
var ErrCannotPlay = errors.New("the computer has no such level")

// Computer plays one seat under any rules. A resumed match needs only its log: all
// that is kept between moves is Admiral's draw for the match, which is then made anew.
type Computer struct {
	level    level
	rng      *rand.Rand
	habits   Habits
	prepared *admiral.Admiral // or nil
}

// level is a way to play. Each function lists what it finds equally good.
type level struct {
	cells       func(chart) []game.Cell
	triples     func(chart, []triple) []triple
	randomOcean float64 // how often it picks an ocean at random
	plans       bool    // it asks package admiral first
}

var levels = map[game.Level]level{
	Easy:    {probe, probeTriples, 0.6, false},
	Normal:  {sweep, sweepTriples, 0.25, false},
	Hard:    {count, countTriples, 0, false},
	Admiral: {count, countTriples, 0, true},
}

// New returns a computer of a level.
func New(name game.Level, rng *rand.Rand) (*Computer, error) {
	level, known := levels[name]
	if !known {
		return nil, fmt.Errorf("%w: %q", ErrCannotPlay, name)
	}
	return &Computer{level: level, rng: rng}, nil
}

// Place hides a fleet. Below Admiral it does so uniformly at random, since any
// simple habit could be learned.
func (c *Computer) Place(v game.View) (game.Fleet, error) {
	if c.level.plans {
		return c.admiralFor(v.Rules).Hide(c.rng)
	}
	return v.Rules.PlaceRest(v.Rules.EmptyFleet(), c.rng)
}

// Fire returns a legal shot for a seat that is on turn.
func (c *Computer) Fire(v game.View) game.Fire {
	ocean, scout := c.chooseOcean(v)
	fire := game.Fire{Seat: v.Seat, Ocean: ocean}
	if c.level.plans {
		fire.Cells = c.plan(v, ocean, scout)
	}
	if len(fire.Cells) < v.CellsToCall(fire.Ocean) {
		fire.Cells = c.callRest(newChart(v, fire.Ocean), fire.Cells, v.CellsToCall(fire.Ocean))
	}
	return fire
}

// callRest makes a shot up to n cells.
func (c *Computer) callRest(ch chart, cells []game.Cell, n int) []game.Cell {
	if ch.rules.Firing == game.Triple {
		best := anyOf(c.level.triples(ch, ch.target.Triples()), c.rng)
		return best[:]
	}
	for i := range n {
		if i == len(cells) {
			cells = append(cells, anyOf(c.level.cells(ch), c.rng))
		}
		ch.call(cells[i])
	}
	return cells
}

func anyOf[T game.Cell | triple | game.Seat](things []T, rng *rand.Rand) T {
	return things[rng.IntN(len(things))]
}

// highest keeps the things with the highest worth.
func highest[T game.Cell | triple | game.Seat](things []T, worth func(T) float64) (best []T) {
	const rounding = 1e-9
	most := math.Inf(-1)
	for _, thing := range things {
		switch w := worth(thing); {
		case w > most+rounding:
			best = append(best[:0], thing)
			most = w
		case w > most-rounding:
			best = append(best, thing)
		}
	}
	return best
}

// prefer keeps the good cells if there are any, and otherwise all of them.
func prefer(cells []game.Cell, good func(game.Cell) bool) []game.Cell {
	kept := slices.DeleteFunc(slices.Clone(cells), func(c game.Cell) bool { return !good(c) })
	if len(kept) == 0 {
		return cells
	}
	return kept
}
