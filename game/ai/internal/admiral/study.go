package admiral

import (
	"math"

	"flotilla/game/ai/internal/census"
)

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
	// sureCling is from where keeping ships apart, or huddling them, is a habit and not chance.
	sureCling = 0.8
)

// warinessOf turns the trust that a trick may come into the share of the guard to keep.
func warinessOf(trust float64) float64 {
	const negligible = 0.15 // some trust always comes back, and would keep a trace of the guard up
	return min(max(trust/tricksterTrust-negligible, 0)/(1-negligible), 1)
}

// study works out what to expect of the enemy's next fleet, and how far to be on guard.
func (a *Admiral) study(habits Habits) {
	spots, fleets := spotsOf(a.Rules), habits.on(a.Rules.Size)
	weights, wariness, cling := census.AtRandom()[0].Weights, 1.0, studyCling(a.Rules, fleets)
	if len(fleets) > 0 {
		var trust []float64
		weights, trust = studyPlaces(a.Rules, spots, fleets)
		// A habit lowers the guard at once. Chance takes all the fleets that are kept,
		// because most players shuffle for a while before they try a trick.
		doubt := 1 - float64(len(fleets))/Remembered
		if math.Abs(cling) > sureCling {
			doubt = 0
		}
		wariness = warinessOf(trust[trickster] + doubt*trust[shuffler])
		if len(fleets) == 1 && wariness > 0 { // one fleet cannot tell chance from a habit, but a few shots can
			a.probing = 1 - warinessOf(trust[trickster])/wariness
		}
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
