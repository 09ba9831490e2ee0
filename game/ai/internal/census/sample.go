package census

import (
	"math/rand/v2"
	"slices"

	"flotilla/game"
)

// sampler grows many partial fleets side by side, a ship at a time. When they
// become too many it keeps a random few, each weighted to stand for those dropped.
// Dead ends are thus replaced as they appear, which a crowded grid needs.
type sampler struct {
	*Census
	limit       int
	rng         *rand.Rand
	fleets, old []partial
	choices     [game.MaxShips]float64 // by group: how many places a ship has

	// While a step is taken:
	stride  float64 // the promise that one kept fleet stands for
	toNext  float64 // the promise to pass over before the next is kept
	overrun float64 // from that point to the end of its stride
}

// grow returns a sampler whose fleets explain the hits, and have hidden that many of
// their other ships. If it dies out, a far larger one has a second try.
func (c *Census) grow(limit, hide int) (s *sampler) {
	for _, limit := range []int{limit, 10 * limit} {
		s = c.newSampler(limit)
		s.explainHits()
		for range hide {
			s.step(s.hide)
		}
		if len(s.fleets) > 0 {
			break
		}
	}
	return s
}

// newSampler takes a fixed seed, so that the same answers give the same figures.
func (c *Census) newSampler(limit int) *sampler {
	s := &sampler{Census: c, limit: limit, rng: rand.New(rand.NewPCG(1, 1)), fleets: []partial{c.start}}
	for i, q := range c.groups {
		s.choices[i] = float64(1 + q.hitSpots + q.room.Count())
	}
	return s
}

// offer is called with the promise of each way to go on: its weight, times a guess
// at how well it will end. It returns a factor for the weight, or 0 to drop it.
type offer func(promise float64) float64

// step replaces each fleet by those that branch keeps. It runs branch twice: to
// size the choice up, and to choose.
func (c *sampler) step(branch func(*partial, offer)) {
	c.old, c.fleets = c.fleets, c.old[:0]
	ways, total := 0, 0.0
	measure := func(promise float64) float64 {
		ways++
		total += promise
		return 0
	}
	for i := range c.old {
		branch(&c.old[i], measure)
	}
	c.stride, c.toNext, c.overrun = 0, 0, 0
	if ways > c.limit {
		c.stride = total / float64(c.limit)
		c.nextStride()
	}
	choose := c.choose
	for i := range c.old {
		branch(&c.old[i], choose)
	}
}

// choose keeps one way from each stride of promise, and all that fill a stride.
func (c *sampler) choose(promise float64) float64 {
	if promise >= c.stride {
		return 1
	}
	factor := 0.0
	for c.toNext -= promise; c.toNext < 0; c.nextStride() {
		factor += c.stride / promise
	}
	return factor
}

func (c *sampler) nextStride() {
	into := c.stride * c.rng.Float64()
	c.toNext = c.toNext + c.overrun + into
	c.overrun = c.stride - into
}

func (c *sampler) keep(p partial, factor float64) {
	p.weight *= factor
	c.fleets = append(c.fleets, p)
}

// pass offers a fleet that has nothing to do in this step.
func (c *sampler) pass(p *partial, offer offer) {
	if factor := offer(p.weight * p.outlook); factor > 0 {
		c.keep(*p, factor)
	}
}

// hitOutlook is roughly how many times likelier a fleet is to fit for each hit
// that it covers already.
const hitOutlook = 6

// explainHits leaves in the sampler the ways to explain every hit.
func (c *sampler) explainHits() {
	outlooks := make([]float64, len(c.hitSpots))
	for i, b := range c.hitSpots {
		outlooks[i] = 1 / c.choices[b.group]
		for range b.hull.Shared(c.hits).Count() {
			outlooks[i] *= hitOutlook
		}
	}
	// The hits with the fewest hit spots go first, so that dead ends show early.
	fewest := func(a, b int) int { return len(c.through[a]) - len(c.through[b]) }
	for _, hit := range slices.SortedStableFunc(c.hits.All(), fewest) {
		if !c.anyBare(hit) {
			continue
		}
		c.step(func(p *partial, offer offer) {
			if p.claimed.Has(hit) {
				c.pass(p, offer)
			} else {
				c.cover(p, hit, outlooks, offer)
			}
		})
	}
	c.fleets = slices.DeleteFunc(c.fleets, func(p partial) bool { return !c.settled(&p) })
}

func (c *sampler) anyBare(hit int) bool {
	for i := range c.fleets {
		if !c.fleets[i].claimed.Has(hit) {
			return true
		}
	}
	return false
}

func (c *sampler) cover(p *partial, hit int, outlooks []float64, offer offer) {
	for _, i := range c.through[hit] {
		b := &c.hitSpots[i]
		if !p.admits(b) {
			continue
		}
		outlook := p.outlook * outlooks[i]
		if factor := offer(p.weight * float64(p.docked.at(b.group)) * outlook); factor > 0 {
			next := p.with(b)
			next.outlook = outlook
			c.keep(next, factor)
		}
	}
}

// hide places a fleet's longest docked ship on open water.
func (c *sampler) hide(p *partial, offer offer) {
	longest := -1
	for i, q := range c.groups {
		if p.docked.at(i) > 0 && (longest < 0 || q.length > c.groups[longest].length) {
			longest = i
		}
	}
	if longest < 0 {
		c.pass(p, offer)
		return
	}
	room, outlook := RoomIn(c.unshot.Without(p.claimed), c.groups[longest].length), p.outlook/c.choices[longest]
	for spot := range room.All() {
		if factor := offer(p.weight * outlook); factor > 0 {
			next := *p
			next.docked, next.outlook = p.docked-one(longest), outlook
			next.add(spot, spot.Claim(c.margin))
			c.keep(next, factor)
		}
	}
}

// Sample estimates the count from about that many whole fleets. It may find none
// where very few fit.
func (c *Census) Sample(fleets int) *Tally {
	s, tally := c.grow(fleets, len(c.rules.Ships)), new(Tally)
	for range tallyRounds {
		for i := range s.fleets {
			s.tallyAndMove(&s.fleets[i], tally)
		}
	}
	return tally
}

// tallyRounds is how often each fleet of a sample is tallied.
const tallyRounds = 4

// tallyAndMove tallies a whole fleet. A hidden ship is shared out over all the spots that
// the others leave it, and then moves to one of them. That takes most of the noise
// out of a sample.
func (c *sampler) tallyAndMove(p *partial, tally *Tally) {
	weight := p.weight / tallyRounds
	tally.Fleets += weight
	for i, spot := range p.spots[:p.placed] {
		if spot.Hull().Meets(c.hits) {
			tally.On[spot] += weight
			continue
		}
		open := c.unshot
		for j, other := range p.spots[:p.placed] {
			if j != i {
				open = open.Without(other.Claim(c.margin))
			}
		}
		room := RoomIn(open, spot.Length())
		share, skip := weight/float64(room.Count()), c.rng.IntN(room.Count())
		for free := range room.All() {
			tally.On[free] += share
			if skip == 0 {
				p.spots[i] = free
			}
			skip--
		}
	}
}
