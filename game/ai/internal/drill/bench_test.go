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

// BenchmarkHiding sinks Admiral's Classic fleets: by plain counting, and by counting
// and by Admiral's own tactics where those know how it hides.
func BenchmarkHiding(b *testing.B) {
	a, rng := admiral.New(game.Classic(), admiral.Habits{}), gametest.Rand(101)
	for _, h := range []struct {
		name string
		hunter
	}{{"counting", plainCounting()}, {"knowing-counting", countingHunter(a.OwnStyles())}, {"knowing-admiral", knowingHunter(a, rng)}} {
		b.Run(h.name, func(b *testing.B) {
			report(b, meanShots(h.hunter, games*b.N, func() game.Fleet { return hidden(a, rng) }, rng))
		})
	}
}

// BenchmarkSalvo plays Admiral's Salvo fleets against ships along the border and apart.
// Both sides fire as Admiral does, and they start in turn.
func BenchmarkSalvo(b *testing.B) {
	rules, _ := game.PresetNamed("salvo")
	a, rng := admiral.New(rules, admiral.Habits{}), gametest.Rand(104)
	var wins arena.Mean
	for n := range games * b.N {
		fleets := [2]game.Fleet{hidden(a, rng), borderAndApart.draw(rules, rng)}
		hunters := [2]hunter{stranger(rules, rng), stranger(rules, rng)}
		oceans := [2]game.Target{game.NewTarget(rules), game.NewTarget(rules)}
		for turn := n % 2; oceans[turn].Afloat() > 0; turn = 1 - turn {
			target := &oceans[1-turn]
			for shots := oceans[turn].Afloat(); shots > 0 && target.Afloat() > 0; shots-- {
				*target = target.Against(fleets[1-turn], hunters[turn].choose(*target, rng))
			}
		}
		wins.Add(100 * float64(min(oceans[0].Afloat(), 1)))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(wins.Value(), "%won")
	b.ReportMetric(wins.StandardError(), "±%")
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
		for _, watched := range []int{0, 20, 60} {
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
