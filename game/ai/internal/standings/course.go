package standings

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"flotilla/game"
)

// course is one way in which the rest of the match may go for one ocean, counted in
// the shots that are fired at it.
type course struct {
	ships    [game.MaxShips]ship // those afloat, in the order in which they are found
	total    int                 // of those
	searched float32             // shots so far that looked for a new ship
	found    int                 // ships[:found] have been hit
	sunk     int                 // ships[:sunk] have been sunk
	lost     int                 // ships sunk before the course began
}

type ship struct {
	foundAt float32 // how many shots of searching it takes
	toSink  float32 // how many more once it is found
}

// How long things take, as seen in hunts by counting.
const (
	sweepShots  = 1.15 // a whole sweep for one ship, over (room / length) ^ sweepPower
	sweepPower  = 0.85
	chaseMisses = 3 // at most, for one ship
)

func drawCourse(t *Team, rng *rand.Rand) course {
	c := course{total: t.Afloat, lost: t.Sunk}
	var hidden []ship
	// One number rounds every length's share, so the total is never off by a whole ship.
	rounding := rng.Float64()
	for length, h := range t.Hidden {
		for rounding += h.Ships; rounding >= 1 && len(hidden) < c.total; rounding-- {
			sweep := sweepShots * math.Pow(float64(h.Room)/float64(length), sweepPower)
			hidden = append(hidden, ship{float32(sweep * rng.Float64()), float32(length-1) + chaseMisses*rng.Float32()})
		}
	}
	slices.SortFunc(hidden, func(a, b ship) int { return cmp.Compare(a.foundAt, b.foundAt) })
	c.found = c.total - len(hidden)
	for i := range c.found {
		c.ships[i].toSink = float32(t.CellsToSink)/float32(c.found) + chaseMisses/2.0*rng.Float32()
	}
	copy(c.ships[c.found:], hidden)
	return c
}

func (c *course) afloat() int   { return c.total - c.sunk }
func (c *course) hit() int      { return c.lost + c.found }
func (c *course) wounded() bool { return c.found > c.sunk }

// shoot chases a wounded ship if there is one, unless the shot scouts for another.
func (c *course) shoot(scout bool) {
	if c.found < c.total && (scout || !c.wounded()) {
		c.searched++
		if c.searched >= c.ships[c.found].foundAt {
			c.found++
		}
		return
	}
	c.ships[c.sunk].toSink--
	if c.ships[c.sunk].toSink <= 0 {
		c.sunk++
	}
}
