package playback

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// Viewer is who looks at an ocean.
type Viewer struct {
	Seat    game.Seat
	Fleet   game.Fleet // the seat's own, or nil while it is hidden
	Ripples bool
}

// Chart is an ocean as one state shows it, with nothing in motion.
type Chart struct {
	Hulls  []board.Hull
	Pegs   []board.Peg
	Last   []game.Cell // all that the last turn here was fired at
	Shaded []game.Cell
	Ships  []ShipState // by ship
}

// ShipState is what a fleet list may say of a ship.
type ShipState struct {
	// Wounds counts cells from the stern. Where the hull is not known, they are the
	// first few.
	Wounds []int
	Sunk   bool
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
	under := c.findShips(state, ocean, from)
	cells, sinkers := c.markShots(state, ocean)
	for _, cell := range cells {
		mark := target.At(cell)
		ship := mark.Ship
		if known, onHull := under[cell]; onHull {
			ship = known
		}
		peg := pegOf(cell, game.Mark{Peg: mark.Peg, Ship: ship}, rules, own, from.Ripples)
		if peg.Mark == board.Hit && (sinkers[cell] || ship != game.NoShip && c.Ships[ship].Sunk) {
			peg.Mark = board.Sunk
		}
		if peg.Mark == board.Cross && sinkers[cell] {
			peg.Mark = board.LastCross
		}
		c.Pegs = append(c.Pegs, peg)
	}
	if !rules.Touch && !own && state.Phase != game.Over {
		c.Shaded = corners(target)
	}
	return c
}

// findShips notes the hulls and the state of each ship, and returns which ship is
// under each hit on a known hull.
func (c *Chart) findShips(state game.State, ocean game.Seat, from Viewer) map[game.Cell]int {
	target, under := state.Sides[ocean].Target, map[game.Cell]int{}
	for ship := range state.Rules.Ships {
		counted := ShipState{Sunk: target.Sunk(ship)}
		for i := range target.Hits(ship) {
			counted.Wounds = append(counted.Wounds, i)
		}
		c.Ships = append(c.Ships, counted)
	}
	for _, known := range knownHulls(state, ocean, from) {
		hull := board.Hull{Ship: state.Rules.Ships[known.Ship], Place: known.Place, Alpha: 1}
		var seen ShipState
		for i := range hull.Ship.Length {
			if cell := hull.Place.Cell(i); target.At(cell).Peg == game.Hit {
				seen.Wounds = append(seen.Wounds, i)
				under[cell] = known.Ship
			}
		}
		if len(seen.Wounds) == hull.Ship.Length {
			seen.Sunk, hull.Wreck = true, 1
		}
		c.Ships[known.Ship] = seen
		c.Hulls = append(c.Hulls, hull)
	}
	return under
}

// markShots notes the last turn. It returns each cell that has a mark once, the
// shot ones from the oldest on and then marked water, and those that are known to
// have sunk a ship.
func (c *Chart) markShots(state game.State, ocean game.Seat) (cells []game.Cell, sinkers map[game.Cell]bool) {
	seen, sinkers := map[game.Cell]bool{}, map[game.Cell]bool{}
	for _, turn := range words.Turns(state.Shots) {
		if turn.Fire.Ocean != ocean {
			continue
		}
		c.Last = turn.Fire.Cells
		for _, cell := range turn.Fire.Cells {
			if !seen[cell] {
				cells = append(cells, cell)
			}
			seen[cell] = true
		}
		for _, sinking := range turn.Answer.Sunk {
			sinkers[sinking.Cell] = true
		}
	}
	for cell := range game.Cells(state.Rules.Size) {
		if !seen[cell] && state.Sides[ocean].Target.At(cell).Peg == game.Water {
			cells = append(cells, cell)
		}
	}
	return cells, sinkers
}

// corners lists the unshot cells that lie diagonally beside a hit. Where ships may
// not touch, those are water.
func corners(target game.Target) (cells []game.Cell) {
	size := target.Rules().Size
	for cell := range game.Cells(size) {
		hit := func(step game.Cell) bool {
			return cell.Plus(step).In(size) && target.At(cell.Plus(step)).Peg == game.Hit
		}
		if target.At(cell).Peg == game.Unshot && slices.ContainsFunc(diagonals, hit) {
			cells = append(cells, cell)
		}
	}
	return cells
}

var diagonals = []game.Cell{{Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1}}

// pegOf gives a cell its peg, with the ship's letter on another's ocean if the
// rules name ships.
func pegOf(cell game.Cell, mark game.Mark, rules game.Rules, own, ripples bool) board.Peg {
	peg := board.Peg{Cell: cell, Mark: markOf(mark.Peg, rules, own, ripples)}
	if peg.Mark == board.Hit && !own && mark.Ship != game.NoShip && rules.Naming != game.NameNever {
		peg.Letter = words.Ship(rules.Ships[mark.Ship].Kind, words.Letter)
	}
	return peg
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

// Find returns a hull as the chart has it: unseen if it does not.
func (c Chart) Find(hull board.Hull) board.Hull {
	if i := slices.IndexFunc(c.Hulls, func(h board.Hull) bool { return h.Place == hull.Place }); i >= 0 {
		return c.Hulls[i]
	}
	return board.Hull{}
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
	phase             game.Phase
}

// Of is [NewChart], remembered.
func (cs *Charts) Of(state game.State, ocean game.Seat, from Viewer) Chart {
	key := chartKey{len(state.Shots), ocean, from.Seat, from.Fleet.String(), text.InUse(), state.Sides[ocean].Revealed, from.Ripples, state.Phase}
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
