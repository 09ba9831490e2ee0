package game

import "iter"

// candidate is a place for one ship that agrees with every answer, if the other
// ships are left out of account.
type candidate struct {
	place  Place
	hull   cellSet
	claim  cellSet // where no other ship can then be
	sunkBy int     // the shot that sank the ship there, or 0
}

// Places lists where the ship can lie, going by the answers and leaving the
// other ships out of account. Its true place is always among them.
func (t Target) Places(ship int) []Place {
	var places []Place
	for b := range t.candidates(ship) {
		places = append(places, b.place)
	}
	return places
}

func (t Target) candidates(ship int) iter.Seq[candidate] {
	length := t.rules.Ships[ship].Length
	open, own := t.roomFor(ship)
	afloat := !t.Sunk(ship)
	return func(yield func(candidate) bool) {
		for p := range placesOn(open, length) {
			b, agrees := candidate{place: p, hull: p.hull(length)}, afloat
			if !own.Without(b.hull).Empty() {
				continue
			}
			b.claim = t.rules.claim(p, length)
			if b.hull.Meets(t.hits) {
				b.sunkBy, agrees = t.sinkingShot(ship, b.hull)
			}
			if agrees && !b.claim.Without(b.hull).Meets(t.hits) && !yield(b) {
				return
			}
		}
	}
}

// roomFor returns the cells that a ship may lie on, and those that it must.
func (t Target) roomFor(ship int) (open, own cellSet) {
	open = block(Cell{}, Cell{t.rules.Size - 1, t.rules.Size - 1}).Without(t.misses.Union(t.water))
	if t.Sunk(ship) {
		open = t.hits
	}
	reach := Cell{t.rules.Ships[ship].Length - 1, t.rules.Ships[ship].Length - 1}
	for _, w := range t.wounds {
		switch w.ship {
		case ship:
			w.cell.addTo(&own)
			open = open.Shared(block(w.cell.Minus(reach), w.cell.Plus(reach)))
		case NoShip:
		default:
			open = open.Without(block(w.cell, w.cell))
		}
	}
	return open, own
}

// placesOn yields the places within a set, in the order of [Rules.Places].
func placesOn(open cellSet, length int) iter.Seq[Place] {
	across, down := open.Corners(length, 1), open.Corners(1, length)
	return func(yield func(Place) bool) {
		for i := range across.Union(down).All() {
			c := cellAt(i)
			if across.Has(i) && !yield(Place{c, false}) || length > 1 && down.Has(i) && !yield(Place{c, true}) {
				return
			}
		}
	}
}

// sinkingShot returns the shot that would have sunk a ship on those cells, or 0, and
// whether the announced sinkings agree with that.
func (t Target) sinkingShot(ship int, hull cellSet) (sunkBy int, agrees bool) {
	var last wound
	if hull.Without(t.hits).Empty() {
		for _, w := range t.wounds {
			if w.cell.among(hull) {
				last = w
			}
		}
	}
	announced := false
	for _, w := range t.wrecks {
		switch {
		case w.shot == last.shot && w.Sinking == t.rules.sinking(ship, last.cell):
			announced = true
		case w.Ship == ship || w.Cell.among(hull):
			return 0, false
		}
	}
	return last.shot, announced == (last.shot != 0)
}
