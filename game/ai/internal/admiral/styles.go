package admiral

import (
	"flotilla/game"
	"flotilla/game/ai/internal/census"
)

const (
	// edgeShare is the fleets that hug the edges, beside those placed at random. It
	// costs little to be wrong: the answers soon tell the two apart.
	edgeShare = 0.08
	// edgeWeight is how many times likelier such a ship is for each cell on the border.
	edgeWeight = 1.7
	// evenMatches is how many it takes for habits to count as much as chance does.
	evenMatches = 4
)

// styles lists the ways in which the enemy may have placed.
func styles(rules game.Rules, habits Habits) []census.Style {
	spots := spotsOf(rules)
	edges := spots.weigh(func(s census.Spot) float64 {
		weight := 1.0
		for cell := range s.Cells() {
			if ring(rules.Size, census.CellAt(cell)) == 0 {
				weight *= edgeWeight
			}
		}
		return weight
	})
	all := []census.Style{{Share: 1, Weights: spots.even()}, {Share: edgeShare, Weights: edges}}
	if learned := habits.learn(rules, spots); learned != nil {
		all = append(all, census.Style{Share: float64(habits.Matches) / evenMatches, Weights: learned})
	}
	return all
}

// ring returns how far a cell is from the border.
func ring(size int, c game.Cell) int { return min(c.Row, c.Col, size-1-c.Row, size-1-c.Col) }

// fleetSpots lists, for each ship, its spots on the empty grid.
type fleetSpots [][]census.Spot

func spotsOf(rules game.Rules) fleetSpots {
	all := make(fleetSpots, len(rules.Ships))
	for i, ship := range rules.Ships {
		for p := range rules.Places(ship.Length) {
			all[i] = append(all[i], census.SpotOf(p, ship.Length))
		}
	}
	return all
}

// weigh makes a table of weights that average 1 for each ship.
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

func (f fleetSpots) even() *census.Table { return f.weigh(func(census.Spot) float64 { return 1 }) }

// heat returns how many ships to expect on each cell.
func (f fleetSpots) heat(weights *census.Table) (heat census.Heat) {
	for _, spots := range f {
		for _, s := range spots {
			heat.Add(s, weights[s]/float64(len(spots)))
		}
	}
	return heat
}
