package review_test

import (
	"cmp"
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

func TestTheWorstShotsAreTheThreeThatCostMostWorstFirst(t *testing.T) {
	match := played(game.Classic(), ai.Easy, trial.Rand(3))
	own := slices.DeleteFunc(judged(t.Context(), match), func(shot review.Shot) bool { return shot.Fire.Seat != 1 })
	slices.Reverse(own)
	sum := review.Summarize(own)
	assert.Equal(t, sumUp(t, match, 1), sum)
	require.Len(t, sum.Worst(), 3)
	assert.Len(t, sum.Mistakes, len(slices.DeleteFunc(own, func(shot review.Shot) bool { return shot.Cost < review.Dear })))
	assert.True(t, slices.IsSortedFunc(sum.Mistakes, func(a, b review.Shot) int { return cmp.Compare(b.Cost, a.Cost) }))
}

func TestTheSumIsExactAfterRounding(t *testing.T) {
	rng := trial.Rand(6)
	for range 10_000 {
		hunt, par := review.Summary{Shots: 14 + rng.IntN(87), Lost: float64(rng.IntN(240)) / 4}, 20+float64(rng.IntN(200))/4
		sum := hunt.Sum(par)
		require.Equal(t, hunt.Shots, sum.Expert+sum.Mistakes+sum.Luck)
		require.InDelta(t, par, sum.Expert, 0.5)
		require.InDelta(t, hunt.Lost, sum.Mistakes, 0.5)
	}
	assert.Equal(t, review.Sum{Expert: 32, Mistakes: 1, Luck: 20, Shots: 53}, review.Summary{Shots: 53, Lost: 0.8}.Sum(32.2),
		"a long hunt with no real mistake was unlucky")
}

func TestAMatchWithNoMistakesHasABestShot(t *testing.T) {
	for _, name := range []string{"classic", "salvo-blind"} {
		sum := sumUp(t, played(preset(t, name), trial.Best, trial.Rand(4)), 0)
		assert.Empty(t, sum.Mistakes, name)
		assert.Equal(t, sum.Shots, sum.Good, name)
		require.NotNil(t, sum.Best, name)
		assert.True(t, sum.Best.Answer.Replies[0].Hit, name)
	}
}

func TestAMatchResignedAtTheFirstShotHasNoSum(t *testing.T) {
	rng := trial.Rand(5)
	table := trial.SeatAtRandom(game.Classic(), rng)
	unstarted, err := table.Apply(game.Resign{Seat: 0})
	require.NoError(t, err)
	assert.Equal(t, review.Summary{}, sumUp(t, unstarted, 0))
	assert.Nil(t, review.Chances(unstarted, 0))

	table.Shoot(trial.PlayerOf(trial.Best, rng))
	require.NoError(t, table.Play(game.Resign{Seat: 1}))
	sum := sumUp(t, table.State, 0)
	assert.Equal(t, 1, sum.Shots)
	assert.Nil(t, review.Sank(table.State, 0))
	assert.Empty(t, sum.Mistakes)
	assert.InDeltaSlice(t, []float64{0.5, 0.5}, review.Chances(table.State, 0), 0.15)
}
