package game

import "math/bits"

// cellSet is a bitboard of 16 × 16 cells: the largest grid and one more row and
// column, which packing needs for the water between ships. Each word holds four
// rows. The compiler keeps a struct in registers, and an array not.
type cellSet struct{ a, b, c, d uint64 }

const setWidth = 16

func setOf(w [4]uint64) cellSet { return cellSet{w[0], w[1], w[2], w[3]} }

func (s cellSet) words() [4]uint64 { return [4]uint64{s.a, s.b, s.c, s.d} }

// block is the set of all cells from one corner to the other, clipped to the
// bitboard.
func block(from, to Cell) cellSet {
	left, right := max(from.Col, 0), min(to.Col, setWidth-1)
	if left > right {
		return cellSet{}
	}
	columns := (uint64(1)<<(right+1) - 1<<left) * 0x0001_0001_0001_0001
	rows := rowsAbove[min(max(to.Row+1, 0), setWidth)].without(rowsAbove[min(max(from.Row, 0), setWidth)])
	return rows.shared(cellSet{columns, columns, columns, columns})
}

var rowsAbove = func() (sets [setWidth + 1]cellSet) {
	var words [4]uint64
	for row := range setWidth {
		words[row/4] |= 0xFFFF << (row % 4 * setWidth)
		sets[row+1] = setOf(words)
	}
	return sets
}()

func (s *cellSet) add(c Cell) { *s = s.union(block(c, c)) }

func (s cellSet) has(c Cell) bool {
	i := c.Row*setWidth + c.Col
	return c.In(setWidth) && s.words()[i/64]&(1<<(i%64)) != 0
}

func (s cellSet) union(t cellSet) cellSet { return cellSet{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }
func (s cellSet) shared(t cellSet) cellSet {
	return cellSet{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d}
}
func (s cellSet) without(t cellSet) cellSet {
	return cellSet{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d}
}
func (s cellSet) meets(t cellSet) bool { return !s.shared(t).empty() }
func (s cellSet) empty() bool          { return s.a|s.b|s.c|s.d == 0 }

func (s cellSet) count() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// first returns the set's first cell in reading order, or NoCell.
func (s cellSet) first() Cell {
	for w, word := range s.words() {
		if word != 0 {
			i := w*64 + bits.TrailingZeros64(word)
			return Cell{i / setWidth, i % setWidth}
		}
	}
	return NoCell
}

// back moves every cell n places back in reading order, for n below 64.
func (s cellSet) back(n uint) cellSet {
	return cellSet{s.a>>n | s.b<<(64-n), s.b>>n | s.c<<(64-n), s.c>>n | s.d<<(64-n), s.d >> n}
}

// on is the reverse of back.
func (s cellSet) on(n uint) cellSet {
	return cellSet{s.a << n, s.b<<n | s.a>>(64-n), s.c<<n | s.b>>(64-n), s.d<<n | s.c>>(64-n)}
}

// coverable returns the cells that some w × h block within the set covers. Where
// the set fills whole rows of the bitboard, it may return a few more.
func (s cellSet) coverable(w, h int) cellSet {
	for range w - 1 {
		s = s.shared(s.back(1))
	}
	for range h - 1 {
		s = s.shared(s.back(setWidth))
	}
	for range w - 1 {
		s = s.union(s.on(1))
	}
	for range h - 1 {
		s = s.union(s.on(setWidth))
	}
	return s
}
