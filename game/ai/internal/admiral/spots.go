package admiral

import (
	"flotilla/game"
	"flotilla/game/ai/internal/census"
)

// ring returns how far a cell is from the border.
func ring(size int, c game.Cell) int { return min(c.Row, c.Col, size-1-c.Row, size-1-c.Col) }

// How a ship lies to the border.
const (
	alongBorder = iota
	endOnBorder
	inCorner
	nearBorder
	inside
)

func lookOf(size int, s census.Spot) int {
	bow, stern := s.Ends()
	last := size - 1
	onSide, onEnd := bow.Col == 0 || stern.Col == last, bow.Row == 0 || stern.Row == last
	switch {
	case onSide && onEnd:
		return inCorner
	case onSide && bow.Col == stern.Col, onEnd && bow.Row == stern.Row:
		return alongBorder
	case onSide || onEnd:
		return endOnBorder
	case min(ring(size, bow), ring(size, stern)) == 1:
		return nearBorder
	}
	return inside
}

// symmetries is the number of ways to turn or mirror a grid. The first leaves it alone.
const symmetries = 8

func turned(size int, s census.Spot, symmetry int) census.Spot {
	p := s.AsPlace()
	_, stern := s.Ends()
	if symmetry&1 != 0 {
		p.At.Row = size - 1 - stern.Row
	}
	if symmetry&2 != 0 {
		p.At.Col = size - 1 - stern.Col
	}
	if symmetry&4 != 0 {
		p = game.Place{At: game.Cell{Row: p.At.Col, Col: p.At.Row}, Vertical: !p.Vertical}
	}
	return census.SpotOf(p, s.Length())
}

func spotsOfFleet(rules game.Rules, fleet game.Fleet) []census.Spot {
	spots := make([]census.Spot, len(fleet))
	for ship, p := range fleet {
		spots[ship] = census.SpotOf(p, rules.Ships[ship].Length)
	}
	return spots
}

// fleetSpots lists, for each length in the fleet, its spots on the empty grid.
type fleetSpots [game.MaxLength + 1][]census.Spot

func spotsOf(rules game.Rules) (all fleetSpots) {
	for _, ship := range rules.Ships {
		all[ship.Length] = all[ship.Length][:0]
		for p := range rules.Places(ship.Length) {
			all[ship.Length] = append(all[ship.Length], census.SpotOf(p, ship.Length))
		}
	}
	return all
}

// weigh makes a table of weights that average 1 for each length.
func (f fleetSpots) weigh(weight func(census.Spot) float64) *census.Table {
	table := new(census.Table)
	for _, spots := range f {
		total := 0.0
		for _, s := range spots {
			table[s] = weight(s)
			total += table[s]
		}
		for _, s := range spots {
			table[s] *= float64(len(spots)) / total
		}
	}
	return table
}

func shortestLength(rules game.Rules) int {
	shortest := game.MaxLength
	for _, ship := range rules.Ships {
		shortest = min(shortest, ship.Length)
	}
	return shortest
}
