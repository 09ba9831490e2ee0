package game

import "slices"

// Peg is what is known of one cell.
type Peg int

// The pegs.
const (
	Unshot Peg = iota
	Miss
	Hit
	Water // beside a sunk ship; it counts as shot
)

// Mark is the public record of one cell.
type Mark struct {
	Peg  Peg
	Ship int // the ship that a hit named, or NoShip
}

// Target is the public record of one ocean: every answer given for it, in
// order. It is the same for all who fire there (L6).
type Target struct {
	rules               Rules
	misses, hits, water cellSet
	wounds              []wound // oldest first
	wrecks              []wreck
	shots               int
}

// wound is a hit. Its order matters, since a plain hit also says that the ship
// did not sink then.
type wound struct {
	cell Cell
	ship int
	shot int
}

// wreck is a sinking, and the shot that brought it.
type wreck struct {
	Sinking
	shot int
}

// NewTarget returns the record of an ocean that nobody has fired at.
func NewTarget(r Rules) Target { return Target{rules: r} }

// Rules returns the rules under which the answers were given.
func (t Target) Rules() Rules { return t.rules }

// At returns what is known of a cell.
func (t Target) At(c Cell) Mark {
	switch {
	case c.among(t.hits):
		i := slices.IndexFunc(t.wounds, func(w wound) bool { return w.cell == c })
		return Mark{Hit, t.wounds[i].ship}
	case c.among(t.misses):
		return Mark{Miss, NoShip}
	case c.among(t.water):
		return Mark{Water, NoShip}
	}
	return Mark{Unshot, NoShip}
}

// AnyUnshot reports whether any of the cells is still open. A shot with none is
// refused at no cost (C5), and one open cell is enough for a triple (T4).
func (t Target) AnyUnshot(cells ...Cell) bool {
	shot := t.shotCells()
	return slices.ContainsFunc(cells, func(c Cell) bool { return !c.among(shot) })
}

// Afloat counts the ships not yet sunk.
func (t Target) Afloat() int { return len(t.rules.Ships) - len(t.wrecks) }

// Sunk reports whether an answer has named the ship as sunk.
func (t Target) Sunk(ship int) bool {
	return ship != NoShip && slices.ContainsFunc(t.wrecks, func(w wreck) bool { return w.Ship == ship })
}

// Hits counts the hits that named the ship.
func (t Target) Hits(ship int) int {
	n := 0
	for _, w := range t.wounds {
		if w.ship == ship {
			n++
		}
	}
	return n
}

// Sinkings lists, oldest first, the hits that may have sunk each ship: the one
// that did, or all that a triple made (T3).
func (t Target) Sinkings() [][]Cell {
	sinkings := make([][]Cell, len(t.wrecks))
	for i, wreck := range t.wrecks {
		for _, w := range t.wounds {
			if w.shot == wreck.shot && (wreck.Cell == NoCell || wreck.Cell == w.cell) {
				sinkings[i] = append(sinkings[i], w.cell)
			}
		}
	}
	return sinkings
}

func (t Target) shotCells() cellSet { return t.hits.Union(t.misses).Union(t.water) }

func (t Target) unshotCount() int { return t.rules.Size*t.rules.Size - t.shotCells().Count() }

// with returns the record after a well-formed answer.
func (t Target) with(cells []Cell, a Answer) Target {
	t.shots++
	for i, c := range cells {
		switch reply := a.Replies[i]; {
		case c.among(t.shotCells()): // a triple may cover old cells (T4)
		case reply.Hit:
			c.addTo(&t.hits)
			t.wounds = append(slices.Clip(t.wounds), wound{c, reply.Ship, t.shots})
		default:
			c.addTo(&t.misses)
		}
	}
	for _, sinking := range a.Sunk {
		t.wrecks = append(slices.Clip(t.wrecks), wreck{sinking, t.shots})
		if t.rules.MarkWater {
			t.water = t.water.Union(t.around(sinking.Cell).Without(t.shotCells()))
		}
	}
	return t
}

// around returns the cells on and beside the sunk ship at c. Water is marked
// only where ships keep apart, so the unbroken run of hits is the ship.
func (t Target) around(c Cell) cellSet {
	reach := func(step Cell) Cell {
		end := c
		for end.Plus(step).among(t.hits) {
			end = end.Plus(step)
		}
		return end
	}
	last := t.rules.Size - 1
	return block(
		Cell{reach(Cell{-1, 0}).Row - 1, reach(Cell{0, -1}).Col - 1},
		Cell{min(reach(Cell{1, 0}).Row+1, last), min(reach(Cell{0, 1}).Col+1, last)},
	)
}
