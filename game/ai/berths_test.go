package ai_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/internal/gametest"
)

func TestBerthsOfAWoundedShip(t *testing.T) {
	target := game.NewTarget(game.Classic()).Against(gametest.Fleet(t, "A1h C1v E5h J9h"), cell(t, "J10"))
	var wounded []string
	ships := map[int]float64{}
	for _, b := range ai.Berths(target) {
		ships[b.Length] += b.Chance
		if b.Hit {
			wounded = append(wounded, b.Place.String())
			assert.InDelta(t, 0.5, b.Chance, 1e-12)
		}
	}
	assert.ElementsMatch(t, []string{"J9h", "I10v"}, wounded)
	assert.InDeltaMapValues(t, map[int]float64{2: 1, 3: 1, 4: 1, 5: 1}, ships, 1e-9)
}

func TestQuickOddsAreExactInClassicAndCloseInALargeGame(t *testing.T) {
	rng := gametest.Rand(1)
	large, _ := game.PresetNamed("sea-battle")
	large.Size = 15
	for _, rules := range []game.Rules{game.Classic(), large} {
		table := gametest.Random(t, rules, rng)
		for range 40 {
			table.Shoot(gametest.AnyShot(table.State, rng))
		}
		target := table.Sides[0].Target
		quick, full := ai.OddsOf(target, ai.Quick), ai.OddsOf(target, ai.Thorough)
		require.Equal(t, rules.Size == 10, quick.Exact)
		for c := range game.Cells(game.MaxSize) {
			assert.InDelta(t, full.At(c), quick.At(c), 0.08, c)
		}
	}
}
