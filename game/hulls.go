package game

import "slices"

// Hull is a ship whose place is known.
type Hull struct {
	Ship  int // where ships are not named, any ship of the right length
	Place Place
}

// Hulls lists the sunk ships for which the answers leave exactly one place (C7).
// It finds one fleet that agrees with every answer, and keeps each of its wrecks
// that no other such fleet does without.
func (t Target) Hulls() (hulls []Hull) {
	if len(t.wrecks) == 0 {
		return nil
	}
	search := newFleetSearch(t)
	witness, _ := search.find(cellSet{}, 5*searchBudget)
	for ship, b := range witness {
		if b.sunkBy == 0 {
			continue
		}
		if other, certain := search.find(b.hull, searchBudget); other == nil && certain {
			hulls = append(hulls, Hull{ship, b.place})
		}
	}
	return hulls
}

// searchBudget bounds the candidates that one search looks at, for ten unnamed ships
// in a huddle. Running out only leaves a hull undrawn.
const searchBudget = 100_000

// proofBudget is the same for the proof that an answer is false. Running out
// lets the answer stand.
const proofBudget = 200 * searchBudget

// fleetSearch looks for a whole fleet that agrees with every answer.
type fleetSearch struct {
	target   Target
	afloat   [][]candidate // by ship: its candidates with no hit on them
	covering [][]option    // by wound: the ways to explain it
	twin     []int         // by ship: the nearest earlier one with the same candidates, or NoShip

	chosen []*candidate // by ship; nil for one not yet placed
	avoid  cellSet
	budget int
}

type option struct {
	ship int
	*candidate
}

func newFleetSearch(t Target) *fleetSearch {
	ships := len(t.rules.Ships)
	s := &fleetSearch{target: t, afloat: make([][]candidate, ships), covering: make([][]option, len(t.wounds)), twin: make([]int, ships)}
	all := make([][]candidate, ships)
	for ship := range ships {
		all[ship], s.twin[ship] = slices.Collect(t.candidates(ship)), NoShip
		for earlier := range ship {
			if slices.Equal(all[earlier], all[ship]) {
				s.twin[ship] = earlier
			}
		}
		for i := range all[ship] {
			s.addOption(option{ship, &all[ship][i]})
		}
	}
	return s
}

func (s *fleetSearch) addOption(o option) {
	if !o.hull.Meets(s.target.hits) {
		s.afloat[o.ship] = append(s.afloat[o.ship], *o.candidate)
		return
	}
	for i, w := range s.target.wounds {
		if w.cell.among(o.hull) {
			s.covering[i] = append(s.covering[i], o)
		}
	}
}

// find returns a fleet in which no ship has exactly the cells to avoid. With a
// nil fleet, certain tells a proof from a search that ran out of budget.
func (s *fleetSearch) find(avoid cellSet, budget int) (fleet []*candidate, certain bool) {
	s.chosen, s.avoid, s.budget = make([]*candidate, len(s.afloat)), avoid, budget
	if s.coverHits(cellSet{}) {
		return s.chosen, true
	}
	return nil, s.budget >= 0
}

// tryOption reports whether a ship can take a candidate now, and spends one step of
// the budget. Of twins only the first that is still to be placed is tried, since the
// next would repeat the search.
func (s *fleetSearch) tryOption(o option, claimed cellSet) bool {
	s.budget--
	twin := s.twin[o.ship]
	return s.chosen[o.ship] == nil && (twin == NoShip || s.chosen[twin] != nil) && !o.hull.Meets(claimed) && o.hull != s.avoid
}

// coverHits puts a ship on each hit, always on the one with the fewest ways left.
func (s *fleetSearch) coverHits(claimed cellSet) bool {
	hardest, fewest := -1, 0
	for i, w := range s.target.wounds {
		if w.cell.among(claimed) {
			continue
		}
		ways := 0
		for _, o := range s.covering[i] {
			if s.tryOption(o, claimed) {
				ways++
			}
		}
		if hardest < 0 || ways < fewest {
			hardest, fewest = i, ways
		}
	}
	if hardest < 0 {
		return s.sinkingsMatch() && s.placeUnhit(0, claimed)
	}
	for _, o := range s.covering[hardest] {
		if s.budget >= 0 && s.tryOption(o, claimed) {
			s.chosen[o.ship] = o.candidate
			if s.coverHits(claimed.Union(o.claim)) {
				return true
			}
			s.chosen[o.ship] = nil
		}
	}
	return false
}

// placeUnhit finds room for the ships, from that one on, that no shot has touched.
func (s *fleetSearch) placeUnhit(ship int, claimed cellSet) bool {
	if ship == len(s.chosen) {
		return true
	}
	if s.chosen[ship] != nil {
		return s.placeUnhit(ship+1, claimed)
	}
	for i := range s.afloat[ship] {
		if b := &s.afloat[ship][i]; s.budget >= 0 && s.tryOption(option{ship, b}, claimed) {
			s.chosen[ship] = b
			if s.placeUnhit(ship+1, claimed.Union(b.claim)) {
				return true
			}
			s.chosen[ship] = nil
		}
	}
	return false
}

// sinkingsMatch reports whether each shot sinks as many of the chosen ships as
// its answer announced, and each of the others has a candidate at all.
func (s *fleetSearch) sinkingsMatch() bool {
	var sunk []int
	for ship, b := range s.chosen {
		if b == nil && len(s.afloat[ship]) == 0 {
			return false
		}
		if b != nil && b.sunkBy != 0 {
			sunk = append(sunk, b.sunkBy)
		}
	}
	slices.Sort(sunk)
	return slices.EqualFunc(sunk, s.target.wrecks, func(shot int, w wreck) bool { return shot == w.shot })
}
