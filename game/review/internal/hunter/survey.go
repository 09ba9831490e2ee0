// Package hunter is the yardstick of a review: the best hunter known for fleets
// that were placed at random. It plays as Admiral did in release 1, without the
// guard against edges, and stays so when Admiral changes, or par would move.
//
// Every machine must get the same shots from it. So each product that may be added
// to something is wrapped in float64, which forbids a fused multiply-add, and the
// functions of package math are left alone.
package hunter

import (
	"flotilla/game"
	"flotilla/game/ai"
)

// Grid holds a number for each cell, by row and column.
type Grid [game.MaxSize][game.MaxSize]float64

// At returns a cell's number, and 0 off the grid.
func (g *Grid) At(c game.Cell) float64 {
	if !c.In(game.MaxSize) {
		return 0
	}
	return g[c.Row][c.Col]
}

// under returns the rows and columns of a berth, each as from and up to.
func under(b *ai.Berth) (top, bottom, left, right int) {
	at := b.Place.At
	if b.Place.Vertical {
		return at.Row, at.Row + b.Length, at.Col, at.Col + 1
	}
	return at.Row, at.Row + 1, at.Col, at.Col + b.Length
}

func (g *Grid) spread(b *ai.Berth, amount float64) {
	top, bottom, left, right := under(b)
	for row := top; row < bottom; row++ {
		for col := left; col < right; col++ {
			g[row][col] += amount
		}
	}
}

func (g *Grid) gather(b *ai.Berth) (sum float64) {
	top, bottom, left, right := under(b)
	for row := top; row < bottom; row++ {
		for col := left; col < right; col++ {
			sum += g[row][col]
		}
	}
	return sum
}

// Survey is what the hunter makes of one ocean.
type Survey struct {
	Target  game.Target
	Open    []game.Cell // not yet shot, in reading order
	Wounded []ai.Berth  // where the ships that are hit and afloat may lie
	Hidden  []*Class    // the ships that are not hit yet, shortest first

	Chase  Grid // the chance that a wounded ship lies on the cell
	Finish Grid // the chance that a shot there sinks a wounded ship
	Search Grid // the cell's use in finding the hidden ships, from 0 to 1
	Worth  Grid // as the next shot; 0 where no ship can lie
	Top    game.Cell
}

// Read surveys an ocean. Top is the cell of most worth, or [game.NoCell] if no
// fleet was found that fits the answers and has a ship afloat.
func Read(t game.Target) *Survey {
	size := t.Rules().Size
	s := &Survey{Target: t, Open: make([]game.Cell, 0, size*size), Top: game.NoCell}
	var open Grid
	for c := range game.Cells(size) {
		if t.At(c).Peg == game.Unshot {
			s.Open = append(s.Open, c)
			open[c.Row][c.Col] = 1
		}
	}
	berths := ai.Berths(t)
	var classes [game.MaxLength + 1]*Class
	for i := range berths {
		b := &berths[i]
		if b.Hit {
			s.addWounded(b, &open)
			continue
		}
		if classes[b.Length] == nil {
			classes[b.Length] = &Class{Length: b.Length}
		}
		classes[b.Length].add(b)
	}
	for i := range berths {
		if b := &berths[i]; !b.Hit {
			classes[b.Length].addCompany(b)
		}
	}
	for _, class := range classes {
		if class != nil {
			class.weighLattices(s.Open)
			s.Hidden = append(s.Hidden, class)
		}
	}
	s.weigh()
	return s
}

func (s *Survey) addWounded(b *ai.Berth, open *Grid) {
	s.Wounded = append(s.Wounded, *b)
	s.Chase.spread(b, b.Chance)
	if open.gather(b) == 1 {
		s.Finish.spread(b, b.Chance)
	}
}

// Chance estimates the chance that a shot at an open cell hits.
func (s *Survey) Chance(c game.Cell) float64 {
	chance := s.Chase.At(c)
	for _, class := range s.Hidden {
		chance += class.Heat.At(c)
	}
	return min(chance, 1)
}

// HiddenShips returns how many ships to expect that have not been hit.
func (s *Survey) HiddenShips() (ships float64) {
	for _, class := range s.Hidden {
		ships += class.Ships
	}
	return ships
}
