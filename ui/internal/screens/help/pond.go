package help

import (
	"math/rand/v2"
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/heat"
)

// pondSize is the side of every small board here.
const pondSize = 6

// pond is a small ocean with one ship somewhere in it.
type pond struct {
	ship         game.Ship
	misses, hits []game.Cell
}

// places lists where the ship can still lie.
func (p pond) places() (all []game.Place) {
	for c := range game.Cells(pondSize) {
		for _, place := range []game.Place{{At: c}, {At: c, Vertical: true}} {
			covered := func(c game.Cell) bool { return place.Covers(p.ship.Length, c) }
			bare := func(c game.Cell) bool { return !covered(c) }
			if place.Cell(p.ship.Length-1).In(pondSize) && !slices.ContainsFunc(p.misses, covered) && !slices.ContainsFunc(p.hits, bare) {
				all = append(all, place)
			}
		}
	}
	return all
}

func (p pond) open(c game.Cell) bool {
	return !slices.Contains(p.misses, c) && !slices.Contains(p.hits, c)
}

// chances lists the open cells on which the ship can lie, each with its chance.
func (p pond) chances() (cells []game.Cell, shares []float64) {
	places := p.places()
	for c := range game.Cells(pondSize) {
		covering := slices.DeleteFunc(slices.Clone(places), func(place game.Place) bool { return !place.Covers(p.ship.Length, c) })
		if len(covering) > 0 && p.open(c) {
			cells, shares = append(cells, c), append(shares, float64(len(covering))/float64(len(places)))
		}
	}
	return cells, shares
}

// fire takes a shot at a ship that lies in a place.
func (p *pond) fire(c game.Cell, at game.Place) {
	switch {
	case !p.open(c):
	case at.Covers(p.ship.Length, c):
		p.hits = append(p.hits, c)
	default:
		p.misses = append(p.misses, c)
	}
}

// shotsToFind is how long a hunter who always takes the likeliest cell needs to hit a
// ship, on average over seeded choices between equals.
func shotsToFind(ship game.Ship, at game.Place) float64 {
	const hunts = 40
	rng, shots := rand.New(rand.NewPCG(1, 1)), 0
	for range hunts {
		for p := (pond{ship: ship}); len(p.hits) == 0; shots++ {
			cells, shares := p.chances()
			best := slices.Max(shares)
			likeliest := slices.DeleteFunc(rng.Perm(len(cells)), func(i int) bool { return shares[i] < best })
			p.fire(cells[likeliest[0]], at)
		}
	}
	return float64(shots) / hunts
}

func (p pond) scene() board.Scene {
	scene := board.Scene{Size: pondSize}
	for _, c := range p.misses {
		scene.Pegs = append(scene.Pegs, board.Peg{Cell: c, Mark: board.Miss})
	}
	for _, c := range p.hits {
		scene.Pegs = append(scene.Pegs, board.Peg{Cell: c, Mark: board.Hit})
	}
	return scene
}

func (p pond) heat() []board.Heat {
	cells, shares := p.chances()
	lit := make([]board.Heat, len(cells))
	for i, c := range cells {
		lit[i].Cell = c
	}
	return heat.Figured(lit, shares)
}
