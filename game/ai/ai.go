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

// Computer plays one seat under any rules. It remembers nothing between moves,
// so a resumed match needs only its log.
type Computer struct {
	level  level
	rng    *rand.Rand
	habits Habits
}

// level is a way to play. Each function lists what it finds equally good.
type level struct {
	cells   func(chart) []game.Cell
	triples func(chart, []triple) []triple
	whim    float64 // how often it picks an ocean at random
}

var levels = map[game.Level]level{
	Easy:    {probe, probeTriples, 0.6},
	Normal:  {sweep, sweepTriples, 0.25},
	Hard:    {count, countTriples, 0},
	Admiral: {plan, countTriples, 0},
}

// New returns a computer of a level.
func New(name game.Level, rng *rand.Rand) (*Computer, error) {
	level, known := levels[name]
	if !known {
		return nil, fmt.Errorf("%w: %q", ErrCannotPlay, name)
	}
	return &Computer{level: level, rng: rng}, nil
}

// Place hides a fleet, uniformly at random: any habit could be learned.
func (c *Computer) Place(v game.View) (game.Fleet, error) {
	return v.Rules.PlaceRest(v.Rules.EmptyFleet(), c.rng)
}

// Fire returns a legal shot for a seat that is on turn.
func (c *Computer) Fire(v game.View) game.Fire {
	ch := c.chooseOcean(v)
	fire := game.Fire{Seat: v.Seat, Ocean: ch.ocean}
	if v.Rules.Firing == game.Triple {
		best := c.level.triples(ch, ch.allTriples())
		fire.Cells = best[c.rng.IntN(len(best))][:]
		return fire
	}
	for range v.CellsToCall(ch.ocean) {
		best := c.level.cells(ch)
		cell := best[c.rng.IntN(len(best))]
		fire.Cells = append(fire.Cells, cell)
		ch.call(cell)
	}
	return fire
}

// highest keeps the things with the highest worth.
func highest[T game.Cell | triple | game.Seat](things []T, worth func(T) float64) (best []T) {
	const rounding = 1e-9
	most := math.Inf(-1)
	for _, thing := range things {
		switch w := worth(thing); {
		case w > most+rounding:
			best, most = append(best[:0], thing), w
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
