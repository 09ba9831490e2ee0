package census

import (
	"iter"

	"flotilla/game"
	"flotilla/game/internal/bitboard"
)

// Spot is a place and a length in one number, so that it can index a [Table].
type Spot uint16

// Spots is one more than the highest spot.
const Spots = game.MaxLength * 2 * bitboard.Cells

// The directions of a ship.
const (
	across = iota
	down
)

func spotAt(length, direction, corner int) Spot {
	return Spot(((length-1)*2+direction)*bitboard.Cells + corner)
}

// SpotOf returns the spot of a ship of that length.
func SpotOf(p game.Place, length int) Spot {
	if p.Vertical && length > 1 {
		return spotAt(length, down, Index(p.At))
	}
	return spotAt(length, across, Index(p.At))
}

// AsPlace is the reverse of [SpotOf].
func (s Spot) AsPlace() game.Place {
	return game.Place{At: CellAt(s.corner()), Vertical: s.direction() == down}
}

// Ends returns the top left cell of the ship, and its last.
func (s Spot) Ends() (bow, stern game.Cell) {
	p := s.AsPlace()
	return p.At, p.Cell(s.Length() - 1)
}

// Length returns the length of the ship.
func (s Spot) Length() int { return int(s)/(2*bitboard.Cells) + 1 }

func (s Spot) direction() int { return int(s) / bitboard.Cells % 2 }
func (s Spot) corner() int    { return int(s) % bitboard.Cells }

// Cells yields the index of each cell of the ship.
func (s Spot) Cells() iter.Seq[int] {
	return func(yield func(int) bool) {
		cell, step := uint8(s), uint8(1+s.direction()*(bitboard.Width-1)) // a byte needs no bounds check
		for range s.Length() {
			if !yield(int(cell)) {
				return
			}
			cell += step
		}
	}
}

// Hull returns the cells of the ship.
func (s Spot) Hull() bitboard.Set { return s.Claim(0) }

// Claim returns the cells that the ship takes from all others: its hull, and a
// margin of water all round.
func (s Spot) Claim(margin int) bitboard.Set { return claims[margin][s] }

var claims [2][Spots]bitboard.Set

func init() {
	for margin := range claims {
		for s := range Spot(Spots) {
			bow, stern := s.Ends()
			claims[margin][s] = bitboard.Block(bow.Row-margin, bow.Col-margin, stern.Row+margin, stern.Col+margin)
		}
	}
}

// Index returns a cell's index in a bitboard.
func Index(c game.Cell) int { return c.Row*bitboard.Width + c.Col }

// CellAt is the reverse of [Index].
func CellAt(i int) game.Cell { return game.Cell{Row: i / bitboard.Width, Col: i % bitboard.Width} }

// SetOf returns the bitboard of some cells.
func SetOf(cells ...game.Cell) (set bitboard.Set) {
	for _, c := range cells {
		set = set.Union(bitboard.Block(c.Row, c.Col, c.Row, c.Col))
	}
	return set
}

// Room is where a ship of one length fits: its top left cells, by direction.
type Room struct {
	length  int
	corners [2]bitboard.Set
}

// RoomIn returns the room for a ship on open water.
func RoomIn(open bitboard.Set, length int) Room {
	r := Room{length: length}
	r.corners[across] = open.Corners(length, 1)
	if length > 1 { // a ship of one cell has only one direction
		r.corners[down] = open.Corners(1, length)
	}
	return r
}

// Count returns the number of spots.
func (r *Room) Count() int { return r.corners[across].Count() + r.corners[down].Count() }

// without returns the spots that are not in the other room.
func (r *Room) without(other Room) Room {
	for i := range r.corners {
		other.corners[i] = r.corners[i].Without(other.corners[i])
	}
	return other
}

// All yields every spot.
func (r *Room) All() iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		for direction := range r.corners {
			for corner := range r.corners[direction].All() {
				if !yield(spotAt(r.length, direction, corner)) {
					return
				}
			}
		}
	}
}
