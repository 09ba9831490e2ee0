package game

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// Place is where a ship lies: its top-left cell and its direction. No value
// describes a diagonal ship (C2).
type Place struct {
	At       Cell
	Vertical bool
}

// Docked is the place of a ship that is not on the grid yet.
var Docked = Place{At: NoCell}

// Cell returns the ship's i-th cell, counted from 0 at its top left.
func (p Place) Cell(i int) Cell {
	if p.Vertical {
		return Cell{p.At.Row + i, p.At.Col}
	}
	return Cell{p.At.Row, p.At.Col + i}
}

// Cells yields the cells of a ship of that length.
func (p Place) Cells(length int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i := range length {
			if !yield(p.Cell(i)) {
				return
			}
		}
	}
}

// Covers reports whether a ship of that length lies on c.
func (p Place) Covers(length int, c Cell) bool {
	end := p.Cell(length - 1)
	return c.Row >= p.At.Row && c.Row <= end.Row && c.Col >= p.At.Col && c.Col <= end.Col
}

func (p Place) hull(length int) cellSet { return block(p.At, p.Cell(length-1)) }

// halo is the hull and every cell that touches it.
func (p Place) halo(length int) cellSet {
	return block(p.At.Plus(Cell{-1, -1}), p.Cell(length-1).Plus(Cell{1, 1}))
}

// String gives the place as in "A1h" or "C3v", and "-" for [Docked].
func (p Place) String() string {
	switch {
	case p == Docked:
		return "-"
	case p.Vertical:
		return p.At.String() + "v"
	}
	return p.At.String() + "h"
}

// Fleet holds a place for each of [Rules.Ships], in the same order.
type Fleet []Place

// ParseFleet reads what [Fleet.String] writes. It does not judge the fleet.
func ParseFleet(text string) (Fleet, error) {
	var fleet Fleet
	for word := range strings.FieldsSeq(text) {
		if word == "-" {
			fleet = append(fleet, Docked)
			continue
		}
		cell, direction := word[:len(word)-1], word[len(word)-1]
		at, err := ParseCell(cell, MaxSize)
		if err != nil || direction != 'h' && direction != 'v' {
			return nil, fmt.Errorf("%q is not a ship's place, such as A1h or C3v", word)
		}
		fleet = append(fleet, Place{at, direction == 'v'})
	}
	return fleet, nil
}

// String gives the places in order, as in "A1h C3v H2h J9h".
func (f Fleet) String() string {
	words := make([]string, len(f))
	for i, p := range f {
		words[i] = p.String()
	}
	return strings.Join(words, " ")
}

// MarshalText writes the fleet as [Fleet.String] does.
func (f Fleet) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads the fleet as [ParseFleet] does.
func (f *Fleet) UnmarshalText(text []byte) (err error) {
	*f, err = ParseFleet(string(text))
	return err
}

// With returns a copy of the fleet with one ship moved.
func (f Fleet) With(ship int, p Place) Fleet {
	moved := slices.Clone(f)
	moved[ship] = p
	return moved
}

// EmptyFleet returns a fleet with every ship in the dock.
func (r Rules) EmptyFleet() Fleet { return slices.Repeat(Fleet{Docked}, len(r.Ships)) }

// Obstacle is why a ship cannot lie somewhere.
type Obstacle int

// The obstacles, in the order in which they are looked for.
const (
	OffGrid Obstacle = iota + 1
	Overlaps
	Touches
)

// PlaceError refuses a place for a ship.
type PlaceError struct {
	Obstacle Obstacle
	Ship     int
	Other    int // the ship in the way, or NoShip
}

func (e PlaceError) Error() string {
	switch e.Obstacle {
	case Overlaps:
		return fmt.Sprintf("ship %d overlaps ship %d", e.Ship+1, e.Other+1)
	case Touches:
		return fmt.Sprintf("ship %d touches ship %d", e.Ship+1, e.Other+1)
	default:
		return fmt.Sprintf("ship %d is off the grid", e.Ship+1)
	}
}

// ErrFleetSize refuses a fleet with too many or too few ships.
var ErrFleetSize = errors.New("the fleet has the wrong number of ships")

// CheckPlace returns a [PlaceError] unless the ship may move to p among the
// fleet's other ships (C2). The ship's own old place is no obstacle.
func (r Rules) CheckPlace(f Fleet, ship int, p Place) error {
	length := r.Ships[ship].Length
	if !p.At.In(r.Size) || !p.Cell(length-1).In(r.Size) {
		return PlaceError{OffGrid, ship, NoShip}
	}
	if other := r.shipOn(f, p.hull(length), ship); other != NoShip {
		return PlaceError{Overlaps, ship, other}
	}
	if r.Touch {
		return nil
	}
	if other := r.shipOn(f, p.halo(length), ship); other != NoShip {
		return PlaceError{Touches, ship, other}
	}
	return nil
}

// shipOn returns the first ship, other than except, on any of the cells.
func (r Rules) shipOn(f Fleet, cells cellSet, except int) int {
	for i, p := range f {
		if i != except && p != Docked && p.hull(r.Ships[i].Length).Meets(cells) {
			return i
		}
	}
	return NoShip
}

// CheckFleet returns nil for a whole and legal fleet. A ship in the dock is
// off the grid.
func (r Rules) CheckFleet(f Fleet) error {
	if ship := slices.Index(f, Docked); ship >= 0 {
		return PlaceError{OffGrid, ship, NoShip}
	}
	return r.CheckDraft(f)
}

// CheckDraft is [Rules.CheckFleet] for a fleet that may have ships in the dock.
func (r Rules) CheckDraft(f Fleet) error {
	if len(f) != len(r.Ships) {
		return ErrFleetSize
	}
	for ship, p := range f {
		if p == Docked {
			continue
		}
		if err := r.CheckPlace(f, ship, p); err != nil {
			return err
		}
	}
	return nil
}

// Places yields every place on the empty grid for a ship of that length.
func (r Rules) Places(length int) iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for c := range Cells(r.Size) {
			if c.Col+length <= r.Size && !yield(Place{c, false}) {
				return
			}
			if length > 1 && c.Row+length <= r.Size && !yield(Place{c, true}) {
				return
			}
		}
	}
}
