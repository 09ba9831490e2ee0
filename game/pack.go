package game

import (
	"errors"
	"math/rand/v2"
	"slices"
)

// ErrNoRoom means that the ships still in the dock cannot all be placed.
var ErrNoRoom = errors.New("there is no room for the fleet")

// blindTries is ample for ordinary fleets: one Classic try in two is legal.
const blindTries = 2000

// PlaceRest returns the draft with its docked ships placed at random, or
// [ErrNoRoom]. Every legal outcome is equally likely, except on a grid so
// crowded that the places have to be searched for.
func (r Rules) PlaceRest(draft Fleet, rng *rand.Rand) (Fleet, error) {
	if err := r.CheckDraft(draft); err != nil {
		return nil, err
	}
	for range blindTries {
		if fleet, ok := r.scatter(draft, rng); ok {
			return fleet, nil
		}
	}
	return r.pack(draft, rng)
}

// scatter drops each docked ship anywhere and gives up at the first clash.
// Retrying that one ship would favour some fleets over others.
func (r Rules) scatter(draft Fleet, rng *rand.Rand) (Fleet, bool) {
	fleet := slices.Clone(draft)
	for ship, p := range draft {
		if p != Docked {
			continue
		}
		along, across := rng.IntN(r.Size-r.Ships[ship].Length+1), rng.IntN(r.Size)
		fleet[ship] = Place{Cell{across, along}, false}
		if rng.IntN(2) == 0 {
			fleet[ship] = Place{Cell{along, across}, true}
		}
		if r.CheckPlace(fleet, ship, fleet[ship]) != nil {
			return nil, false
		}
	}
	return fleet, true
}

// packer tiles the grid in reading order: the first free cell either starts a
// ship or stays water. Ships that may not touch carry a strip of water below
// and to their right, on a grid one cell larger, which makes both kinds of
// rules the same puzzle.
type packer struct {
	rules   Rules
	margin  int
	fleet   Fleet
	rng     *rand.Rand // nil takes the ships in order
	deadEnd map[packing]bool
}

type packing struct {
	free   cellSet
	docked [MaxLength + 1]uint8 // ships left, by length
}

// pack finds places for the docked ships if there are any.
func (r Rules) pack(draft Fleet, rng *rand.Rand) (Fleet, error) {
	p := packer{rules: r, fleet: slices.Clone(draft), rng: rng, deadEnd: map[packing]bool{}}
	if !r.Touch {
		p.margin = 1
	}
	last := r.Size - 1 + p.margin
	start := packing{free: block(Cell{}, Cell{last, last})}
	needed := 0
	for ship, place := range draft {
		length := r.Ships[ship].Length
		if place == Docked {
			start.docked[length]++
			needed += p.area(length)
		} else {
			start.free = start.free.without(p.tile(place, length))
		}
	}
	if !p.fill(start, needed) {
		return nil, ErrNoRoom
	}
	return p.fleet, nil
}

func (p *packer) area(length int) int { return (length + p.margin) * (1 + p.margin) }

func (p *packer) tile(place Place, length int) cellSet {
	return block(place.At, place.Cell(length-1).Plus(Cell{p.margin, p.margin}))
}

// fill places the docked ships, which need that many of the free cells.
func (p *packer) fill(now packing, needed int) bool {
	if needed == 0 {
		return true
	}
	if needed > now.free.count() || p.deadEnd[now] {
		return false
	}
	at := now.free.first()
	for _, o := range p.options(now, at) {
		next := now
		next.free = now.free.without(p.tile(o.place, o.length))
		next.docked[o.length]--
		if p.fill(next, needed-p.area(o.length)) {
			p.berth(o)
			return true
		}
	}
	water := now
	water.free = now.free.without(block(at, at))
	if p.fill(water, needed) {
		return true
	}
	p.deadEnd[now] = true
	return false
}

type packOption struct {
	place  Place
	length int
}

// options lists the docked ships that can start at a cell.
func (p *packer) options(now packing, at Cell) []packOption {
	var options []packOption
	for length := MaxLength; length > 0; length-- {
		for _, place := range []Place{{at, false}, {at, true}} {
			if now.docked[length] > 0 && place.Cell(length-1).In(p.rules.Size) &&
				p.tile(place, length).without(now.free).empty() {
				options = append(options, packOption{place, length})
			}
		}
	}
	if p.rng != nil {
		p.rng.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
	}
	return options
}

// berth gives a place to the first docked ship of its length.
func (p *packer) berth(o packOption) {
	for ship, place := range p.fleet {
		if place == Docked && p.rules.Ships[ship].Length == o.length {
			p.fleet[ship] = o.place
			return
		}
	}
}
