package review_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/review"
	"flotilla/game/review/internal/hunter"
	"flotilla/game/review/internal/model"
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

func estimateOf(t game.Target, c game.Cell) float64 {
	return model.Fitted().Cost(model.ScalesOf(hunter.Read(t)), c)
}

// BenchmarkTrueCosts sets a level's summed costs against the shots that it takes
// beyond the best hunter, on the same fleets.
func BenchmarkTrueCosts(b *testing.B) {
	const hunts, bestHunts = 1000, 2
	for _, g := range costed(games()) {
		b.Run(g.Name, func(b *testing.B) {
			rng := trial.Rand(1001)
			fleets, best := make([]game.Fleet, hunts), make([]float64, hunts)
			for i := range fleets {
				fleets[i] = trial.Fleet(g.Rules, rng)
				for range bestHunts {
					best[i] += float64(hunter.Sink(game.NewTarget(g.Rules), fleets[i], rng)) / bestHunts
				}
			}
			for _, level := range ai.Levels() {
				b.Run(string(level), func(b *testing.B) { checkCosts(b, g.Rules, level, fleets, best) })
			}
		})
	}
}

func checkCosts(b *testing.B, rules game.Rules, level game.Level, fleets []game.Fleet, best []float64) {
	b.Helper()
	rng := trial.Rand(1002)
	var gap, lost mean
	for i, fleet := range fleets {
		before, cells := trial.Seat(rules, trial.Fleet(rules, rng), fleet).Hunt(trial.PlayerOf(level, rng))
		sum := 0.0
		for shot, c := range cells {
			sum += costIn(before[shot], c)
		}
		lost.add(sum)
		gap.add(float64(len(cells)) - best[i])
	}
	report(b, map[string]float64{"cost": lost.value(), "gap": gap.value(), "gap±": gap.standardError()})
	assert.InDelta(b, gap.value(), lost.value(), max(gap.value()/4, 1), "the gap is ± %.2f", gap.standardError())
}

// BenchmarkDearestShots plays each of the dearest shots of Normal's Classic hunts out
// on fleets that fit the answers, beside the best hunter's own choice.
func BenchmarkDearestShots(b *testing.B) {
	const hunts, rollouts = 50, 1000
	rules, rng := game.Classic(), trial.Rand(1003)
	var confirmed, confirmedIfPossible, estimated, rolled mean
	for range hunts {
		table := trial.SeatAtRandom(rules, rng)
		before, cells := table.Hunt(trial.PlayerOf(ai.Normal, rng))
		for _, n := range review.Sum(judgeHunt(before, cells)).Dearest {
			p, cost := look(before[n]), rollOut(before[n], cells[n], rollouts, rng)
			estimated.add(p.Cost(cells[n]))
			rolled.add(cost)
			confirmed.add(oneIf(cost >= review.Dear))
			if p.Reason(cells[n]).Fault != review.NoShip {
				confirmedIfPossible.add(oneIf(cost >= review.Dear))
			}
		}
	}
	report(b, map[string]float64{
		"shots": confirmed.n, "dear%": 100 * confirmed.value(), "possible-shots": confirmedIfPossible.n,
		"possible-dear%": 100 * confirmedIfPossible.value(), "cost": estimated.value(), "rollout-cost": rolled.value(),
	})
	assert.GreaterOrEqual(b, confirmed.value(), 0.8)
}

// BenchmarkCostsOfEachSize plays out every shot of some Classic hunts a few times, and
// sets the mean result of the shots of each fifth of the scale against their mean cost.
func BenchmarkCostsOfEachSize(b *testing.B) {
	const hunts, rollouts = 200, 8
	var misses [5]mean
	rng, levels := trial.Rand(1010), []game.Level{ai.Easy, ai.Normal, ai.Normal, ai.Hard}
	for i := range hunts {
		before, cells := trial.SeatAtRandom(game.Classic(), rng).Hunt(trial.PlayerOf(levels[i%len(levels)], rng))
		for n, c := range cells {
			if cost := look(before[n]).Cost(c); 0 < cost && cost < 1 {
				misses[int(5*cost)].add(rollOut(before[n], c, rollouts, rng) - cost)
			}
		}
	}
	figures := map[string]float64{}
	for i, miss := range misses {
		figures[fmt.Sprintf("off-from-0.%d", 2*i)] = miss.value()
		assert.InDelta(b, 0, miss.value(), 0.05+3*miss.standardError())
	}
	report(b, figures)
}

// BenchmarkFollowingHints fires at every hint, beside the best hunter on the same fleets.
func BenchmarkFollowingHints(b *testing.B) {
	const hunts = 1000
	rules, rng := game.Classic(), trial.Rand(1011)
	coached := trial.Aiming(func(t game.Target) game.Cell { return look(t).Hint.Cells[0] })
	var shots, beyond mean
	for range hunts {
		table := trial.SeatAtRandom(rules, rng)
		_, cells := table.Hunt(coached)
		shots.add(float64(len(cells)))
		beyond.add(float64(len(cells) - hunter.Sink(game.NewTarget(rules), table.Fleets[1], rng)))
	}
	report(b, map[string]float64{"shots": shots.value(), "beyond-best": beyond.value(), "beyond±": beyond.standardError()})
	assert.Less(b, beyond.value(), 1.0)
}

// BenchmarkBestHunter gives the mean that costs and par are measured from.
func BenchmarkBestHunter(b *testing.B) {
	const hunts = 20_000
	rules, rng := game.Classic(), trial.Rand(1012)
	var shots mean
	for range hunts {
		shots.add(float64(hunter.Sink(game.NewTarget(rules), trial.Fleet(rules, rng), rng)))
	}
	report(b, map[string]float64{"shots": shots.value(), "shots±": shots.standardError()})
}

func judgeHunt(before []game.Target, cells []game.Cell) (shots []review.Shot) {
	for n, c := range cells {
		p := look(before[n])
		shots = append(shots, review.Shot{Number: n, Position: p, Cost: p.Cost(c)})
	}
	return shots
}

// rollOut measures what a shot costs, where every hit names its ship.
func rollOut(t game.Target, c game.Cell, rollouts int, rng *rand.Rand) float64 {
	places := make([][]game.Place, len(t.Rules().Ships))
	for ship := range places {
		places[ship] = t.Places(ship)
	}
	var cost mean
	for fleet := make(game.Fleet, len(places)); cost.n < float64(rollouts); {
		for ship := range fleet {
			fleet[ship] = places[ship][rng.IntN(len(places[ship]))]
		}
		if seed := rng.Uint64(); t.Rules().CheckFleet(fleet) == nil {
			cost.add(float64(1 + hunter.Sink(t.Against(fleet, c), fleet, trial.Rand(seed)) - hunter.Sink(t, fleet, trial.Rand(seed))))
		}
	}
	return cost.value()
}
