package game

import (
	"iter"
	"slices"
)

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
	barred := t.misses.union(t.water)
	var own cellSet
	for _, w := range t.wounds {
		switch w.ship {
		case ship:
			own.add(w.cell)
		case NoShip:
		default:
			barred.add(w.cell)
		}
	}
	length := t.rules.Ships[ship].Length
	return func(yield func(berth) bool) {
		for p := range t.rules.Places(length) {
			hull := p.hull(length)
			if hull.meets(barred) || !own.without(hull).empty() {
				continue
			}
			claim := hull
			if !t.rules.Touch {
				claim = p.halo(length)
			}
			sunkBy, agrees := t.fate(ship, hull)
			if agrees && !claim.without(hull).meets(t.hits) && !yield(berth{p, hull, claim, sunkBy}) {
				return
			}
		}
	}
}

// fate returns the shot that would have sunk a ship on those cells, or 0, and
// whether the announced sinkings agree with that.
func (t Target) fate(ship int, hull cellSet) (sunkBy int, agrees bool) {
	var last wound
	if hull.without(t.hits).empty() {
		for _, w := range t.wounds {
			if hull.has(w.cell) {
				last = w
			}
		}
	}
	announced := false
	for _, w := range t.wrecks {
		switch {
		case w.shot == last.shot && w.Sinking == t.rules.sinking(ship, last.cell):
			announced = true
		case w.Ship == ship || hull.has(w.Cell):
			return 0, false
		}
	}
	return last.shot, announced == (last.shot != 0)
}

// Hull is a ship whose place is known.
type Hull struct {
	Ship  int // where ships are not named, any ship of the right length
	Place Place
}

// Hulls lists the sunk ships for which the answers leave exactly one place (C7).
func (t Target) Hulls() []Hull {
	if len(t.wrecks) == 0 {
		return nil
	}
	search := fleetSearch{target: t}
	for ship := range t.rules.Ships {
		search.berths = append(search.berths, slices.Collect(t.berths(ship)))
	}
	witness, _ := search.find(cellSet{})
	var hulls []Hull
	for ship, b := range witness {
		if b.sunkBy == 0 {
			continue
		}
		if other, certain := search.find(b.hull); other == nil && certain {
			hulls = append(hulls, Hull{ship, b.place})
		}
	}
	return hulls
}

// searchBudget bounds the work on ten unnamed ships. Running out only leaves a
// hull undrawn.
const searchBudget = 20_000

// fleetSearch looks for a whole fleet that agrees with every answer.
type fleetSearch struct {
	target Target
	berths [][]berth // by ship
	chosen []berth   // by ship; an empty hull is a ship not yet placed
	avoid  cellSet
	steps  int
}

// find returns a fleet in which no ship has exactly the cells to avoid. With a
// nil fleet, certain tells a proof from a search that ran out of budget.
func (s *fleetSearch) find(avoid cellSet) (fleet []berth, certain bool) {
	s.chosen, s.avoid, s.steps = make([]berth, len(s.berths)), avoid, 0
	if s.extend(cellSet{}) {
		return s.chosen, true
	}
	return nil, s.steps <= searchBudget
}

// extend places one more ship: on the first hit that no ship explains yet, and
// once there is none, anywhere.
func (s *fleetSearch) extend(claimed cellSet) bool {
	if s.steps++; s.steps > searchBudget {
		return false
	}
	hit := s.target.hits.without(claimed).first()
	if hit == NoCell && !s.sinkingsMatch() {
		return false
	}
	for ship := range s.berths {
		if !s.chosen[ship].hull.empty() || s.hasWaitingTwin(ship) {
			continue
		}
		for _, b := range s.berths[ship] {
			if b.hull == s.avoid || b.hull.meets(claimed) || hit != NoCell && !b.hull.has(hit) {
				continue
			}
			s.chosen[ship] = b
			if s.extend(claimed.union(b.claim)) {
				return true
			}
		}
		s.chosen[ship] = berth{}
		if hit == NoCell {
			return false
		}
	}
	return hit == NoCell
}

// hasWaitingTwin reports whether an earlier ship, not yet placed, has the very
// same berths, so that trying this one too would only repeat the search.
func (s *fleetSearch) hasWaitingTwin(ship int) bool {
	for twin := range ship {
		if s.chosen[twin].hull.empty() && slices.Equal(s.berths[twin], s.berths[ship]) {
			return true
		}
	}
	return false
}

// sinkingsMatch reports whether each shot sinks as many of the chosen ships as
// its answer announced.
func (s *fleetSearch) sinkingsMatch() bool {
	var sunk []int
	for _, b := range s.chosen {
		if b.sunkBy != 0 {
			sunk = append(sunk, b.sunkBy)
		}
	}
	slices.Sort(sunk)
	return slices.EqualFunc(sunk, s.target.wrecks, func(shot int, w wreck) bool { return shot == w.shot })
}
