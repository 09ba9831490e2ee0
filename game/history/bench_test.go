package history_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game/ai"
	"flotilla/game/history"
	"flotilla/game/internal/gametest"
	"flotilla/game/store"
)

// BenchmarkLongHistory reads 10,000 different Classic matches of 79 shots, as a
// new run of the program would each time.
func BenchmarkLongHistory(b *testing.B) {
	const matches, firstScreen = 10_000, 12
	const water = "A1 A2 A3 A4 A5 A6 B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 C1 C2 C3 C4 C5 C6 C7 C8 C9 C10 "
	st := store.New(b.TempDir())
	require.NoError(b, os.MkdirAll(filepath.Dir(st.Path("")), 0o700))
	for n := range matches {
		table := finish(gametest.Numbered(b, n, ai.Hard), water+blueShips)
		require.NoError(b, os.WriteFile(st.Path(nameOf(table, gametest.Red)), []byte(gametest.Sign(b, table.Events).Text(0)), 0o600))
	}
	scan := func(rows int) float64 {
		ctx, enough := context.WithCancel(b.Context())
		defer enough()
		var all []history.Match
		var took time.Duration
		start := time.Now()
		_ = history.New(store.New(st.Dir())).Scan(ctx, func(m history.Match, _ int) { // it ends by being cancelled
			all = append(all, m)
			if len(all) == rows {
				history.Tally(all)
				took = time.Since(start)
				enough()
			}
		})
		require.Len(b, all, rows)
		return took.Seconds() * 1000
	}
	median := func(measure func() float64) float64 {
		var times []float64
		for range 9 {
			times = append(times, measure())
		}
		slices.Sort(times)
		return times[len(times)/2]
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(func() float64 {
		require.NoError(b, os.RemoveAll(filepath.Join(st.Dir(), "history.index")))
		return scan(firstScreen)
	}), "first-rows-ms")
	b.ReportMetric(scan(matches)/matches, "ms/new-match")
	b.ReportMetric(median(func() float64 { return scan(firstScreen) }), "indexed-first-rows-ms")
	b.ReportMetric(median(func() float64 { return scan(matches) }), "indexed-all-ms")
	for _, file := range st.Files() {
		require.NoError(b, os.Chtimes(st.Path(file.Name), time.Time{}, time.Now()))
	}
	b.ReportMetric(scan(matches), "copied-all-ms")
}
