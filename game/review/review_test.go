package review_test

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/review"
	"flotilla/game/review/internal/trial"
)

func preset(t testing.TB, name string) game.Rules {
	t.Helper()
	rules, found := game.PresetNamed(name)
	require.True(t, found, name)
	return rules
}

// played returns a whole match of a level against itself, on random fleets.
func played(rules game.Rules, level game.Level, rng *rand.Rand) game.State {
	return trial.SeatAtRandom(rules, rng).Finish(trial.PlayerOf(level, rng))
}

// judged runs a whole review, and returns the shots in the order of the match.
func judged(ctx context.Context, match game.State) []review.Shot {
	shots := make([]review.Shot, len(match.Shots))
	review.NewReview(match, 0).Run(ctx, func(shot review.Shot) { shots[shot.Number] = shot })
	return shots
}

func onOneCore(t testing.TB) {
	t.Helper()
	cores := runtime.GOMAXPROCS(1)
	t.Cleanup(func() { runtime.GOMAXPROCS(cores) })
}

func TestTheShotInFocusIsJudgedNextAndThenItsSeat(t *testing.T) {
	onOneCore(t)
	match := played(game.Classic(), ai.Normal, trial.Rand(1))
	r := review.NewReview(match, 1)
	var order []int
	r.Run(t.Context(), func(shot review.Shot) {
		order = append(order, shot.Number)
		r.Focus(len(match.Shots)) // there is none such
		if len(order) == 2 {
			r.Focus(20)
		}
	})
	assert.Equal(t, []int{1, 3, 20, 22}, order[:4])
	assert.Less(t, slices.Index(order, 18), slices.Index(order, 21))
	slices.Sort(order)
	assert.Len(t, slices.Compact(order), len(match.Shots))
}

func TestACancelledReviewStopsAndCanGoOn(t *testing.T) {
	match := played(game.Classic(), ai.Normal, trial.Rand(2))
	r := review.NewReview(match, 0)
	ctx, cancel := context.WithCancel(t.Context())
	var mu sync.Mutex
	reports := 0
	count := func(review.Shot) {
		mu.Lock()
		defer mu.Unlock()
		reports++
		cancel()
	}
	r.Run(ctx, count)
	assert.LessOrEqual(t, reports, runtime.GOMAXPROCS(0))
	r.Run(t.Context(), count)
	assert.Equal(t, len(match.Shots), reports)

	_, err := review.SumUp(ctx, match, 0)
	assert.ErrorIs(t, err, context.Canceled)
}
