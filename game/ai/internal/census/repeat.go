package census

import (
	"slices"

	"flotilla/game/internal/bitboard"
)

// Repeat is one whole fleet that may come again.
type Repeat struct {
	share float64
	spots []Spot
	hulls bitboard.Set
}

// NewRepeat gives a fleet a share of all fleets, as a [Style] has one.
func NewRepeat(spots []Spot, share float64) Repeat {
	r := Repeat{share: share, spots: spots}
	for _, spot := range spots {
		r.hulls = r.hulls.Union(spot.Hull())
	}
	return r
}

// countRepeats adds those that fit the answers, each with the weight that a style of
// the same share had before the first shot.
func (c *Census) countRepeats(repeats []Repeat, tally *Tally) {
	if len(repeats) == 0 {
		return
	}
	grid, fleets := bitboard.Block(0, 0, c.rules.Size-1, c.rules.Size-1), 1.0
	for _, ship := range c.rules.Ships {
		room := RoomIn(grid, ship.Length)
		fleets *= float64(room.Count())
	}
	for i := range repeats {
		if r := &repeats[i]; r.hulls.Without(c.unshot) == c.hits && c.fits(r.spots) {
			tally.Fleets += r.share * fleets
			for _, spot := range r.spots {
				tally.On[spot] += r.share * fleets
			}
		}
	}
}

// fits reports whether a fleet that lies on every hit and on no miss also agrees
// with the names and the sinkings.
func (c *Census) fits(spots []Spot) bool {
	p := c.start
	for _, spot := range spots {
		if !spot.Hull().Meets(c.hits) {
			continue
		}
		i := slices.IndexFunc(c.hitSpots, func(b hitSpot) bool { return b.Spot == spot && p.admits(&b) })
		if i < 0 {
			return false
		}
		p = p.with(&c.hitSpots[i])
	}
	return c.settled(&p)
}
