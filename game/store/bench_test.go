package store_test

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game/internal/gametest"
	"flotilla/game/store"
)

func reportMedian(b *testing.B, unit string, times []time.Duration) {
	b.Helper()
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, unit)
}

const fortyShots = "B1 B1 B2 B2 B3 B3 B4 B4 B5 B5 B6 B6 B7 B7 B8 B8 B9 B9 B10 B10 C1 C1 C2 C2 C3 C3 C4 C4 C5 C5 C6 C6 C7 C7 C8 C8 C9 C9 C10 C10"

// BenchmarkFullFolder lists 500 unfinished matches of 40 shots among the names of
// 10,000 others, as a new run of the program would.
func BenchmarkFullFolder(b *testing.B) {
	st := store.New(b.TempDir())
	for number := range 500 {
		battle := beginBattle(b, st, 10_000+number)
		battle.table.Trade(fortyShots)
		battle.Extend(gametest.Sign(b, battle.table.Events))
		battle.Close()
	}
	finished := beginBattle(b, store.New(b.TempDir()), 0)
	finished.resign()
	for number := range 10_000 {
		name := fmt.Sprintf("%s-%08x-seat1", gametest.DateOf(number).Format("20060102-150405"), number)
		require.NoError(b, os.WriteFile(st.Path(name), []byte(finished.Log().Text(0)), 0o600))
	}
	var last, first, whole []time.Duration
	for range 9 {
		start := time.Now()
		_, found, err := store.New(st.Dir()).Last()
		last = append(last, time.Since(start))
		require.True(b, found && err == nil)

		var shown []time.Duration
		var list store.Listing
		start = time.Now()
		require.NoError(b, store.New(st.Dir()).Scan(b.Context(), func(l store.Listing) { list, shown = l, append(shown, time.Since(start)) }))
		require.Len(b, list.Unfinished, 500)
		first, whole = append(first, shown[0]), append(whole, shown[len(shown)-1])
	}
	reportMedian(b, "last-ms", last)
	reportMedian(b, "first-row-ms", first)
	reportMedian(b, "all-ms", whole)
}

// BenchmarkCheckedAppend times the saving of each entry of 40 shots, and by itself
// the comparing of both files that is part of it.
func BenchmarkCheckedAppend(b *testing.B) {
	battle := beginBattle(b, store.New(b.TempDir()), 1)
	battle.table.Trade(fortyShots)
	var appends, checks []time.Duration
	for _, e := range battle.table.Events[battle.Log().Len():] {
		log, err := battle.Log().Sign(e, gametest.Key(e.By()))
		require.NoError(b, err)
		start := time.Now()
		battle.Extend(log)
		appends = append(appends, time.Since(start))
		start = time.Now()
		battle.Retry()
		checks = append(checks, time.Since(start))
	}
	reportMedian(b, "append-ms", appends)
	reportMedian(b, "check-ms", checks)
}
