package hunter

import (
	"math/rand/v2"

	"flotilla/game"
)

// tastes says how much each consideration counts in a shot.
type tastes struct {
	lattice  [game.MaxLength + 1]float64 // by the ship's length
	solitude float64
	thrift   float64 // how much of a miss is forgiven on a cell that the search wants
	patience float64 // the worth of the best cell to search, beside a sure hit
	finish   float64
}

var tastesBy = map[game.Naming]tastes{
	game.NameOnHit:    {[...]float64{2: 2.49, 0.8, 0.13, 0.13, 0.13}, 1.2, 0.97, 0.44, 0.03},
	game.NameWhenSunk: {[...]float64{2: 3.68, 1.79, 0.35, 0.35, 0.35}, 1.83, 0.87, 0.2, 0.12},
	game.NameNever:    {[...]float64{2: 2.05, 1.65, 0.29, 0.29, 0.29}, 1.57, 0.76, 0.21, 0.35},
}

// weigh works out Search, Worth and Top.
func (s *Survey) weigh() {
	const leastLoss = 0.05
	t, most := tastesBy[s.Target.Rules().Naming], 0.0
	for _, c := range s.Open {
		use := 0.0
		for _, q := range s.Hidden {
			bonus := float64(t.lattice[q.Length]*q.Favour(c)) + float64(t.solitude*q.Solitude(c))
			use += float64(min(q.Ships, 1) * q.Warmth(c) * (1 + bonus))
		}
		s.Search[c.Row][c.Col] = use
		most = max(most, use)
	}
	searching := min(s.HiddenShips(), 1)
	for _, c := range s.Open {
		search := &s.Search[c.Row][c.Col]
		if *search > 0 {
			*search = *search * searching / most
		}
		gain := s.Chase.At(c) + float64(t.finish*s.Finish.At(c))
		loss := max(1-float64(t.thrift**search), leastLoss)
		s.Worth[c.Row][c.Col] = gain/loss + float64(t.patience**search)
		if s.Worth.At(c) > s.Worth.At(s.Top) {
			s.Top = c
		}
	}
}

// Near is the share of the top worth at which a cell is as good. The leeway makes
// the hunts of one fleet differ, so that their mean is no quirk of one opening.
const Near = 0.99

// Choose draws one of the best cells, or any open one if it knows of no ship.
func (s *Survey) Choose(rng *rand.Rand) game.Cell { return anyOf(s.best(), rng) }

func (s *Survey) best() (cells []game.Cell) {
	for _, c := range s.Open {
		if s.Worth.At(c) >= Near*s.Worth.At(s.Top) {
			cells = append(cells, c)
		}
	}
	return cells
}

func anyOf(cells []game.Cell, rng *rand.Rand) game.Cell {
	return cells[rng.Uint64()%uint64(len(cells))]
}
