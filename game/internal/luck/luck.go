// Package luck measures how much more often a shot hit than it had reason to expect.
// On fleets placed at random that averages exactly zero for any hunter, so any multiple
// of it can be taken off a count of shots without bias. The tools that tune the computer
// and fit the review use it to take the noise off their games.
package luck

import (
	"flotilla/game"
	"flotilla/game/internal/bitboard"
)

// Ship is one ship before a shot, to someone who is told where the others are. Every
// place that fits its own hits is then equally likely.
type Ship struct {
	Places, OnShot float64 // how many fit, and how many of them the shot would hit
	Hit            bool    // the shot does hit it
	Hidden         bool    // no earlier shot has
	Room           float64 // the places that a hidden ship has among all unshot cells
}

// Open reports whether the shot could both hit the ship and miss it.
func (s Ship) Open() bool { return 0 < s.OnShot && s.OnShot < s.Places }

// Surprise is whether the shot hits the ship, less the chance that it would.
func (s Ship) Surprise() float64 {
	if s.Hit {
		return 1 - s.OnShot/s.Places
	}
	return -s.OnShot / s.Places
}

// Of describes each ship of a fleet before a shot. One that is sunk has no places.
func Of(t game.Target, fleet game.Fleet, shot game.Cell) []Ship {
	rules, margin := t.Rules(), 1
	if rules.Touch {
		margin = 0
	}
	var unshot bitboard.Set
	for c := range game.Cells(rules.Size) {
		if t.At(c).Peg == game.Unshot {
			unshot = unshot.Union(block(c, c, 0))
		}
	}
	claim := func(ship, margin int) bitboard.Set {
		return block(fleet[ship].At, fleet[ship].Cell(rules.Ships[ship].Length-1), margin)
	}
	ships := make([]Ship, len(fleet))
	for ship := range fleet {
		open := unshot.Union(claim(ship, 0))
		for other := range fleet {
			if other != ship {
				open = open.Without(claim(other, margin))
			}
		}
		ships[ship] = describe(claim(ship, 0), open, unshot, block(shot, shot, 0))
	}
	return ships
}

func describe(hull, open, unshot, shot bitboard.Set) Ship {
	wounds, length := hull.Without(unshot), hull.Count()
	s := Ship{Hit: hull.Meets(shot), Hidden: wounds.Empty()}
	if wounds == hull {
		return s
	}
	for _, end := range []game.Cell{{Col: length - 1}, {Row: length - 1}}[:min(length, 2)] {
		s.Room += float64(unshot.Corners(end.Col+1, end.Row+1).Count())
		for corner := range open.Corners(end.Col+1, end.Row+1).All() {
			at := game.Cell{Row: corner / bitboard.Width, Col: corner % bitboard.Width}
			if place := block(at, at.Plus(end), 0); wounds.Without(place).Empty() {
				s.Places++
				s.OnShot += float64(place.Shared(shot).Count())
			}
		}
	}
	return s
}

func block(from, to game.Cell, margin int) bitboard.Set {
	return bitboard.Block(from.Row-margin, from.Col-margin, to.Row+margin, to.Col+margin)
}
