package census

import (
	"runtime"
	"sync"

	"flotilla/game"
)

// The limits of counting, in steps of about a nanosecond.
const (
	exactWork    = 450e6 // enough for five ships on a 10 × 10 grid
	parallelWork = 2e6   // less is not worth a second goroutine
	hitSpotWork  = 10
	spotWork     = 10
)

// Count counts every fleet, or returns nil where that would take too long.
func (c *Census) Count() *Tally {
	work := c.work()
	if work > exactWork {
		return nil
	}
	counters := make([]counter, min(runtime.GOMAXPROCS(0), 1+int(work/parallelWork)))
	var running sync.WaitGroup
	for i := range counters {
		counters[i] = counter{Census: c, turn: i, workers: len(counters)}
		running.Go(func() { c.explain(&c.start, new(float64), counters[i].count) })
	}
	running.Wait()
	// Whole numbers add up exactly, so the number of cores changes nothing.
	total := new(Tally)
	for i := range counters {
		total.Fleets += counters[i].Fleets
		for spot, fleets := range &counters[i].On {
			total.On[spot] += fleets
		}
	}
	return total
}

// CountsWithin reports whether [Census.Count] would take no more than so many steps,
// and a tenth of them to explain the hits. That tenth is what it costs to ask.
func (c *Census) CountsWithin(steps float64) bool {
	spent := exactWork - steps/10 // so that explain gives up early
	c.explain(&c.start, &spent, func(partial) {})
	return spent <= exactWork && c.work() <= steps
}

// explain visits every way to put ships on the hits that p leaves bare. It adds
// its own steps to work, and gives up once that is too much.
func (c *Census) explain(p *partial, work *float64, visit func(partial)) {
	bare := c.hits.Without(p.claimed)
	if bare.Empty() {
		if c.settled(p) {
			visit(*p)
		}
		return
	}
	for _, i := range c.through[bare.First()] {
		*work += hitSpotWork
		if *work <= exactWork && p.admits(&c.hitSpots[i]) {
			next := p.with(&c.hitSpots[i])
			c.explain(&next, work, visit)
		}
	}
}

// work foretells what counting would cost.
func (c *Census) work() (work float64) {
	var buffer [game.MaxShips]int
	c.explain(&c.start, &work, func(p partial) {
		lengths, open := c.hidden(&p, buffer[:0]), c.unshot.Without(p.claimed)
		steps := float64(spotWork * len(lengths))
		if len(lengths) > 2 {
			steps = 2 * c.pairWork(lengths[len(lengths)-2], lengths[len(lengths)-1])
		}
		for _, length := range lengths[:walked(len(lengths))] {
			room := RoomIn(open, length)
			steps *= float64(max(room.Count(), 1))
		}
		work += steps
	})
	return work
}

// pairWork is about the number of words in a pairing.
func (c *Census) pairWork(first, second int) float64 {
	return spotWork + float64(c.unshot.Count()*(first+2*c.margin)*(second+2*c.margin))/32
}

// walked is how many of the hidden ships are tried spot by spot. The last two
// are counted at a stroke.
func walked(ships int) int { return max(ships-2, min(ships, 1)) }
