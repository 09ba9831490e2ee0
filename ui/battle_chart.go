package ui

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/text"
)

// How plainly a hull is drawn.
const (
	afloatAlpha = 1
	sunkAlpha   = 0.5
)

// viewpoint is who looks at an ocean.
type viewpoint struct {
	seat    game.Seat
	fleet   game.Fleet // the seat's own, or nil while it is hidden
	ripples bool
}

// chart is an ocean as one state shows it, with nothing in motion.
type chart struct {
	hulls []board.Hull
	pegs  []board.Peg
	last  []game.Cell
	ships []shipState // by ship
}

// shipState is what a fleet list may say of a ship.
type shipState struct {
	hits int
	sunk bool
}

// knownHulls lists the ships that may be shown on an ocean: one's own, a
// revealed fleet, or else the wrecks that the answers have pinned down (C7).
func knownHulls(state game.State, ocean game.Seat, from viewpoint) (hulls []game.Hull) {
	fleet := state.Sides[ocean].Fleet
	if ocean == from.seat && from.fleet != nil {
		fleet = from.fleet
	}
	if fleet == nil {
		return state.Sides[ocean].Target.Hulls()
	}
	for ship, place := range fleet {
		if place != game.Docked {
			hulls = append(hulls, game.Hull{Ship: ship, Place: place})
		}
	}
	return hulls
}

func newChart(state game.State, ocean game.Seat, from viewpoint) chart {
	var c chart
	rules, target, own := state.Rules, state.Sides[ocean].Target, ocean == from.seat
	for ship := range rules.Ships {
		c.ships = append(c.ships, shipState{target.Hits(ship), target.Sunk(ship)})
	}
	under := map[game.Cell]shipState{}
	for _, known := range knownHulls(state, ocean, from) {
		hull := board.Hull{Ship: rules.Ships[known.Ship], Place: known.Place, Alpha: afloatAlpha}
		cells := slices.Collect(hull.Place.Cells(hull.Ship.Length))
		hits := slices.DeleteFunc(cells, func(c game.Cell) bool { return target.At(c).Peg != game.Hit })
		if c.ships[known.Ship] = (shipState{len(hits), len(hits) == hull.Ship.Length}); c.ships[known.Ship].sunk {
			hull.Alpha = sunkAlpha
		}
		for _, cell := range hits {
			under[cell] = c.ships[known.Ship]
		}
		c.hulls = append(c.hulls, hull)
	}
	for _, cell := range c.markShots(state, ocean) {
		mark := target.At(cell)
		peg := board.Peg{Cell: cell, Mark: markOf(mark.Peg, rules, own, from.ripples)}
		switch ship, onHull := under[cell]; {
		case ship.sunk:
			peg.Mark = board.Sunk
		case onHull:
			peg.Mark = board.Hit
		case mark.Ship != game.NoShip:
			peg.Letter = text.Ship(rules.Ships[mark.Ship].Kind, text.Letter)
		}
		c.pegs = append(c.pegs, peg)
	}
	return c
}

// markShots notes the last shot, and returns each cell that has a mark once: the
// shot ones from the oldest on, and then marked water.
func (c *chart) markShots(state game.State, ocean game.Seat) (cells []game.Cell) {
	seen := map[game.Cell]bool{}
	for _, shot := range state.Shots {
		if shot.Fire.Ocean != ocean {
			continue
		}
		c.last = shot.Fire.Cells
		for _, cell := range shot.Fire.Cells {
			if !seen[cell] {
				cells, seen[cell] = append(cells, cell), true
			}
		}
	}
	for cell := range game.Cells(state.Rules.Size) {
		if !seen[cell] && state.Sides[ocean].Target.At(cell).Peg == game.Water {
			cells = append(cells, cell)
		}
	}
	return cells
}

// markOf gives a cell its mark. One's own ocean takes red pegs only (K4), and by
// lamplight there are bubbles and crosses (L6).
func markOf(peg game.Peg, rules game.Rules, own, ripples bool) board.Mark {
	switch lamps := rules.Signals == game.Lamps; {
	case peg == game.Water:
		return board.Water
	case peg == game.Hit && lamps:
		return board.Cross
	case peg == game.Hit:
		return board.Hit
	case lamps:
		return board.Bubble
	case !own:
		return board.Miss
	case ripples:
		return board.Ripple
	}
	return board.NoMark
}

// chartKey is all that a chart depends on within one match.
type chartKey struct {
	shots             int
	ocean, seat       game.Seat
	fleet             string
	revealed, ripples bool
}

// chart is newChart for the seat, remembered: pinning wrecks down is too much
// work for every frame.
func (b *battle) chart(state game.State, ocean game.Seat) chart {
	from := viewpoint{seat: b.seat, ripples: b.w.settings.Ripples}
	if v, here := b.w.session.viewOf(b.seat); here && b.inSight(ocean) {
		from.fleet = v.Fleet
	}
	key := chartKey{len(state.Shots), ocean, b.seat, from.fleet.String(), state.Sides[ocean].Revealed, from.ripples}
	c, known := b.charts[key]
	if !known {
		if len(b.charts) >= 4*game.MaxSeats {
			clear(b.charts)
		}
		c = newChart(state, ocean, from)
		b.charts[key] = c
	}
	return c
}
