// Package census counts the fleets that fit the answers given for one ocean:
// exactly, by sampling, or by a quick estimate. It chooses no shots.
//
// Every method splits a fleet in two. The ships that have been hit must explain
// every hit, and there are few ways to do so. The others are hidden: they lie
// anywhere on the open water that is left, which is plain geometry.
package census

import (
	"slices"

	"flotilla/game"
	"flotilla/game/internal/bitboard"
)

// Census is the answers of one ocean, laid out for counting.
type Census struct {
	rules        game.Rules
	margin       int // of water between ships
	hits, unshot bitboard.Set
	groups       []shipGroup
	hitSpots     []hitSpot
	through      [bitboard.Cells][]uint16 // by hit: the hit spots on it
	start        partial
}

// shipGroup is the ships that no answer tells apart.
type shipGroup struct {
	length   int
	mayHide  bool // no answer has named it
	room     Room // where it may hide
	hitSpots int
}

// hitSpot is a place on at least one hit that agrees with every answer.
type hitSpot struct {
	Spot
	hull, claim bitboard.Set
	group       int
	sinks       counters // the sinking that it accounts for, if any
}

// counters is sixteen numbers of four bits.
type counters uint64

func one(i int) counters        { return 1 << (4 * i) }
func (c counters) at(i int) int { return int(c >> (4 * i) & 15) }

// partial is a fleet of which some ships have been placed.
type partial struct {
	claimed bitboard.Set
	docked  counters // by group
	sinks   counters // by sinking: the ships that have yet to go down there
	weight  float64  // how many fleets it stands for
	outlook float64  // for sampling: a guess at how well it will end, beside others
	placed  int
	spots   [game.MaxShips]Spot
}

// New lays out a record.
func New(t game.Target) *Census {
	c := &Census{rules: t.Rules(), start: partial{weight: 1, outlook: 1}}
	if !c.rules.Touch {
		c.margin = 1
	}
	for cell := range game.Cells(c.rules.Size) {
		switch t.At(cell).Peg {
		case game.Unshot:
			c.unshot = c.unshot.Union(SetOf(cell))
		case game.Hit:
			c.hits = c.hits.Union(SetOf(cell))
		case game.Miss, game.Water:
		}
	}
	var sinkings []bitboard.Set
	for _, cells := range t.Sinkings() {
		if set := SetOf(cells...); !slices.Contains(sinkings, set) { // one triple may sink several
			sinkings = append(sinkings, set)
		}
		c.start.sinks += one(len(sinkings) - 1)
	}
	for ship, s := range c.rules.Ships {
		mayHide := t.Hits(ship) == 0 && !t.Sunk(ship)
		i := slices.IndexFunc(c.groups, func(q shipGroup) bool { return mayHide && q.mayHide && q.length == s.Length })
		if i < 0 {
			i = len(c.groups)
			c.groups = append(c.groups, shipGroup{length: s.Length, mayHide: mayHide})
			if mayHide {
				c.groups[i].room = RoomIn(c.unshot, s.Length)
			}
			if !c.hits.Empty() && (!mayHide || c.rules.Naming != game.NameOnHit) {
				c.addHitSpots(i, t.Places(ship), sinkings)
			}
		}
		c.start.docked += one(i)
	}
	return c
}

// addHitSpots keeps those of a group's places that lie on a hit.
func (c *Census) addHitSpots(group int, places []game.Place, sinkings []bitboard.Set) {
	for _, p := range places {
		spot := SpotOf(p, c.groups[group].length)
		if !spot.Hull().Meets(c.hits) {
			continue
		}
		b := hitSpot{Spot: spot, hull: spot.Hull(), claim: spot.Claim(c.margin), group: group}
		for i, sinking := range sinkings {
			if b.hull.Meets(sinking) && !b.hull.Meets(c.unshot) {
				b.sinks = one(i) // the last one that it meets
			}
		}
		for hit := range b.hull.Shared(c.hits).All() {
			c.through[hit] = append(c.through[hit], uint16(len(c.hitSpots)))
		}
		c.hitSpots = append(c.hitSpots, b)
		c.groups[group].hitSpots++
	}
}

// Unshot returns the cells that have no peg.
func (c *Census) Unshot() bitboard.Set { return c.unshot }

// Hits returns the cells that have been hit.
func (c *Census) Hits() bitboard.Set { return c.hits }

// admits reports whether a docked ship can take the hit spot.
func (p *partial) admits(b *hitSpot) bool {
	return p.docked.at(b.group) > 0 && !b.hull.Meets(p.claimed) && (b.sinks == 0 || p.sinks&(15*b.sinks) != 0)
}

// with puts any one of a group's docked ships on a hit spot.
func (p partial) with(b *hitSpot) partial {
	p.weight *= float64(p.docked.at(b.group))
	p.docked -= one(b.group)
	p.sinks -= b.sinks
	p.add(b.Spot, b.claim)
	return p
}

func (p *partial) add(spot Spot, claim bitboard.Set) {
	p.claimed = p.claimed.Union(claim)
	p.spots[p.placed] = spot
	p.placed++
}

// settled reports whether a partial fleet that covers every hit also accounts
// for every sinking and every ship that was named.
func (c *Census) settled(p *partial) bool {
	for i, q := range c.groups {
		if !q.mayHide && p.docked.at(i) > 0 {
			return false
		}
	}
	return p.sinks == 0
}

// hidden appends the lengths of the docked ships, longest first.
func (c *Census) hidden(p *partial, lengths []int) []int {
	for i, q := range c.groups {
		for range p.docked.at(i) {
			lengths = append(lengths, q.length)
		}
	}
	slices.Sort(lengths)
	slices.Reverse(lengths)
	return lengths
}
