package review_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/review"
	"flotilla/game/review/internal/trial"
)

func TestChancesStartNearEvenAddUpAndEndWithTheWinner(t *testing.T) {
	rng := trial.Rand(20)
	for _, g := range trial.Presets() {
		match := played(g.Rules, ai.Normal, rng)
		winner := match.Shots[len(match.Shots)-1].Fire.Seat
		won, lost := review.Chances(match, winner), review.Chances(match, 1-winner)
		require.Len(t, won, len(match.Shots)+1)
		assert.InDelta(t, 0.5, won[0], 0.08, g.Name)
		assert.Equal(t, 1.0, won[len(match.Shots)], g.Name)
		for n := range won {
			require.InDelta(t, 1, won[n]+lost[n], 1e-9, g.Name)
		}
	}
}

func TestTheSeatThatOnlyHitsIsFarAheadBeforeItWins(t *testing.T) {
	rules, rng := game.Classic(), trial.Rand(21)
	table, fair := trial.SeatAtRandom(rules, rng), trial.PlayerOf(ai.Hard, rng)
	lucky := trial.Aiming(func(t game.Target) game.Cell {
		open := openCells(t)
		return open[slices.IndexFunc(open, func(c game.Cell) bool { return holdsShip(rules, table.Fleets[1], c) })]
	})
	for range 12 {
		table.Shoot(lucky)
		table.Shoot(fair)
	}
	assert.Greater(t, review.Chances(table.State, 0)[24], 0.9)
}
