package main

import (
	"math/rand/v2"
	"slices"

	"flotilla/game"
	"flotilla/game/ai/internal/admiral"
	"flotilla/game/ai/internal/census"
)

// countingHunter is Hard's method with no liking among equals: the cell with the greatest
// sum of each ship's share of places. It has seen those fleets, and weighs each place
// by how often its ship lay there.
func countingHunter(rules game.Rules, seen []game.Fleet) hunter {
	weights := new(census.Table)
	for spot := range weights {
		weights[spot] = 1
	}
	for _, fleet := range seen {
		for ship, p := range fleet {
			weights[census.SpotOf(p, rules.Ships[ship].Length)]++
		}
	}
	return func(t game.Target) (best []game.Cell) {
		fleets := census.New(t)
		belief := fleets.Estimate(1000, []census.Style{{Share: 1, Weights: weights}})
		var heat census.Heat
		for _, g := range slices.Concat(belief.Wounded, belief.Hidden) {
			heat.Add(g.Spot, g.Chance)
		}
		most := 0.0
		for cell := range fleets.Unshot().All() {
			most = max(most, heat[cell])
		}
		for cell := range fleets.Unshot().All() {
			if heat[cell] > most-1e-9 {
				best = append(best, census.CellAt(cell))
			}
		}
		return best
	}
}

// watchedFleets is how many a counting hunter sees before it plays, if it learns.
const watchedFleets = 5000

func hidden(a *admiral.Admiral, n int, rng *rand.Rand) []game.Fleet {
	fleets := make([]game.Fleet, n)
	for i := range fleets {
		fleets[i], _ = a.Hide(rng) // a preset always fits
	}
	return fleets
}

// tuneHide moves the taste, round by round, towards the looks of the fleets that
// lasted long: against a counting hunter, and against one that has learned this taste. The
// learner counts for more as its shots fall towards a floor.
func tuneHide(rules game.Rules, fleets int, rng *rand.Rand) (tuned admiral.Taste) {
	const (
		rounds, rate = 32, 0.1
		settled      = 12   // the last rounds, whose mean is taken
		floor        = 41.2 // shots; a little more than counting takes on random fleets
		shrinkage    = 0.04 // draws the taste back, or a wiser watcher would profit
	)
	a, learnerWeight := admiral.New(rules, admiral.Habits{}), 0.5
	a.Taste = admiral.Taste{}
	for round := range rounds {
		plain, learner := countingHunter(rules, nil), countingHunter(rules, hidden(a, min(fleets, watchedFleets), rng))
		var looks []admiral.Looks
		var lasted []float64
		sample, slack := hidden(a, max(fleets/rounds, 1), rng), -floor
		for _, fleet := range sample {
			unaware := sink(rules, fleet, plain, rng, nil)
			aware := sink(rules, fleet, learner, rng, nil)
			looks = append(looks, a.LooksOf(fleet))
			lasted = append(lasted, (1-learnerWeight)*float64(unaware)+learnerWeight*float64(aware))
			slack += float64(aware) / float64(len(sample))
		}
		learnerWeight = min(max(0.45-slack/8, 0), 1) // for the next round
		for i := range a.Taste {
			covariance, variance := moments(looks, i, lasted)
			a.Taste[i] += rate * (covariance - shrinkage*a.Taste[i]) / (variance + shrinkage)
			if round >= rounds-settled {
				tuned[i] += a.Taste[i] / settled
			}
		}
	}
	return tuned
}

// moments returns how one of the looks varies with the shots, and by itself.
func moments(looks []admiral.Looks, i int, shots []float64) (covariance, variance float64) {
	n, meanLook, meanShots := float64(len(shots)), 0.0, 0.0
	for k := range shots {
		meanLook += looks[k][i] / n
		meanShots += shots[k] / n
	}
	for k := range shots {
		off := looks[k][i] - meanLook
		covariance += off * (shots[k] - meanShots) / n
		variance += off * off / n
	}
	return covariance, variance
}
