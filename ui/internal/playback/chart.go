package playback

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/text"
)

// How plainly a hull is drawn.
const (
	afloatAlpha = 1
	SunkAlpha   = 0.5
)

// Viewer is who looks at an ocean.
type Viewer struct {
	Seat    game.Seat
	Fleet   game.Fleet // the seat's own, or nil while it is hidden
	Ripples bool
}

// Chart is an ocean as one state shows it, with nothing in motion.
type Chart struct {
	Hulls []board.Hull
	Pegs  []board.Peg
	Last  []game.Cell
	Ships []ShipState // by ship
}

// ShipState is what a fleet list may say of a ship.
type ShipState struct {
	Hits int
	Sunk bool
}

// knownHulls lists the ships that may be shown on an ocean: one's own, a
// revealed fleet, or else the wrecks that the answers have pinned down (C7).
func knownHulls(state game.State, ocean game.Seat, from Viewer) (hulls []game.Hull) {
	fleet := state.Sides[ocean].Fleet
	if ocean == from.Seat && from.Fleet != nil {
		fleet = from.Fleet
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

// NewChart draws an ocean up for a viewer.
func NewChart(state game.State, ocean game.Seat, from Viewer) Chart {
	var c Chart
	rules, target, own := state.Rules, state.Sides[ocean].Target, ocean == from.Seat
	for ship := range rules.Ships {
		c.Ships = append(c.Ships, ShipState{target.Hits(ship), target.Sunk(ship)})
	}
	under := map[game.Cell]ShipState{}
	for _, known := range knownHulls(state, ocean, from) {
		hull := board.Hull{Ship: rules.Ships[known.Ship], Place: known.Place, Alpha: afloatAlpha}
		cells := slices.Collect(hull.Place.Cells(hull.Ship.Length))
		hits := slices.DeleteFunc(cells, func(c game.Cell) bool { return target.At(c).Peg != game.Hit })
		c.Ships[known.Ship] = ShipState{len(hits), len(hits) == hull.Ship.Length}
		if c.Ships[known.Ship].Sunk {
			hull.Alpha = SunkAlpha
		}
		for _, cell := range hits {
			under[cell] = c.Ships[known.Ship]
		}
		c.Hulls = append(c.Hulls, hull)
	}
	for _, cell := range c.markShots(state, ocean) {
		mark := target.At(cell)
		peg := board.Peg{Cell: cell, Mark: markOf(mark.Peg, rules, own, from.Ripples)}
		switch ship, onHull := under[cell]; {
		case ship.Sunk:
			peg.Mark = board.Sunk
		case onHull:
			peg.Mark = board.Hit
		case mark.Ship != game.NoShip:
			peg.Letter = text.Ship(rules.Ships[mark.Ship].Kind, text.Letter)
		}
		c.Pegs = append(c.Pegs, peg)
	}
	return c
}

// markShots notes the last shot, and returns each cell that has a mark once: the
// shot ones from the oldest on, and then marked water.
func (c *Chart) markShots(state game.State, ocean game.Seat) (cells []game.Cell) {
	seen := map[game.Cell]bool{}
	for _, shot := range state.Shots {
		if shot.Fire.Ocean != ocean {
			continue
		}
		c.Last = shot.Fire.Cells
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

// Alpha returns how plainly the chart shows a hull: 0 if it does not.
func (c Chart) Alpha(hull board.Hull) float32 {
	if i := slices.IndexFunc(c.Hulls, func(h board.Hull) bool { return h.Place == hull.Place }); i >= 0 {
		return c.Hulls[i].Alpha
	}
	return 0
}

// Charts remembers the last few charts of one match: pinning wrecks down is too
// much work for every frame. The zero value is ready.
type Charts struct{ known map[chartKey]Chart }

// chartKey is all that a chart depends on within one match.
type chartKey struct {
	shots             int
	ocean, seat       game.Seat
	fleet, language   string
	revealed, ripples bool
}

// Of is [NewChart], remembered.
func (cs *Charts) Of(state game.State, ocean game.Seat, from Viewer) Chart {
	key := chartKey{len(state.Shots), ocean, from.Seat, from.Fleet.String(), text.InUse(), state.Sides[ocean].Revealed, from.Ripples}
	c, known := cs.known[key]
	if !known {
		if cs.known == nil || len(cs.known) >= 4*game.MaxSeats {
			cs.known = map[chartKey]Chart{}
		}
		c = NewChart(state, ocean, from)
		cs.known[key] = c
	}
	return c
}
