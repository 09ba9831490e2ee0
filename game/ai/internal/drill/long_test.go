//go:build long

package main

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai/internal/admiral"
	"flotilla/game/arena"
	"flotilla/game/internal/gametest"
)

// These checks hold Admiral to the figures of docs/figures.md.

// atMost fails if a mean is above a figure by more than its error explains.
func atMost(t *testing.T, figure float64, mean arena.Mean) {
	t.Helper()
	t.Logf("%.2f ± %.2f", mean.Value(), mean.StandardError())
	assert.LessOrEqual(t, mean.Value(), figure+0.1+4*mean.StandardError())
}

func atLeast(t *testing.T, figure float64, mean arena.Mean) {
	t.Helper()
	t.Logf("%.2f ± %.2f", mean.Value(), mean.StandardError())
	assert.GreaterOrEqual(t, mean.Value(), figure-0.1-4*mean.StandardError())
}

// TestHiding sinks Admiral's Classic fleets: by plain counting, and by counting
// and by Admiral's own tactics where those know how it hides.
func TestHiding(t *testing.T) {
	a, rng := admiral.New(game.Classic(), admiral.Habits{}), gametest.Rand(101)
	for _, h := range []struct {
		name string
		hunter
		shots float64
	}{{"counting", plainCounting(), 43.42}, {"knowing-counting", countingHunter(a.OwnStyles()), 40.37}, {"knowing-admiral", knowingHunter(a, rng), 40.37}} {
		t.Run(h.name, func(t *testing.T) {
			atLeast(t, h.shots, meanShots(h.hunter, gametest.Games(6000), func() game.Fleet { return hidden(a, rng) }, rng))
		})
	}
}

// TestSalvo plays Admiral's Salvo fleets against ships along the border and apart.
// Both sides fire as Admiral does, and they start in turn.
func TestSalvo(t *testing.T) {
	rules, _ := game.PresetNamed("salvo")
	a, rng := admiral.New(rules, admiral.Habits{}), gametest.Rand(104)
	var wins arena.Mean
	for n := range gametest.Games(2000) {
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
	atLeast(t, 73, wins)
}

// TestDearestFleet searches for 40,000 games, and then measures the fleet afresh.
// Each seed is a search of its own.
func TestDearestFleet(t *testing.T) {
	for seed := range 3 {
		t.Run(fmt.Sprint("seed-", seed), func(t *testing.T) {
			rules, rng := game.Classic(), gametest.Rand(200+seed)
			h := stranger(rules, rng)
			fleet := searchDearest(rules, h, gametest.Games(40_000), rng)
			t.Log(fleet)
			atMost(t, 45.2, meanShots(h, gametest.Games(4000), func() game.Fleet { return fleet }, rng))
		})
	}
}

func TestRecipes(t *testing.T) {
	for _, r := range recipes {
		t.Run(r.name, func(t *testing.T) {
			rules, rng := game.Classic(), gametest.Rand(103)
			atMost(t, 42.45, meanShots(stranger(rules, rng), gametest.Games(4000), func() game.Fleet { return r.draw(rules, rng) }, rng))
		})
	}
}

// TestHunting takes luck off the shots, which leaves the same mean with about
// a fifth of the error.
func TestHunting(t *testing.T) {
	// Where the manual gives no figure, the bound is a rough one.
	shots := map[game.Naming][]float64{
		game.NameOnHit: {41.40, 41.40, 39.84}, game.NameWhenSunk: {45.49, 45.35, 43.83}, game.NameNever: {46.5, 45.72, 44.27},
	}
	limits := map[game.Naming]float64{game.NameOnHit: 40.1, game.NameWhenSunk: 43.9} // once the guard is gone
	for _, naming := range game.Namings() {
		for i, watched := range []int{0, 20, admiral.Remembered} {
			t.Run(fmt.Sprint(naming, "/after-", watched), func(t *testing.T) {
				rules, rng := gameNamed(naming), gametest.Rand(102)
				var luck luckModel
				var mean arena.Mean
				for range gametest.Games(4000) {
					var habits admiral.Habits
					for range watched {
						require.NoError(t, habits.Add(rules, randomFleet(rules, rng)))
					}
					mean.Add(luck.adjust(sinkWithLuck(rules, randomFleet(rules, rng), asHunter(admiral.New(rules, habits), rng), rng)))
				}
				atMost(t, shots[naming][i], mean)
				if limit, ok := limits[naming]; ok && watched == admiral.Remembered && !testing.Short() {
					assert.LessOrEqual(t, mean.Value(), limit)
				}
			})
		}
	}
}
