package review_test

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/review"
	"flotilla/game/review/internal/trial"
)

// slowest keeps the longest time of each kind, in milliseconds.
type slowest map[string]float64

func (s slowest) since(start time.Time, kind string) {
	s[kind+"-ms"] = max(s[kind+"-ms"], time.Since(start).Seconds()*1000)
}

// BenchmarkReview gives the slowest of some matches of Normal against itself: two for each of b.N.
func BenchmarkReview(b *testing.B) {
	for _, g := range trial.Presets() {
		b.Run(g.Name, func(b *testing.B) {
			took, rng := slowest{}, trial.Rand(1007)
			for range 2 * b.N {
				table := trial.SeatAtRandom(g.Rules, rng)
				match := table.Finish(trial.PlayerOf(ai.Normal, rng))

				start := time.Now()
				_, err := review.SumUp(b.Context(), match, 0)
				require.NoError(b, err)
				took.since(start, "one-seat")

				start = time.Now()
				var first sync.Once
				review.NewReview(match, 0).Run(b.Context(), func(review.Shot) { first.Do(func() { took.since(start, "first-shot") }) })
				review.Chances(match, 0)
				took.since(start, "complete")
			}
			report(b, took)
		})
	}
}

// BenchmarkLargeReview judges 800 shots among four seats on 15 × 15, with ships that
// are never named. Shots at random leave many lone hits, which is the hardest case.
// Whenever the shot in focus is done, it asks for another.
func BenchmarkLargeReview(b *testing.B) {
	ten := []int{6, 6, 5, 5, 4, 4, 3, 3, 2, 2}
	for _, c := range []struct {
		name    string
		lengths []int
		touch   bool
	}{{"five-ships", []int{5, 4, 3, 3, 2}, true}, {"ten-ships", ten, true}, {"ten-apart", ten, false}} {
		b.Run(c.name, func(b *testing.B) {
			rules, rng := preset(b, "lamps"), trial.Rand(1008)
			rules.Size, rules.Touch, rules.Ships = game.MaxSize, c.touch, nil
			for _, length := range c.lengths {
				rules.Ships = append(rules.Ships, game.Ship{Kind: game.Cruiser, Length: length})
			}
			table := trial.SeatAtRandom(rules, rng)
			for len(table.Shots) < 800 {
				table.Shoot(blind(rng))
			}
			report(b, timeLargeReview(b, table.State, rng))
		})
	}
}

func timeLargeReview(b *testing.B, match game.State, rng *rand.Rand) slowest {
	b.Helper()
	var mu sync.Mutex
	took, start := slowest{}, time.Now()
	waiting, wanted, asked := rng.Perm(len(match.Shots)), 0, start
	r := review.NewReview(match, 0)
	r.Run(b.Context(), func(shot review.Shot) {
		mu.Lock()
		defer mu.Unlock()
		waiting = slices.DeleteFunc(waiting, func(n int) bool { return n == shot.Number })
		if shot.Number != wanted {
			return
		}
		took.since(asked, "shot-in-focus")
		if len(waiting) > 0 {
			wanted, asked = waiting[0], time.Now()
			r.Focus(wanted)
		}
	})
	took.since(start, "complete")
	return took
}

// blind fires at any open cell of the next seat.
func blind(rng *rand.Rand) trial.Player {
	return func(v game.View) game.Fire {
		ocean := (v.Seat + 1) % game.Seat(v.Rules.Seats)
		open := openCells(v.Sides[ocean].Target)
		return game.Fire{Seat: v.Seat, Ocean: ocean, Cells: []game.Cell{open[rng.IntN(len(open))]}}
	}
}

func openCells(t game.Target) []game.Cell {
	return slices.DeleteFunc(slices.Collect(game.Cells(t.Rules().Size)), func(c game.Cell) bool { return !t.AnyUnshot(c) })
}

func BenchmarkPar(b *testing.B) {
	for _, name := range []string{"classic", "salvo-blind", "five-ships"} {
		b.Run(name, func(b *testing.B) {
			rules, rng := preset(b, name), trial.Rand(1009)
			for b.Loop() {
				_, err := review.Par(b.Context(), rules, trial.Fleet(rules, rng))
				require.NoError(b, err)
			}
		})
	}
}

func report(b *testing.B, figures map[string]float64) {
	b.Helper()
	b.ReportMetric(0, "ns/op")
	for unit, value := range figures {
		b.ReportMetric(value, unit)
	}
}
