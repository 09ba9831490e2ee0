package main

import (
	"math/rand/v2"
	"slices"

	"flotilla/game"
	"flotilla/game/ai/internal/admiral"
	"flotilla/game/ai/internal/census"
)

// countingHunter is Hard's method with no liking among equals: the cell with the greatest
// sum of each ship's share of places.
func countingHunter(styles []census.Style) hunter {
	return func(t game.Target) (best []game.Cell) {
		fleets := census.New(t)
		belief := fleets.Estimate(300, styles)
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

func plainCounting() hunter { return countingHunter(census.AtRandom()) }

// knowingHunter is Admiral's hunter for random fleets, told how the other one hides.
func knowingHunter(hider *admiral.Admiral, rng *rand.Rand) hunter {
	a := unguarded(hider.Rules)
	a.Styles = hider.OwnStyles()
	return asHunter(a, rng)
}

func hidden(a *admiral.Admiral, rng *rand.Rand) game.Fleet {
	fleet, _ := a.Hide(rng) // a preset always fits
	return fleet
}

// hiding is what a fleet is hidden for in one kind of game.
type hiding struct {
	preset string
	// lasted rates a hunt, given the shots at which ships were first hit and at which
	// they sank, earliest first.
	lasted func(found, sunk []float64) float64
	// How much the hunter that knows the taste counts, and Admiral's own for
	// strangers. Plain counting has the rest.
	knowing, guarded float64
	effort           float64 // the share of the fleets that it is tuned on
	// strength scales the result. Above 1 it gives up some of the lead over the knowing
	// hunter for more over the others.
	strength float64
}

var hidings = map[admiral.Aim]hiding{
	admiral.LastShip:  {"classic", func(_, sunk []float64) float64 { return sunk[len(sunk)-1] }, 0.53, 0, 1, 1.25},
	admiral.EveryShip: {"salvo", func(_, sunk []float64) float64 { return mean(sunk) }, 0.25, 0.5, 0.25, 1},
	admiral.Unhit:     {"lamps", func(found, _ []float64) float64 { return mean(found[len(found)-2:]) }, 0.35, 0, 0.125, 1},
}

func mean(numbers []float64) (sum float64) {
	for _, n := range numbers {
		sum += n / float64(len(numbers))
	}
	return sum
}

// rate has a hunter sink a fleet.
func (h hiding) rate(rules game.Rules, fleet game.Fleet, hunter hunter, rng *rand.Rand) float64 {
	var found, sunk []float64
	shots, hits := 0.0, make([]int, len(fleet))
	sink(rules, fleet, hunter, rng, func(_ game.Target, _ game.Fleet, c game.Cell) {
		shots++
		for ship, p := range fleet {
			if !p.Covers(rules.Ships[ship].Length, c) {
				continue
			}
			hits[ship]++
			if hits[ship] == 1 {
				found = append(found, shots)
			}
			if hits[ship] == rules.Ships[ship].Length {
				sunk = append(sunk, shots)
			}
		}
	})
	return h.lasted(found, sunk)
}

// tuneHide moves the taste, round by round, towards the looks of the fleets that lasted
// long. The knowing hunter is told each new taste, which keeps it from going far.
func tuneHide(h hiding, fleets int, rng *rand.Rand) (tuned admiral.Taste) {
	const (
		rounds, rate = 32, 0.1
		settled      = 16   // the last rounds, whose mean is taken
		shrinkage    = 0.04 // steadies the looks that few fleets have
	)
	rules, _ := game.PresetNamed(h.preset)
	a := admiral.New(rules, admiral.Habits{})
	a.Taste = admiral.Taste{}
	for n := range rounds {
		hunters := []hunter{plainCounting(), knowingHunter(a, rng), stranger(rules, rng)}
		var looks []admiral.Looks
		var lasted []float64
		for range max(int(h.effort*float64(fleets))/rounds, 2) {
			fleet, rating := hidden(a, rng), 0.0
			for i, share := range []float64{1 - h.knowing - h.guarded, h.knowing, h.guarded} {
				if share > 0 {
					rating += share * h.rate(rules, fleet, hunters[i], rng)
				}
			}
			looks, lasted = append(looks, a.LooksOf(fleet)), append(lasted, rating)
		}
		for i := range a.Taste {
			covariance, variance := moments(looks, i, lasted)
			a.Taste[i] += rate * (covariance - shrinkage*a.Taste[i]) / (variance + shrinkage)
			if n >= rounds-settled {
				tuned[i] += a.Taste[i] / settled
			}
		}
	}
	round(tuned[:])
	for i := range tuned {
		tuned[i] *= h.strength
	}
	round(tuned[:])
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
