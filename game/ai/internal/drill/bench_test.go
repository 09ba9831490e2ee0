package main

import (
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
					shots, _ := sink(rules, fleet, hunter, rng)
					mean.Add(float64(shots))
				}
			}
			report(b, mean)
		})
	}
}

// BenchmarkHunting takes luck off the shots, which leaves the same mean with about
// a fifth of the error.
func BenchmarkHunting(b *testing.B) {
	for _, naming := range []game.Naming{game.NameOnHit, game.NameWhenSunk, game.NameNever} {
		b.Run(string(naming), func(b *testing.B) {
			rules, rng := gameNamed(naming), gametest.Rand(102)
			hunter := asHunter(admiral.New(rules, admiral.Habits{}))
			var luck luckModel
			var mean arena.Mean
			for b.Loop() {
				for range games / 2 {
					mean.Add(luck.adjust(sink(rules, randomFleet(rules, rng), hunter, rng)))
				}
			}
			report(b, mean)
		})
	}
}
