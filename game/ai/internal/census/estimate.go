package census

import "flotilla/game"

// Estimate is a count that takes microseconds, because it lets the hidden ships
// overlap each other. It follows about that many explanations of the hits, and
// weighs each fleet by the prior of its ships' spots, if there is one.
func (c *Census) Estimate(explanations int, prior *Table) *Tally {
	crowd := c.newCrowd(explanations, prior)
	crowd.explainHits()
	e := estimator{Census: c, prior: prior, tally: new(Tally)}
	for i, q := range c.squadrons {
		if q.mayHide {
			e.rooms[i] = RoomIn(c.unshot, q.length)
			e.masses[i] = e.mass(e.rooms[i])
		}
	}
	for i := range crowd.fleets {
		e.add(&crowd.fleets[i])
	}
	for i := range c.squadrons {
		e.credit(e.rooms[i], e.shares[i])
	}
	return e.tally
}

// estimator credits a hidden ship with its whole room once, at the end. Each
// explanation only takes back the few spots that it blocks.
type estimator struct {
	*Census
	prior *Table
	tally *Tally

	// By squadron:
	rooms  [game.MaxShips]Room
	masses [game.MaxShips]float64 // the prior of the whole room
	shares [game.MaxShips]float64 // what each spot of the room is owed
}

func (e *estimator) add(p *partial) {
	var blocked [game.MaxShips]Room
	var masses [game.MaxShips]float64
	fleets := p.weight
	for i, q := range e.squadrons {
		if p.docked.at(i) == 0 {
			continue
		}
		left := RoomIn(e.unshot.Without(p.claimed), q.length)
		if left.Count() < p.docked.at(i) {
			return
		}
		blocked[i] = e.rooms[i].without(left)
		masses[i] = e.masses[i] - e.mass(blocked[i])
		for range p.docked.at(i) {
			fleets *= masses[i]
		}
	}
	e.tally.add(p, fleets)
	for i := range e.squadrons {
		if docked := p.docked.at(i); docked > 0 {
			share := fleets * float64(docked) / masses[i]
			e.shares[i] += share
			e.credit(blocked[i], -share)
		}
	}
}

func (e *estimator) mass(r Room) (mass float64) {
	if e.prior == nil {
		return float64(r.Count())
	}
	for spot := range r.All() {
		mass += e.prior[spot]
	}
	return mass
}

func (e *estimator) credit(r Room, share float64) {
	for spot := range r.All() {
		e.tally.On[spot] += share * e.prior.of(spot)
	}
}
