package game

import (
	"math/rand/v2"
	"slices"

	"flotilla/game/internal/bitboard"
)

// packer tiles the grid from its corners: a free cell in a corner either starts
// a ship or stays water. Ships that may not touch carry a strip of water below
// and to their right, on a grid one cell larger, which makes both kinds of
// rules the same puzzle.
type packer struct {
	rules     Rules
	margin    int
	fleet     Fleet
	rng       *rand.Rand // nil takes the ships in order
	emptyGrid cellSet
	deadEnd   map[packing]bool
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
	p.emptyGrid = block(Cell{}, Cell{last, last})
	start := packing{free: p.emptyGrid}
	for ship, place := range draft {
		length := r.Ships[ship].Length
		if place == Docked {
			start.docked[length]++
		} else {
			start.free = start.free.Without(p.tile(place, length))
		}
	}
	if !p.fill(start) {
		return nil, ErrNoRoom
	}
	return p.fleet, nil
}

func (p *packer) area(length int) int { return (length + p.margin) * (1 + p.margin) }

func (p *packer) tile(place Place, length int) cellSet {
	return block(place.At, place.Cell(length-1).Plus(Cell{p.margin, p.margin}))
}

// fill places the docked ships on the free cells.
func (p *packer) fill(now packing) bool {
	if now.docked == [MaxLength + 1]uint8{} {
		return true
	}
	if !p.tighten(&now) || p.deadEnd[now] {
		return false
	}
	at, options := p.tightestCorner(now)
	for _, o := range options {
		// On the empty grid an upright start is a mirror image of a lying one.
		if o.place.Vertical && now.free == p.emptyGrid && p.rng == nil {
			continue
		}
		next := now
		next.free = now.free.Without(p.tile(o.place, o.length))
		next.docked[o.length]--
		if p.fill(next) {
			p.assign(o)
			return true
		}
	}
	water := now
	water.free = now.free.Without(block(at, at))
	if p.fill(water) {
		return true
	}
	p.deadEnd[now] = true
	return false
}

// lattices are the four ways to take every second cell of every second row.
var lattices = [4]uint64{0x0000555500005555, 0x0000AAAA0000AAAA, 0x5555000055550000, 0xAAAA0000AAAA0000}

// tighten drops the free cells that no docked ship can use, and reports whether
// the rest could be enough. The ships of each length and longer must fit by
// area where they can lie. Ships that keep apart also cover a known number of
// cells of every lattice, wherever they lie.
func (p *packer) tighten(now *packing) bool {
	var usable cellSet
	area, points := 0, 0
	for length := MaxLength; length > 0; length-- {
		n := int(now.docked[length])
		if n == 0 {
			continue
		}
		long, wide := length+p.margin, 1+p.margin
		usable = now.free.Coverable(long, wide).Union(now.free.Coverable(wide, long))
		area += n * p.area(length)
		points += n * p.margin * (long / 2)
		if area > usable.Count() {
			return false
		}
	}
	for _, l := range lattices {
		if points > usable.Shared(bitboard.Tiled(l)).Count() {
			return false
		}
	}
	now.free = usable
	return true
}

type packOption struct {
	place  Place
	length int
}

// tightestCorner returns the free cell, with none above it or to its left, at
// which the fewest ships can start. A ship on such a cell must start there.
func (p *packer) tightestCorner(now packing) (at Cell, options []packOption) {
	at = NoCell
	corners := now.free.Without(now.free.On(bitboard.Width)).Without(now.free.On(1).Without(firstColumn))
	for i := range corners.All() {
		c := cellAt(i)
		if o := p.options(now, c); at == NoCell || len(o) < len(options) {
			at, options = c, o
		}
	}
	return at, options
}

var firstColumn = block(Cell{}, Cell{bitboard.Width, 0})

// options lists the docked ships that can start at a cell.
func (p *packer) options(now packing, at Cell) []packOption {
	var options []packOption
	for length := MaxLength; length > 0; length-- {
		if now.docked[length] == 0 {
			continue
		}
		// A ship of one cell has only one direction.
		for _, place := range []Place{{at, false}, {at, true}}[:min(length, 2)] {
			if place.Cell(length-1).In(p.rules.Size) && p.tile(place, length).Without(now.free).Empty() {
				options = append(options, packOption{place, length})
			}
		}
	}
	if p.rng != nil {
		p.rng.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
	}
	return options
}

// assign gives a place to the first docked ship of its length.
func (p *packer) assign(o packOption) {
	for ship, place := range p.fleet {
		if place == Docked && p.rules.Ships[ship].Length == o.length {
			p.fleet[ship] = o.place
			return
		}
	}
}
