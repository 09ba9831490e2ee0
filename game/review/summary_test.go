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

func sumUp(t *testing.T, match game.State, seat game.Seat) review.Summary {
	t.Helper()
	sum, err := review.SumUp(t.Context(), match, seat)
	require.NoError(t, err)
	return sum
}

func TestTheDearestShotsAreTheThreeThatCostMost(t *testing.T) {
	match := played(game.Classic(), ai.Easy, trial.Rand(3))
	own := slices.DeleteFunc(judged(t.Context(), match), func(shot review.Shot) bool { return shot.Before.Turn != 1 })
	slices.Reverse(own)
	sum := review.Sum(own)
	assert.Equal(t, sumUp(t, match, 1), sum)
	require.Len(t, sum.Dearest, 3)
	assert.IsIncreasing(t, sum.Dearest)

	cheapest, dearestOther, dear := 1.0, 0.0, 0
	for _, shot := range own {
		if slices.Contains(sum.Dearest, shot.Number) {
			cheapest = min(cheapest, shot.Cost)
		} else {
			dearestOther = max(dearestOther, shot.Cost)
		}
		if shot.Cost >= review.Dear {
			dear++
		}
	}
	assert.GreaterOrEqual(t, cheapest, dearestOther)
	assert.Equal(t, dear, sum.Dear)

	skill, known := review.SkillOf(match, 1)
	assert.True(t, known)
	assert.Equal(t, sum.Skill, skill)
}

func TestAMatchWithNoMistakesHasNoDearShots(t *testing.T) {
	for _, name := range []string{"classic", "salvo-blind"} {
		sum := sumUp(t, played(preset(t, name), trial.Best, trial.Rand(4)), 0)
		assert.Empty(t, sum.Dearest, name)
		assert.Equal(t, 1.0, sum.Skill, name)
	}
}

func TestAMatchResignedAtTheFirstShotHasNoSkill(t *testing.T) {
	rng := trial.Rand(5)
	table := trial.SeatAtRandom(game.Classic(), rng)
	unstarted, err := table.Apply(game.Resign{Seat: 0})
	require.NoError(t, err)
	assert.Equal(t, review.Summary{Exact: true}, sumUp(t, unstarted, 0))
	assert.Nil(t, review.Chances(unstarted, 0))

	table.Shoot(trial.PlayerOf(trial.Best, rng))
	require.NoError(t, table.Play(game.Resign{Seat: 1}))
	sum := sumUp(t, table.State, 0)
	assert.Equal(t, 1, sum.Shots)
	assert.False(t, sum.HasSkill)
	assert.Empty(t, sum.Dearest)
	assert.InDeltaSlice(t, []float64{0.5, 0.5}, review.Chances(table.State, 0), 0.15)
}
