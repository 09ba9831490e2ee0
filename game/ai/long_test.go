//go:build long

package ai_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/arena"
	"flotilla/game/internal/gametest"
)

// These checks hold the computer to the figures of docs/figures.md.

// margin is how far chance may take a mean from its figure.
func margin(t *testing.T, mean arena.Mean) float64 {
	t.Helper()
	t.Logf("%.2f ± %.2f", mean.Value(), mean.StandardError())
	return 0.1 + 4*mean.StandardError()
}

func TestLearning(t *testing.T) {
	for _, p := range []struct {
		name string
		hider
		watched []int
		shots   []float64 // at most, after each
	}{
		{"same", repeats, []int{1}, []float64{14.02}},
		{"turned", turns, []int{1, 3}, []float64{16.38, 16.01}},
		{"corner", cornersTheBoat, []int{1, 3}, []float64{41.1, 32.7}},
		{"small-ships", keepsSmallShips, []int{1, 3}, []float64{26.9, 25.9}},
		{"edges", drawing(arena.Edges), []int{3, 20}, []float64{41.3, 40.6}},
		{"apart", keepsApart, []int{3, 20}, []float64{36.4, 35.6}},
		{"random", shuffles, []int{1, 3, 20}, []float64{41.4, 41.4, 41.4}},
	} {
		for i, watched := range p.watched {
			t.Run(fmt.Sprint(p.name, "/after-", watched), func(t *testing.T) {
				shots := shotsAfter(t, p.hider, watched, gametest.Games(2000))
				assert.LessOrEqual(t, shots.Value(), p.shots[i]+margin(t, shots))
			})
		}
	}
}

// TestTricksAfterShuffling has a player shuffle for some matches, and then try a trick.
func TestTricksAfterShuffling(t *testing.T) {
	for _, trick := range []struct {
		name string
		hider
		games int
		most  float64
	}{{"corner", cornersTheBoat, 2500, 44}, {"pocket", keeping("C3h G5h G2v I1v"), 500, 47}} {
		for watched := 1; watched <= 20; watched++ {
			t.Run(fmt.Sprint(trick.name, "/after-", watched), func(t *testing.T) {
				shots := shotsAfter(t, switching(watched, trick.hider), watched, gametest.Games(trick.games))
				t.Logf("%.2f ± %.2f", shots.Value(), shots.StandardError())
				most := trick.most
				if testing.Short() { // too few games to hold to the limit itself
					most += 4 * shots.StandardError()
				}
				assert.LessOrEqual(t, shots.Value(), most)
			})
		}
	}
}

// TestOneAgainstThree plays Lamp Battle, where a fair share is a quarter.
func TestOneAgainstThree(t *testing.T) {
	for _, c := range []struct {
		one, three game.Level
		game       string
		matches    int
		won        float64 // percent, at least
	}{
		{ai.Hard, ai.Easy, "lamps", 2000, 36.3},
		{ai.Hard, ai.Easy, "lamps-triple", 600, 27.8},
		{ai.Hard, ai.Easy, "lamps-round", 600, 25},
		{ai.Admiral, ai.Hard, "lamps", 2000, 34.6},
		{ai.Admiral, ai.Hard, "lamps-triple", 600, 25},
		{ai.Admiral, ai.Hard, "lamps-round", 600, 25},
	} {
		t.Run(fmt.Sprintf("%s-%s/%s", c.one, c.three, c.game), func(t *testing.T) {
			name, round := strings.CutSuffix(c.game, "-round")
			rules := preset(t, name)
			rules.Round = round
			var wins arena.Mean
			for seed := range gametest.Games(c.matches) {
				table, _ := contest(t, rules, seed, c.one, c.three, c.three, c.three)
				share := 0.0
				if winners := table.Winners(); slices.Contains(winners, 0) {
					share = 100 / float64(len(winners))
				}
				wins.Add(share)
			}
			assert.GreaterOrEqual(t, wins.Value(), c.won-margin(t, wins))
		})
	}
}

func keepsApart(_ []game.Fleet, rng *rand.Rand) game.Fleet {
	rules := game.Classic()
	rules.Touch = false
	fleet, _ := rules.PlaceRest(rules.EmptyFleet(), rng)
	return fleet
}
