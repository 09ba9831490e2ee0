// Package trial plays the hunts and matches on which the review's figures are fitted
// and checked. The window does not use it.
package trial

import (
	"math/rand/v2"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/internal/bare"
	"flotilla/game/review/internal/hunter"
)

// Rand returns a seeded random source.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// must unwraps what cannot fail with valid rules and honest players.
func must[T *bare.Match | game.Fleet | *ai.Computer](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Fleet places a fleet at random.
func Fleet(rules game.Rules, rng *rand.Rand) game.Fleet {
	return must(rules.PlaceRest(rules.EmptyFleet(), rng))
}

// Player chooses the shots of a seat.
type Player func(game.View) game.Fire

// Best stands for the review's own hunter, among the levels.
const Best game.Level = "best"

// PlayerOf returns a player of a level.
func PlayerOf(level game.Level, rng *rand.Rand) Player {
	if level == Best {
		return Aiming(func(t game.Target) game.Cell { return hunter.Read(t).Choose(rng) })
	}
	return must(ai.New(level, rng)).Fire
}

// Aiming makes a player for a match of two out of a choice of cell.
func Aiming(choose func(game.Target) game.Cell) Player {
	return func(v game.View) game.Fire {
		return game.Fire{Seat: v.Seat, Ocean: 1 - v.Seat, Cells: []game.Cell{choose(v.Sides[1-v.Seat].Target)}}
	}
}

// Table is a match together with its fleets.
type Table struct{ *bare.Match }

// Seat returns a table at which the first seat is about to fire the first shot.
func Seat(rules game.Rules, fleets ...game.Fleet) *Table {
	return &Table{must(bare.New(game.Setup{Rules: rules, Format: game.Format2}, fleets...))}
}

// SeatAtRandom is [Seat] with fleets placed at random.
func SeatAtRandom(rules game.Rules, rng *rand.Rand) *Table {
	fleets := make([]game.Fleet, rules.Seats)
	for seat := range fleets {
		fleets[seat] = Fleet(rules, rng)
	}
	return Seat(rules, fleets...)
}

// Shoot has a player fire for the seat on turn, and the answer given.
func (t *Table) Shoot(p Player) { must(t.Match, t.Match.Shoot(p(t.View(t.Turn)))) }

// Finish has a player play every seat to the end.
func (t *Table) Finish(p Player) game.State {
	for t.Phase == game.Battle {
		t.Shoot(p)
	}
	return t.State
}

// Hunt has the first seat sink the second's fleet with nobody firing back. It
// returns the ocean before each shot, and the shot.
func (t *Table) Hunt(p Player) (before []game.Target, cells []game.Cell) {
	for t.Phase == game.Battle {
		t.Turn, t.Engaged = 0, game.NoSeat
		before = append(before, t.Sides[1].Target)
		t.Shoot(p)
		cells = append(cells, t.Shots[len(t.Shots)-1].Fire.Cells[0])
	}
	return before, cells
}
