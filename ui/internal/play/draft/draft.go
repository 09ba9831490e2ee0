// Package draft is a fleet being placed, in a window or on a phone.
package draft

import (
	"errors"
	"math/rand/v2"
	"slices"

	"flotilla/game"
)

// Draft is a fleet being placed, with the moves that a player can make on it, and
// undo. It is legal at every moment, and knows nothing of the screen.
type Draft struct {
	Rules  game.Rules
	Fleet  game.Fleet
	before []game.Fleet
}

// Whole reports whether every ship is on the grid.
func (d *Draft) Whole() bool { return d.Rules.CheckFleet(d.Fleet) == nil }

// Empty reports whether every ship is in the dock.
func (d *Draft) Empty() bool { return slices.Equal(d.Fleet, d.Rules.EmptyFleet()) }

// CanUndo reports whether there is a move to take back.
func (d *Draft) CanUndo() bool { return len(d.before) > 0 }

// Undo takes the last move back.
func (d *Draft) Undo() {
	if n := len(d.before); n > 0 {
		d.Fleet, d.before = d.before[n-1], d.before[:n-1]
	}
}

func (d *Draft) set(fleet game.Fleet) {
	if !slices.Equal(fleet, d.Fleet) {
		d.Fleet, d.before = fleet, append(d.before, d.Fleet)
	}
}

// Clear sends every ship to the dock.
func (d *Draft) Clear() { d.set(d.Rules.EmptyFleet()) }

// Adopt places the whole fleet as another lies, or says why it cannot.
func (d *Draft) Adopt(fleet game.Fleet) error {
	err := d.Rules.CheckFleet(fleet)
	if err == nil {
		d.set(fleet)
	}
	return err
}

// Dock sends one ship to the dock.
func (d *Draft) Dock(ship int) { d.set(d.Fleet.With(ship, game.Docked)) }

// Shuffle places the whole fleet afresh.
func (d *Draft) Shuffle(rng *rand.Rand) error { return d.fill(d.Rules.EmptyFleet(), rng) }

// PlaceRest places the ships in the dock, or returns [game.ErrNoRoom].
func (d *Draft) PlaceRest(rng *rand.Rand) error { return d.fill(d.Fleet, rng) }

func (d *Draft) fill(from game.Fleet, rng *rand.Rand) error {
	fleet, err := d.Rules.PlaceRest(from, rng)
	if err == nil {
		d.set(fleet)
	}
	return err
}

// Put moves a ship to exactly that place, or returns a [game.PlaceError].
func (d *Draft) Put(ship int, p game.Place) error {
	err := d.Rules.CheckPlace(d.Fleet, ship, p)
	if err == nil {
		d.set(d.Fleet.With(ship, p))
	}
	return err
}

// PutNear moves a ship to the nearest place in the same direction that fits, or
// returns [game.ErrNoRoom]. Among equally near places it keeps the ship on its
// line, and so under the pointer.
func (d *Draft) PutNear(ship int, wish game.Place) error {
	best, bestCost := game.Docked, 0
	for c := range game.Cells(d.Rules.Size) {
		p, away := game.Place{At: c, Vertical: wish.Vertical}, c.Minus(wish.At)
		cost := 2 * (away.Row*away.Row + away.Col*away.Col)
		if wish.Vertical && away.Col != 0 || !wish.Vertical && away.Row != 0 {
			cost++
		}
		if (best == game.Docked || cost < bestCost) && d.Rules.CheckPlace(d.Fleet, ship, p) == nil {
			best, bestCost = p, cost
		}
	}
	if best == game.Docked {
		return game.ErrNoRoom
	}
	return d.Put(ship, best)
}

// Turn turns a placed ship about one of its cells, counted from its top left,
// and shifts it as PutNear does.
func (d *Draft) Turn(ship, about int) error {
	p := d.Fleet[ship]
	turned := game.Place{At: p.Cell(about), Vertical: !p.Vertical}
	turned.At = turned.Cell(-about)
	return d.PutNear(ship, turned)
}

// Nudge moves a placed ship one step, and on over any ships in its way. If it
// gets nowhere, the error is what stopped the first step.
func (d *Draft) Nudge(ship int, step game.Cell) error {
	var first error
	for p := d.Fleet[ship]; ; {
		p.At = p.At.Plus(step)
		refusal, refused := errors.AsType[game.PlaceError](d.Put(ship, p))
		if !refused {
			return nil
		}
		if first == nil {
			first = refusal
		}
		if refusal.Obstacle == game.OffGrid {
			return first
		}
	}
}
