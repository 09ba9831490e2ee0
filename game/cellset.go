package game

import "flotilla/game/internal/bitboard"

type cellSet = bitboard.Set

// block is the set of all cells from one corner to the other.
func block(from, to Cell) cellSet { return bitboard.Block(from.Row, from.Col, to.Row, to.Col) }

// cellAt returns the cell of an index in a set.
func cellAt(i int) Cell { return Cell{i / bitboard.Width, i % bitboard.Width} }

func (c Cell) among(s cellSet) bool {
	return c.In(bitboard.Width) && s.Has(c.Row*bitboard.Width+c.Col)
}

// addTo puts the cell into a set.
func (c Cell) addTo(s *cellSet) { *s = s.Union(block(c, c)) }
