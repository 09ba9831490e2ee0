package game

import (
	"errors"
	"math/rand/v2"
	"slices"
)

// ErrNoRoom means that the ships still in the dock cannot all be placed.
var ErrNoRoom = errors.New("there is no room for the fleet")

const (
	// randomTries is ample for every preset: of Sea Battle's tries, the hardest,
	// about one in 4,000 is legal.
	randomTries = 80_000
	// shuffleMoves is how often a ship of a fleet that had to be packed tries to move.
	shuffleMoves = 5000
)

// PlaceRest returns the draft with its docked ships placed at random, or
// [ErrNoRoom]. Every legal outcome is equally likely, except on a grid so
// crowded that the places have to be searched for.
func (r Rules) PlaceRest(draft Fleet, rng *rand.Rand) (Fleet, error) {
	if err := r.CheckDraft(draft); err != nil {
		return nil, err
	}
	var docked []int
	var claimed cellSet
	for ship, p := range draft {
		if p == Docked {
			docked = append(docked, ship)
		} else {
			claimed = claimed.Union(r.claim(p, r.Ships[ship].Length))
		}
	}
	fleet := slices.Clone(draft)
	for range randomTries {
		if r.scatter(fleet, docked, claimed, rng) {
			return fleet, nil
		}
	}

	// Packing crowds the ships into one corner, where an opponent would soon
	// learn to look. So they wander afterwards.
	fleet, err := r.pack(draft, rng)
	if err != nil {
		return nil, err
	}
	for range shuffleMoves {
		ship := docked[rng.IntN(len(docked))]
		if p := r.anywhere(ship, rng); r.CheckPlace(fleet, ship, p) == nil {
			fleet[ship] = p
		}
	}
	if len(docked) == len(fleet) {
		r.reflect(fleet, rng)
	}
	return fleet, nil
}

// claim returns the cells that a ship takes from all others.
func (r Rules) claim(p Place, length int) cellSet {
	if r.Touch {
		return p.hull(length)
	}
	return p.halo(length)
}

// scatter drops each docked ship anywhere and gives up at the first clash.
// Retrying that one ship would favour some fleets over others.
func (r Rules) scatter(fleet Fleet, docked []int, claimed cellSet, rng *rand.Rand) bool {
	for _, ship := range docked {
		p, length := r.anywhere(ship, rng), r.Ships[ship].Length
		if p.hull(length).Meets(claimed) {
			return false
		}
		fleet[ship] = p
		claimed = claimed.Union(r.claim(p, length))
	}
	return true
}

func (r Rules) anywhere(ship int, rng *rand.Rand) Place {
	n := rng.IntN(2 * r.Size * (r.Size - r.Ships[ship].Length + 1))
	across, along := n/2%r.Size, n/2/r.Size
	if n%2 == 0 {
		return Place{Cell{along, across}, true}
	}
	return Place{Cell{across, along}, false}
}

// reflect turns a whole fleet into any of its eight mirror images.
func (r Rules) reflect(fleet Fleet, rng *rand.Rand) {
	flips := rng.IntN(8)
	for ship, p := range fleet {
		end := p.Cell(r.Ships[ship].Length - 1)
		if flips&1 != 0 {
			p.At.Row = r.Size - 1 - end.Row
		}
		if flips&2 != 0 {
			p.At.Col = r.Size - 1 - end.Col
		}
		if flips&4 != 0 {
			p = Place{Cell{p.At.Col, p.At.Row}, !p.Vertical}
		}
		fleet[ship] = p
	}
}
