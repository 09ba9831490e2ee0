//go:build long

package review_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/arena"
	"flotilla/game/internal/gametest"
	"flotilla/game/review"
	"flotilla/game/review/internal/hunter"
	"flotilla/game/review/internal/trial"
)

// costIn is the review's cost in Classic. Elsewhere the odds would take hours, so it
// is the estimate before they limit it.
func costIn(t game.Target, c game.Cell) float64 {
	if t.Rules().Equal(game.Classic()) {
		return look(t).Cost(c)
	}
	return estimateOf(t, c)
}

// TestTrueCosts sets a level's summed costs against the shots that it takes
// beyond the best hunter, on the same fleets.
func TestTrueCosts(t *testing.T) {
	hunts, bestHunts := gametest.Games(1000), 2
	for _, g := range costed(games()) {
		t.Run(g.Name, func(t *testing.T) {
			rng := trial.Rand(1001)
			fleets, best := make([]game.Fleet, hunts), make([]float64, hunts)
			for i := range fleets {
				fleets[i] = trial.Fleet(g.Rules, rng)
				for range bestHunts {
					best[i] += float64(sink(game.NewTarget(g.Rules), fleets[i], rng)) / float64(bestHunts)
				}
			}
			for _, level := range ai.Levels() {
				t.Run(string(level), func(t *testing.T) { checkCosts(t, g.Rules, level, fleets, best) })
			}
		})
	}
}

func checkCosts(t *testing.T, rules game.Rules, level game.Level, fleets []game.Fleet, best []float64) {
	t.Helper()
	rng := trial.Rand(1002)
	var gap, lost arena.Mean
	for i, fleet := range fleets {
		before, cells := trial.Seat(rules, trial.Fleet(rules, rng), fleet).Hunt(trial.PlayerOf(level, rng))
		sum := 0.0
		for shot, c := range cells {
			sum += costIn(before[shot], c)
		}
		lost.Add(sum)
		gap.Add(float64(len(cells)) - best[i])
	}
	show(t, map[string]float64{"cost": lost.Value(), "gap": gap.Value(), "gap±": gap.StandardError()})
	assert.InDelta(t, gap.Value(), lost.Value(), gametest.Tolerance(max(gap.Value()/4, 1)), "the gap is ± %.2f", gap.StandardError())
}

// TestMeanLuck works out the sum of each level's Classic hunts. Luck is what is left over,
// so it averages zero only if the costs are true. Two short cuts add noise but no bias. Par
// is taken from 20 hunts and not 500. And the exact odds, which limit the estimated costs and
// take nearly all the time, are counted in a sample of the hunts: what they take off the
// costs there is, on average, luck in all.
func TestMeanLuck(t *testing.T) {
	const sampled = 100 // one fleet in so many
	// With one hunt of each fleet the error is 0.35, and chance alone often fails a level.
	const tries = 6
	rules, rng := game.Classic(), trial.Rand(1013)
	levels := ai.Levels()
	luck, takenOff := make([]arena.Mean, len(levels)), make([]arena.Mean, len(levels))
	for n := range gametest.Games(1000) {
		fleet := trial.Fleet(rules, rng)
		par, err := hunter.MeanShots(t.Context(), rules, fleet, 20)
		require.NoError(t, err)
		for i, level := range levels {
			var onThisFleet arena.Mean
			for range tries {
				before, cells := trial.Seat(rules, trial.Fleet(rules, rng), fleet).Hunt(trial.PlayerOf(level, rng))
				hunt, exact := review.Summary{Shots: len(cells)}, 0.0
				for shot, c := range cells {
					hunt.Lost += estimateOf(before[shot], c)
					if n%sampled == 0 {
						exact += costIn(before[shot], c)
					}
				}
				onThisFleet.Add(float64(hunt.Sum(par).Luck))
				if n%sampled == 0 {
					takenOff[i].Add(hunt.Lost - exact)
				}
			}
			luck[i].Add(onThisFleet.Value())
		}
	}
	for i, level := range levels {
		mean, noise := luck[i].Value()+takenOff[i].Value(), math.Hypot(luck[i].StandardError(), takenOff[i].StandardError())
		show(t, map[string]float64{string(level): mean, string(level) + "±": noise, string(level) + "-by-odds": takenOff[i].Value()})
		assert.InDelta(t, 0, mean, gametest.Tolerance(1), level)
	}
}

// TestDearestShots plays each of the dearest shots of Normal's Classic hunts out
// on fleets that fit the answers, beside the best hunter's own choice.
func TestDearestShots(t *testing.T) {
	hunts, rollouts := gametest.Games(50), 1000
	rules, rng := game.Classic(), trial.Rand(1003)
	var confirmed, confirmedIfPossible, estimated, rolled arena.Mean
	for range hunts {
		table := trial.SeatAtRandom(rules, rng)
		before, cells := table.Hunt(trial.PlayerOf(ai.Normal, rng))
		for _, shot := range review.Summarize(mistakesOf(before, cells)).Worst() {
			n := shot.Number
			p, cost := look(before[n]), rollOut(before[n], cells[n], rollouts, rng)
			estimated.Add(p.Cost(cells[n]))
			rolled.Add(cost)
			confirmed.Add(oneIf(cost >= review.Dear))
			if p.Reason(cells[n]).Fault != review.NoShip {
				confirmedIfPossible.Add(oneIf(cost >= review.Dear))
			}
		}
	}
	show(t, map[string]float64{
		"shots": float64(confirmed.N), "dear%": 100 * confirmed.Value(), "possible-shots": float64(confirmedIfPossible.N),
		"possible-dear%": 100 * confirmedIfPossible.Value(), "cost": estimated.Value(), "rollout-cost": rolled.Value(),
	})
	assert.GreaterOrEqual(t, confirmed.Value(), 0.92-gametest.Tolerance(0.12))
}

// TestCostsOfEachSize plays out every shot of some Classic hunts a few times, and
// sets the mean result of the shots of each fifth of the scale against their mean cost.
func TestCostsOfEachSize(t *testing.T) {
	hunts, rollouts := gametest.Games(200), 8
	var misses [5]arena.Mean
	rng, levels := trial.Rand(1010), []game.Level{ai.Easy, ai.Normal, ai.Normal, ai.Hard}
	for i := range hunts {
		before, cells := trial.SeatAtRandom(game.Classic(), rng).Hunt(trial.PlayerOf(levels[i%len(levels)], rng))
		for n, c := range cells {
			if cost := look(before[n]).Cost(c); 0 < cost && cost < 1 {
				misses[int(5*cost)].Add(rollOut(before[n], c, rollouts, rng) - cost)
			}
		}
	}
	figures := map[string]float64{}
	for i, miss := range misses {
		figures[fmt.Sprintf("off-from-0.%d", 2*i)] = miss.Value()
		assert.InDelta(t, 0, miss.Value(), 0.05+3*miss.StandardError())
	}
	show(t, figures)
}

// TestFollowingHints fires at every hint, beside the best hunter on the same fleets.
func TestFollowingHints(t *testing.T) {
	hunts := gametest.Games(1000)
	rules, rng := game.Classic(), trial.Rand(1011)
	coached := trial.Aiming(func(ocean game.Target) game.Cell { return look(ocean).Hint.Cells[0] })
	var shots, beyond arena.Mean
	for range hunts {
		table := trial.SeatAtRandom(rules, rng)
		_, cells := table.Hunt(coached)
		shots.Add(float64(len(cells)))
		beyond.Add(float64(len(cells) - sink(game.NewTarget(rules), table.Fleets[1], rng)))
	}
	show(t, map[string]float64{"shots": shots.Value(), "beyond-best": beyond.Value(), "beyond±": beyond.StandardError()})
	assert.Less(t, beyond.Value(), gametest.Tolerance(1))
}

// TestBestHunter gives the mean that costs and par are measured from.
func TestBestHunter(t *testing.T) {
	hunts := gametest.Games(20_000)
	rules, rng := game.Classic(), trial.Rand(1012)
	var shots arena.Mean
	for range hunts {
		shots.Add(float64(sink(game.NewTarget(rules), trial.Fleet(rules, rng), rng)))
	}
	show(t, map[string]float64{"shots": shots.Value(), "shots±": shots.StandardError()})
	assert.Less(t, shots.Value(), 40.6-0.5+3*shots.StandardError(), "it must stay clearly ahead of Hard")
}

func mistakesOf(before []game.Target, cells []game.Cell) (shots []review.Shot) {
	for n, c := range cells {
		p := look(before[n])
		if p.Cost(c) >= review.Dear {
			shots = append(shots, review.Shot{Number: n, Position: p, Cost: p.Cost(c), Wrong: []game.Cell{c}})
		}
	}
	return shots
}

// rollOut measures what a shot costs, where every hit names its ship.
func rollOut(t game.Target, c game.Cell, rollouts int, rng *rand.Rand) float64 {
	places := make([][]game.Place, len(t.Rules().Ships))
	for ship := range places {
		places[ship] = t.Places(ship)
	}
	var cost arena.Mean
	for fleet := make(game.Fleet, len(places)); cost.N < rollouts; {
		for ship := range fleet {
			fleet[ship] = places[ship][rng.IntN(len(places[ship]))]
		}
		if seed := rng.Uint64(); t.Rules().CheckFleet(fleet) == nil {
			cost.Add(float64(1 + sink(t.Against(fleet, c), fleet, trial.Rand(seed)) - sink(t, fleet, trial.Rand(seed))))
		}
	}
	return cost.Value()
}

// sink returns the shots that the best hunter takes to sink what is left of a fleet.
func sink(t game.Target, fleet game.Fleet, rng *rand.Rand) (shots int) {
	for ; t.Afloat() > 0; shots++ {
		t = t.Against(fleet, hunter.Read(t).Choose(rng))
	}
	return shots
}
