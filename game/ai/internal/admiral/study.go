package admiral

import "flotilla/game/ai/internal/census"

const (
	// edgeShare is the fleets that hug the edges, beside all others. It costs little
	// to be wrong: the answers soon tell the two apart.
	edgeShare = 0.08
	// salvoEdgeShare takes its place under salvos. Every ship that lasts fires there, so
	// hugging the edges pays even if it does not make the hunt longer.
	salvoEdgeShare = 0.3
	// edgeWeight is how many times likelier such a ship is for each cell on the border.
	edgeWeight = 1.7
	// teamWariness is how much of the guard is kept among teams. It is for finding the last
	// ship, while there a hit on any ship counts.
	teamWariness = 0.5
)

// study works out what to expect of the enemy's next fleet, and how far to be on guard.
func (a *Admiral) study(habits Habits) {
	spots, fleets := spotsOf(a.Rules), habits.Seen.on(a.Rules.Size)
	weights, wariness := spots.weigh(func(census.Spot) float64 { return 1 }), 1.0
	if len(fleets) > 0 {
		weights, wariness = studyPlaces(a.Rules, spots, fleets)
	}
	edges := spots.weigh(func(s census.Spot) float64 {
		weight := 1.0
		for cell := range s.Cells() {
			if ring(a.Rules.Size, census.CellAt(cell)) == 0 {
				weight *= edgeWeight
			}
		}
		return weight
	})
	cling := studyCling(a.Rules, fleets)
	// Someone who is known would have shown a liking for the edges by now.
	hugging := edgeShare * (1 + wariness) / 2
	if aimOf(a.Rules) == EveryShip {
		hugging += (salvoEdgeShare - edgeShare) * wariness
	}
	a.Styles = []census.Style{{Share: 1, Weights: weights, Cling: cling}, {Share: hugging, Weights: edges, Cling: cling}}
	a.repeats = studyRepeats(a.Rules, fleets)
	if aimOf(a.Rules) == Unhit {
		wariness *= teamWariness
	}
	a.Guard = tuned().guard.times(wariness)
}
