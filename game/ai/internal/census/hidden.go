package census

import "flotilla/game/internal/bitboard"

// walk returns the number of ways to hide the ships from that depth on, and
// credits each spot that it tries.
func (c *counter) walk(open bitboard.Set, lengths []int, depth int) (ways int) {
	rest := lengths[depth:]
	switch {
	case len(rest) == 0:
		return 1
	case len(rest) == 1 && depth > 0:
		room := RoomIn(open, rest[0])
		return room.Count()
	case len(rest) == 2 && depth > 0:
		return pairs(open, rest[0], rest[1], c.margin)
	}
	room := RoomIn(open, rest[0])
	for spot := range room.All() {
		if depth > 0 || c.myTurn() {
			n := c.walk(open.Without(spot.Claim(c.margin)), lengths, depth+1)
			c.On[spot] += c.credit[depth] * float64(n)
			ways += n
		}
	}
	return ways
}

// pairs counts the ways to hide two ships: each anywhere, less the clashes.
func pairs(open bitboard.Set, first, second, margin int) int {
	a, b := RoomIn(open, first), RoomIn(open, second)
	n := a.Count() * b.Count()
	for i := range a.corners {
		for j := range b.corners {
			aw, ah := extent(first, i)
			bw, bh := extent(second, j)
			n -= clashes(a.corners[i], b.corners[j], aw+margin, ah+margin, bw+margin, bh+margin)
		}
	}
	return n
}

// clashes counts the pairs of blocks that overlap, given the corners and the size
// of each kind. It slides one kind over the other.
func clashes(a, b bitboard.Set, aw, ah, bw, bh int) int {
	n := clashesInRow(a, b, aw, bw)
	for lower := a; ah > 1; ah-- {
		lower = lower.On(bitboard.Width)
		n += clashesInRow(lower, b, aw, bw)
	}
	for ; bh > 1; bh-- {
		b = b.On(bitboard.Width)
		n += clashesInRow(a, b, aw, bw)
	}
	return n
}

func clashesInRow(a, b bitboard.Set, aw, bw int) int {
	n := a.Shared(b).Count()
	for moved := a; aw > 1; aw-- {
		moved = moved.On(1)
		n += moved.Shared(b).Count()
	}
	for ; bw > 1; bw-- {
		b = b.On(1)
		n += a.Shared(b).Count()
	}
	return n
}
