package census

import (
	"sync"

	"flotilla/game"
	"flotilla/game/internal/bitboard"
)

// Style is one way in which fleets may have been placed.
type Style struct {
	Share   float64 // of all fleets, before the first shot
	Weights *Table  // how much likelier than at random a ship is on each spot
	// Cling is what a ship's weight gains where it touches another: 1 doubles it,
	// and it stays above -1.
	Cling float64
}

// AtRandom is the one style of fleets that are placed at random. It must not be changed.
var AtRandom = sync.OnceValue(func() []Style {
	weights := new(Table)
	for spot := range weights {
		weights[spot] = 1
	}
	return []Style{{Share: 1, Weights: weights}}
})

// Guess is the chance that a ship lies on a spot.
type Guess struct {
	Spot
	Chance float64
}

// Belief is where the ships afloat may lie. It is empty if no fleet was found.
type Belief struct {
	Wounded []Guess // on a hit
	Hidden  []Guess // on open water, with those of one length together
}

// Estimate is a count that takes microseconds, because it lets the hidden ships
// overlap each other. It follows about that many explanations of the hits. A
// style or a repeat gains on the others as far as it fits the answers better.
func (c *Census) Estimate(explanations int, styles []Style, repeats ...Repeat) Belief {
	sample := c.grow(explanations, 0)
	var tally Tally
	for _, style := range styles {
		e := estimator{Census: c, Style: style}
		e.count(sample.fleets, &tally)
	}
	c.countRepeats(repeats, &tally)
	if tally.Fleets == 0 {
		return Belief{}
	}
	// Ships of one length may share a spot, which is listed once.
	take := func(guesses []Guess, spot Spot) []Guess {
		const rounding = 1e-12
		chance := tally.On[spot] / tally.Fleets
		tally.On[spot] = 0
		if chance < rounding {
			return guesses
		}
		return append(guesses, Guess{spot, chance})
	}
	belief := Belief{Hidden: make([]Guess, 0, len(c.groups)*c.unshot.Count())}
	for _, b := range c.hitSpots {
		if b.sinks == 0 {
			belief.Wounded = take(belief.Wounded, b.Spot)
		}
	}
	for i := range c.groups {
		for spot := range c.groups[i].room.All() {
			belief.Hidden = take(belief.Hidden, spot)
		}
	}
	return belief
}

// estimator counts under one style. It credits a hidden ship with its whole room
// once, at the end, and each explanation takes back the few spots that it blocks.
type estimator struct {
	*Census
	Style

	// By group:
	masses  [game.MaxShips]float64 // the weight of the whole room
	shares  [game.MaxShips]float64 // what each spot of the room is owed
	blocked [game.MaxShips]Room    // by the explanation at hand
	beside  [game.MaxShips]Room    // not blocked, and touching one of its ships
	left    [game.MaxShips]float64 // the weight that is not blocked
}

func (e *estimator) count(explanations []partial, tally *Tally) {
	for i := range e.groups {
		e.masses[i] = e.mass(&e.groups[i].room)
	}
	for i := range explanations {
		e.add(&explanations[i], tally)
	}
	for i := range e.groups {
		e.credit(&e.groups[i].room, e.shares[i], tally)
	}
}

func (e *estimator) add(p *partial, tally *Tally) {
	fleets := e.Share * p.weight
	for _, spot := range p.spots[:p.placed] {
		fleets *= e.Weights[spot]
	}
	var halos bitboard.Set
	if e.Cling != 0 {
		for i, spot := range p.spots[:p.placed] {
			for _, other := range p.spots[:i] {
				if spot.Claim(1).Meets(other.Hull()) {
					fleets *= 1 + e.Cling
				}
			}
			halos = halos.Union(spot.Claim(1))
		}
	}
	for i := range e.groups {
		q := &e.groups[i]
		if p.docked.at(i) == 0 {
			continue
		}
		left := RoomIn(e.unshot.Without(p.claimed), q.length)
		if left.Count() < p.docked.at(i) {
			return
		}
		e.blocked[i] = q.room.without(left)
		e.left[i] = e.masses[i] - e.mass(&e.blocked[i])
		if e.Cling != 0 {
			e.beside[i] = left.without(RoomIn(e.unshot.Without(halos), q.length))
			e.left[i] += e.Cling * e.mass(&e.beside[i])
		}
		for range p.docked.at(i) {
			fleets *= e.left[i]
		}
	}
	tally.add(p, fleets)
	for i := range e.groups {
		if docked := p.docked.at(i); docked > 0 {
			share := fleets * float64(docked) / e.left[i]
			e.shares[i] += share
			e.credit(&e.blocked[i], -share, tally)
			e.credit(&e.beside[i], e.Cling*share, tally)
		}
	}
}

func (e *estimator) mass(r *Room) (mass float64) {
	for spot := range r.All() {
		mass += e.Weights[spot]
	}
	return mass
}

func (e *estimator) credit(r *Room, share float64, tally *Tally) {
	for spot := range r.All() {
		tally.On[spot] += share * e.Weights[spot]
	}
}
