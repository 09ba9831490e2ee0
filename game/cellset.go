package game

import "math/bits"

// cellSet is a bitboard of 16 × 16 cells: the largest grid and one more row
// and column, which packing needs for the water between ships.
type cellSet [4]uint64

const setWidth = 16

func (s *cellSet) add(c Cell) {
	i := c.Row*setWidth + c.Col
	s[i/64] |= 1 << (i % 64)
}

// block is the set of all cells from one corner to the other, clipped to the
// bitboard.
func block(from, to Cell) cellSet {
	var s cellSet
	left, right := max(from.Col, 0), min(to.Col, setWidth-1)
	if left > right {
		return s
	}
	columns := uint64(1)<<(right+1) - 1<<left
	for row := max(from.Row, 0); row <= min(to.Row, setWidth-1); row++ {
		s[row/4] |= columns << (row % 4 * setWidth)
	}
	return s
}

func (s cellSet) has(c Cell) bool {
	i := c.Row*setWidth + c.Col
	return c.In(setWidth) && s[i/64]&(1<<(i%64)) != 0
}

func (s cellSet) union(t cellSet) cellSet {
	return cellSet{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3]}
}

func (s cellSet) without(t cellSet) cellSet {
	return cellSet{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3]}
}

func (s cellSet) meets(t cellSet) bool {
	return s[0]&t[0]|s[1]&t[1]|s[2]&t[2]|s[3]&t[3] != 0
}

func (s cellSet) empty() bool { return s[0]|s[1]|s[2]|s[3] == 0 }

func (s cellSet) count() int {
	n := 0
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// first returns the set's first cell in reading order, or NoCell.
func (s cellSet) first() Cell {
	for w, word := range s {
		if word != 0 {
			i := w*64 + bits.TrailingZeros64(word)
			return Cell{i / setWidth, i % setWidth}
		}
	}
	return NoCell
}
