package game

import "slices"

// Answer returns the seat's true answer to the shot that was called on its
// ocean (C4). It may be asked only while there is such a shot.
func (v View) Answer() Answer {
	return v.Sides[v.Seat].Target.answer(v.Seat, v.Fleet, v.Called.Cells)
}

// Against returns the record after a fleet has truly answered a shot at cells of
// the grid. It serves simulations, which need no match around the ocean.
func (t Target) Against(fleet Fleet, cells ...Cell) Target {
	return t.with(cells, t.answer(NoSeat, fleet, cells))
}

// With returns the record after an answer to a shot at cells of the grid, or
// [ErrImpossible] if a search proves that no fleet could have given it. That is
// stricter than a match, which leaves subtle lies to the audit.
func (t Target) With(cells []Cell, a Answer) (Target, error) {
	if err := t.checkAnswer(cells, a); err != nil {
		return t, err
	}
	next := t.with(cells, a)
	if fleet, certain := newFleetSearch(next).find(cellSet{}, proofBudget); fleet == nil && certain {
		return t, ErrImpossible
	}
	return next, nil
}

// answer says no more than the rules give away.
func (t Target) answer(seat Seat, fleet Fleet, cells []Cell) Answer {
	a := Answer{Seat: seat}
	hits := t.hits
	for _, c := range cells {
		ship := t.rules.shipOn(fleet, block(c, c), NoShip)
		reply := Reply{Hit: ship != NoShip, Ship: NoShip}
		if t.rules.Naming == NameOnHit {
			reply.Ship = ship
		}
		a.Replies = append(a.Replies, reply)
		if !reply.Hit || c.among(hits) {
			continue
		}
		c.addTo(&hits)
		if fleet[ship].hull(t.rules.Ships[ship].Length).Without(hits).Empty() {
			a.Sunk = append(a.Sunk, t.rules.sinking(ship, c))
		}
	}
	return a
}

// sinking is the announcement that a shot at c sank the ship.
func (r Rules) sinking(ship int, c Cell) Sinking {
	if r.Naming == NameNever {
		ship = NoShip
	}
	if !r.givesSinkingCell() {
		c = NoCell
	}
	return Sinking{ship, c}
}

func (a Answer) equal(b Answer) bool {
	return slices.Equal(a.Replies, b.Replies) && slices.Equal(a.Sunk, b.Sunk)
}

// checkAnswer refuses an answer that is impossible on its face. Which answers
// those are is part of the file format, because such an answer ends the match:
// a subtler lie is left to the audit.
func (t Target) checkAnswer(cells []Cell, a Answer) error {
	if !t.wellFormed(cells, a) || !t.with(cells, a).plausible() {
		return ErrImpossible
	}
	return nil
}

// wellFormed reports whether the answer says just what the rules ask for.
func (t Target) wellFormed(cells []Cell, a Answer) bool {
	names := func(ship int, named bool) bool {
		return named && ship >= 0 && ship < len(t.rules.Ships) || !named && ship == NoShip
	}
	if len(a.Replies) != len(cells) {
		return false
	}
	var newHits []Cell
	for i, reply := range a.Replies {
		old := t.At(cells[i]).Peg
		if !names(reply.Ship, reply.Hit && t.rules.Naming == NameOnHit) || old != Unshot && reply.Hit != (old == Hit) {
			return false
		}
		if reply.Hit && old == Unshot {
			newHits = append(newHits, cells[i])
		}
	}
	for _, s := range a.Sunk {
		// Each sinking uses up a new hit of its own, in the order called.
		at := slices.IndexFunc(newHits, func(c Cell) bool { return t.rules.sinking(s.Ship, c) == s })
		if at < 0 || !names(s.Ship, t.rules.Naming != NameNever) {
			return false
		}
		newHits = newHits[at+1:]
	}
	return true
}

// plausible reports whether the counts add up, each ship taken alone still has
// a place, and such places explain every hit and sinking.
func (t Target) plausible() bool {
	hidden := t.rules.shipCells() - t.hits.Count()
	if t.Afloat() < 0 || hidden < t.Afloat() || hidden > t.unshotCount() || t.Afloat() == 0 && hidden > 0 {
		return false
	}
	var explained cellSet
	unexplained := slices.Clone(t.wrecks)
	for ship := range t.rules.Ships {
		hasPlace := false
		for b := range t.candidates(ship) {
			hasPlace = true
			explained = explained.Union(b.hull)
			if b.sunkBy != 0 {
				unexplained = slices.DeleteFunc(unexplained, func(w wreck) bool { return w.shot == b.sunkBy })
			}
		}
		if !hasPlace {
			return false
		}
	}
	return t.hits.Without(explained).Empty() && len(unexplained) == 0
}
