package ai_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/internal/bare"
	"flotilla/game/internal/gametest"
)

// meet has Admiral hunt a player's next fleet, after some matches against that player.
func meet(t *testing.T, player hider, matches, seed int) (remembers, helped bool) {
	t.Helper()
	rules, rng := game.Classic(), gametest.Rand(seed)
	var habits ai.Habits
	var before []game.Fleet
	for range matches {
		before = append(before, player(before, rng))
		require.NoError(t, habits.Add(rules, before[len(before)-1]))
	}
	fleet := player(before, rng)
	admiral, err := ai.New(ai.Admiral, rng)
	require.NoError(t, err)
	admiral.Learn(habits)
	match, err := bare.New(game.Setup{Rules: rules, Format: game.Format2}, shuffles(nil, rng), fleet)
	require.NoError(t, err)
	match.Sides[1].Fleet = fleet
	assert.False(t, habits.Helped(match.State, 1), "before its first hit")
	for match.Phase == game.Battle {
		match.Turn, match.Engaged = 0, game.NoSeat
		require.NoError(t, match.Shoot(admiral.Fire(match.View(0))))
	}
	match.Sides[1].Fleet = fleet // as if revealed
	return habits.Remembers(rules, fleet), habits.Helped(match.State, 1)
}

func TestAdmiralOwnsUpToAHabitOnlyWhereItUsedOne(t *testing.T) {
	const seeds = 10
	for name, c := range map[string]struct {
		player             hider
		matches            int
		remembered, helped int
	}{
		"a stranger":        {shuffles, 0, 0, 0},
		"a shuffler":        {shuffles, 8, 0, 0},
		"the same fleet":    {repeats, 1, seeds, seeds},
		"a turned fleet":    {turns, 2, seeds, seeds},
		"a boat in corners": {cornersTheBoat, 4, 0, seeds},
	} {
		var remembered, helped int
		for seed := range seeds {
			remembers, helps := meet(t, c.player, c.matches, seed)
			if remembers {
				remembered++
			}
			if helps {
				helped++
			}
		}
		assert.Equal(t, []int{c.remembered, c.helped}, []int{remembered, helped}, name)
	}
}
