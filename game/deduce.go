package game

import "iter"

// berth is a place for one ship that agrees with every answer, if the other
// ships are left out of account.
type berth struct {
	place  Place
	hull   cellSet
	claim  cellSet // where no other ship can then be
	sunkBy int     // the shot that sank the ship there, or 0
}

// Places lists where the ship can lie, going by the answers and leaving the
// other ships out of account. Its true place is always among them.
func (t Target) Places(ship int) []Place {
	var places []Place
	for b := range t.berths(ship) {
		places = append(places, b.place)
	}
	return places
}

func (t Target) berths(ship int) iter.Seq[berth] {
	barred := t.misses.Union(t.water)
	var own cellSet
	for _, w := range t.wounds {
		switch w.ship {
		case ship:
			w.cell.addTo(&own)
		case NoShip:
		default:
			w.cell.addTo(&barred)
		}
	}
	length := t.rules.Ships[ship].Length
	return func(yield func(berth) bool) {
		for p := range t.rules.Places(length) {
			hull := p.hull(length)
			if hull.Meets(barred) || !own.Without(hull).Empty() {
				continue
			}
			claim := t.rules.claim(p, length)
			sunkBy, agrees := t.fate(ship, hull)
			if agrees && !claim.Without(hull).Meets(t.hits) && !yield(berth{p, hull, claim, sunkBy}) {
				return
			}
		}
	}
}

// fate returns the shot that would have sunk a ship on those cells, or 0, and
// whether the announced sinkings agree with that.
func (t Target) fate(ship int, hull cellSet) (sunkBy int, agrees bool) {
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
