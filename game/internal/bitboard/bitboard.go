// Package bitboard is a set of cells in four machine words, for the rules and
// for the computer. It knows nothing of ships.
package bitboard

import (
	"iter"
	"math/bits"
)

// Width is the side of a set: the largest grid and one more row and column, for
// the water between ships. A cell's index is row × Width + column.
const (
	Width = 16
	Cells = Width * Width
)

// Set holds four rows in each word. The compiler keeps a struct in registers,
// and an array not.
type Set struct{ a, b, c, d uint64 }

// Tiled is the set that repeats one word's four rows.
func Tiled(word uint64) Set { return Set{word, word, word, word} }

// Block is the set of all cells from one corner to the other, clipped to the
// bitboard.
func Block(top, left, bottom, right int) Set {
	left = max(left, 0)
	right = min(right, Width-1)
	if left > right {
		return Set{}
	}
	columns := (uint64(1)<<(right+1) - 1<<left) * 0x0001_0001_0001_0001
	rows := rowsAbove[min(max(bottom+1, 0), Width)].Without(rowsAbove[min(max(top, 0), Width)])
	return rows.Shared(Tiled(columns))
}

var rowsAbove = func() (sets [Width + 1]Set) {
	var w [4]uint64
	for row := range Width {
		w[row/4] |= 0xFFFF << (row % 4 * Width)
		sets[row+1] = Set{w[0], w[1], w[2], w[3]}
	}
	return sets
}()

func (s Set) words() [4]uint64 { return [4]uint64{s.a, s.b, s.c, s.d} }

// Has reports whether the cell of that index is in the set.
func (s Set) Has(i int) bool { return s.words()[i>>6]&(1<<(i&63)) != 0 }

// Union returns the cells of either set.
func (s Set) Union(t Set) Set { return Set{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }

// Shared returns the cells of both sets.
func (s Set) Shared(t Set) Set { return Set{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }

// Without returns the cells of s that are not in t.
func (s Set) Without(t Set) Set { return Set{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d} }

// Meets reports whether the sets share a cell.
func (s Set) Meets(t Set) bool { return !s.Shared(t).Empty() }

// Empty reports whether the set has no cell.
func (s Set) Empty() bool { return s.a|s.b|s.c|s.d == 0 }

// Count returns the number of cells.
func (s Set) Count() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// First returns the lowest index in the set, or Cells if it is empty.
func (s Set) First() int {
	for i := range s.All() {
		return i
	}
	return Cells
}

// All yields the indexes in reading order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for w, word := range s.words() {
			for ; word != 0; word &= word - 1 {
				if !yield(w*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Back moves every cell n places back in reading order, for n below 64.
func (s Set) Back(n uint) Set {
	return Set{s.a>>n | s.b<<(64-n), s.b>>n | s.c<<(64-n), s.c>>n | s.d<<(64-n), s.d >> n}
}

// On is the reverse of Back.
func (s Set) On(n uint) Set {
	return Set{s.a << n, s.b<<n | s.a>>(64-n), s.c<<n | s.b>>(64-n), s.d<<n | s.c>>(64-n)}
}

// Corners returns the top left cell of every w × h block within the set. Where
// the set fills whole rows of the bitboard, it may return a few more.
func (s Set) Corners(w, h int) Set {
	for range w - 1 {
		s = s.Shared(s.Back(1))
	}
	for range h - 1 {
		s = s.Shared(s.Back(Width))
	}
	return s
}

// Coverable returns every cell of the blocks that [Set.Corners] finds.
func (s Set) Coverable(w, h int) Set {
	s = s.Corners(w, h)
	for range w - 1 {
		s = s.Union(s.On(1))
	}
	for range h - 1 {
		s = s.Union(s.On(Width))
	}
	return s
}
