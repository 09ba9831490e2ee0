package main

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"flotilla/game"
	"flotilla/game/ai/internal/admiral"
	"flotilla/game/arena"
	"flotilla/game/internal/gametest"
)

// Each benchmark plays this many games for each of b.N, so "-benchtime 10x" gives
// a closer figure.
const games = 2000

func report(b *testing.B, shots arena.Mean) {
	b.Helper()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(shots.Value(), "shots")
	b.ReportMetric(shots.StandardError(), "±shots")
}

func BenchmarkHiding(b *testing.B) {
	rules := game.Classic()
	a := admiral.New(rules, admiral.Habits{})
	for _, watcher := range []struct {
		name string
		seen int
	}{{"counter", 0}, {"learner", watchedFleets}} {
		b.Run(watcher.name, func(b *testing.B) {
			rng := gametest.Rand(101)
			hunter := countingHunter(rules, hidden(a, watcher.seen, rng))
			var mean arena.Mean
			for b.Loop() {
				for _, fleet := range hidden(a, games, rng) {
					shots := sink(rules, fleet, hunter, rng, nil)
					mean.Add(float64(shots))
				}
			}
			report(b, mean)
		})
	}
}

// stranger is Admiral as it hunts someone whom it has never met.
func stranger(rules game.Rules, rng *rand.Rand) hunter {
	return asHunter(admiral.New(rules, admiral.Habits{}), rng)
}

// meanShots has a hunter sink that many Classic fleets.
func meanShots(h hunter, games int, draw func() game.Fleet, rng *rand.Rand) (mean arena.Mean) {
	rules := game.Classic()
	for range games {
		mean.Add(float64(sink(rules, draw(), h, rng, nil)))
	}
	return mean
}

// BenchmarkDearestFleet searches for 40,000 games, and then measures the fleet afresh.
// Each seed is a search of its own.
func BenchmarkDearestFleet(b *testing.B) {
	for seed := range 3 {
		b.Run(fmt.Sprint("seed-", seed), func(b *testing.B) {
			rules, rng := game.Classic(), gametest.Rand(200+seed)
			h := stranger(rules, rng)
			for b.Loop() {
				fleet := searchDearest(rules, h, 40_000, rng)
				b.Log(fleet)
				report(b, meanShots(h, 2*games, func() game.Fleet { return fleet }, rng))
			}
		})
	}
}

func BenchmarkRecipes(b *testing.B) {
	for _, r := range recipes {
		b.Run(r.name, func(b *testing.B) {
			rules, rng := game.Classic(), gametest.Rand(103)
			report(b, meanShots(stranger(rules, rng), games*b.N, func() game.Fleet { return r.draw(rules, rng) }, rng))
		})
	}
}

// BenchmarkHunting takes luck off the shots, which leaves the same mean with about
// a fifth of the error.
func BenchmarkHunting(b *testing.B) {
	for _, naming := range game.Namings() {
		for _, watched := range []int{0, 20} {
			b.Run(fmt.Sprint(naming, "/after-", watched), func(b *testing.B) {
				rules, rng := gameNamed(naming), gametest.Rand(102)
				var luck luckModel
				var mean arena.Mean
				for range games * b.N {
					var habits admiral.Habits
					for range watched {
						habits.Seen = habits.Seen.With(rules, randomFleet(rules, rng))
					}
					mean.Add(luck.adjust(sinkWithLuck(rules, randomFleet(rules, rng), asHunter(admiral.New(rules, habits), rng), rng)))
				}
				report(b, mean)
			})
		}
	}
}
