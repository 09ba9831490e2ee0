package census_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/ai/internal/census"
	"flotilla/game/internal/gametest"
)

func evenStyle(cling float64) []census.Style {
	weights := new(census.Table)
	for spot := range weights {
		weights[spot] = 1
	}
	return []census.Style{{Share: 1, Weights: weights, Cling: cling}}
}

func chanceOf(b census.Belief, spot census.Spot) float64 {
	for _, g := range slices.Concat(b.Wounded, b.Hidden) {
		if g.Spot == spot {
			return g.Chance
		}
	}
	return 0
}

func classicSpots(t *testing.T, fleet string) (spots []census.Spot) {
	t.Helper()
	for ship, p := range gametest.Fleet(t, fleet) {
		spots = append(spots, census.SpotOf(p, game.Classic().Ships[ship].Length))
	}
	return spots
}

func TestARepeatGainsByEveryAnswerThatItFitsAndDiesByOneThatItDoesNot(t *testing.T) {
	old := classicSpots(t, "A1h C1h E1h J9h")
	boat := func(fleet, shots string) float64 {
		target := game.NewTarget(game.Classic()).Against(gametest.Fleet(t, fleet), gametest.Cells(t, shots)...)
		return chanceOf(census.New(target).Estimate(300, evenStyle(0), census.NewRepeat(old, 0.25)), old[3])
	}
	assert.InDelta(t, 0.2+0.8/180, boat("A1h C1h E1h J9h", ""), 1e-9)
	assert.Greater(t, boat("A1h C1h E1h J9h", "A1"), 0.9)
	assert.Less(t, boat("B1h C1h E1h J9h", "A1"), 0.01, "a miss on it")
	assert.Less(t, boat("B1h C1h E1h J9h", "B1"), 0.01, "a hit off it")
	assert.Less(t, boat("C1h A1h E1h J9h", "A1"), 0.01, "another ship's name")
}

func TestClingScalesTheSpotsThatTouchAShip(t *testing.T) {
	fleet := gametest.Fleet(t, "A1h C1h E1h J9h")
	target := game.NewTarget(game.Classic()).Against(fleet, gametest.Cells(t, "A1 A2 A3 A4 A5")...)
	for _, cling := range []float64{-0.9, 0, 2} {
		belief, total := census.New(target).Estimate(300, evenStyle(cling)), 0.0
		for _, g := range belief.Hidden {
			total += g.Chance
		}
		assert.InDelta(t, 3, total, 1e-9)
		beside, far := census.SpotOf(gametest.Fleet(t, "B6h")[0], 2), census.SpotOf(fleet[3], 2)
		assert.InDelta(t, 1+cling, chanceOf(belief, beside)/chanceOf(belief, far), 1e-9)
	}
}
