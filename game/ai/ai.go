// Package ai is the computer player: from a [game.View] to a fleet or a shot.
//
// No function here takes an enemy fleet, and a View holds none while the match
// is in play. The same view and the same random source give the same move.
package ai

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"flotilla/game"
)

// The levels.
const (
	Easy   game.Level = "easy"   // fires at random and probes around a hit
	Normal game.Level = "normal" // sweeps a checkerboard and follows a line
	Hard   game.Level = "hard"   // counts the places where each ship can still lie
)

// Levels lists the levels, weakest first.
func Levels() []game.Level { return []game.Level{Easy, Normal, Hard} }

// ErrCannotPlay is the error for a level or for rules that the computer does
// not know.
var ErrCannotPlay = errors.New("the computer cannot play this")

// Computer plays one seat. It remembers nothing between moves, so a resumed
// match needs only its log.
type Computer struct {
	// choose lists the cells that the level finds equally good.
	choose func(chart) []game.Cell
	rng    *rand.Rand
}

// New returns a computer for two-seat rules in which a shot is one cell.
func New(level game.Level, rules game.Rules, rng *rand.Rand) (*Computer, error) {
	if rules.Seats != 2 || rules.Firing != game.Single && rules.Firing != game.Salvo {
		return nil, fmt.Errorf("%w: %d seats firing %q", ErrCannotPlay, rules.Seats, rules.Firing)
	}
	switch level {
	case Easy:
		return &Computer{probe, rng}, nil
	case Normal:
		return &Computer{sweep, rng}, nil
	case Hard:
		return &Computer{count, rng}, nil
	}
	return nil, fmt.Errorf("%w: level %q", ErrCannotPlay, level)
}

// Place hides a fleet, uniformly at random: any habit could be learned.
func (c *Computer) Place(v game.View) (game.Fleet, error) {
	return v.Rules.PlaceRest(v.Rules.EmptyFleet(), c.rng)
}

// Fire returns a legal shot for a seat that is on turn.
func (c *Computer) Fire(v game.View) game.Fire {
	enemy := 1 - v.Seat
	cells := c.choose(newChart(v, enemy))
	return game.Fire{Seat: v.Seat, Ocean: enemy, Cells: []game.Cell{cells[c.rng.IntN(len(cells))]}}
}

// prefer keeps the good cells if there are any, and otherwise all of them.
func prefer(cells []game.Cell, good func(game.Cell) bool) []game.Cell {
	kept := slices.DeleteFunc(slices.Clone(cells), func(c game.Cell) bool { return !good(c) })
	if len(kept) == 0 {
		return cells
	}
	return kept
}
