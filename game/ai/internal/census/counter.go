package census

import (
	"slices"

	"flotilla/game"
	"flotilla/game/internal/bitboard"
)

// counter is one goroutine's share of a count: of the workers, each takes the first
// hidden ship's spots in turn.
type counter struct {
	*Census
	Tally
	turn, workers int
	credit        [game.MaxShips]float64 // by depth: what a way to finish adds to that ship's spot

	pairings [game.MaxLength + 1][game.MaxLength + 1]*pairing // by lengths, made when first needed
	pair     *pairing                                         // of the last two ships, if there are three or more
	left     [game.MaxShips][]uint64                          // by depth: the bits of that pairing
}

func (c *counter) takeTurn() bool {
	c.turn++
	return c.turn%c.workers == 0
}

// count adds the fleets that complete one explanation of the hits. Only a ship
// that is walked learns its share, so each pass walks lengths that are still owed.
func (c *counter) count(p partial) {
	var buffers [3][game.MaxShips]int
	lengths := c.hidden(&p, buffers[0][:0])
	if len(lengths) == 0 && c.takeTurn() {
		c.add(&p, p.weight)
	}
	owed := slices.Compact(append(buffers[1][:0], lengths...))
	for first := true; len(owed) > 0; first = false {
		paid := owed[:min(len(owed), walked(len(lengths)))]
		order := append(buffers[2][:0], paid...)
		clear(c.credit[:])
		for i, length := range lengths {
			depth := slices.Index(paid, length)
			if depth >= 0 {
				c.credit[depth] += p.weight
			}
			if depth < 0 || i > 0 && lengths[i-1] == length {
				order = append(order, length)
			}
		}
		c.pairUp(&p, order)
		ways := c.walk(c.unshot.Without(p.claimed), order, 0)
		if first {
			c.add(&p, p.weight*float64(ways))
		}
		owed = owed[len(paid):]
	}
}

// pairUp readies the pairing of the last two ships, among those of p.
func (c *counter) pairUp(p *partial, lengths []int) {
	if len(lengths) < 3 {
		return
	}
	first, second := lengths[len(lengths)-2], lengths[len(lengths)-1]
	if c.pairings[first][second] == nil {
		c.pairings[first][second] = newPairing(c.unshot, first, second, c.margin)
	}
	c.pair = c.pairings[first][second]
	c.left[0] = append(c.left[0][:0], c.pair.all...)
	for _, spot := range p.spots[:p.placed] {
		c.left[0] = c.pair.place(c.left[0], c.left[0], spot)
	}
}

// walk returns the number of ways to hide the ships from that depth on, and
// credits each spot that it tries.
func (c *counter) walk(open bitboard.Set, lengths []int, depth int) (ways int) {
	room := RoomIn(open, lengths[depth])
	for spot := range room.All() {
		if depth == 0 && !c.takeTurn() {
			continue
		}
		var n int
		switch after := lengths[depth+1:]; len(after) {
		case 0:
			n = 1
		case 1:
			last := RoomIn(open.Without(spot.Claim(c.margin)), after[0])
			n = last.Count()
		case 2:
			n = c.pair.ways(c.left[depth], spot)
		default:
			c.left[depth+1] = c.pair.place(c.left[depth+1], c.left[depth], spot)
			n = c.walk(open.Without(spot.Claim(c.margin)), lengths, depth+1)
		}
		c.On[spot] += c.credit[depth] * float64(n)
		ways += n
	}
	return ways
}
