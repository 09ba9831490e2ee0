package history_test

import (
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game/ai"
	"flotilla/game/history"
	"flotilla/game/internal/gametest"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
)

// playedAgain signs a log anew under a table's date. It leaves out the checks of
// [record.Log.Sign], which would take minutes.
func playedAgain(log record.Log, table *gametest.Table) (file []byte) {
	keys := []ed25519.PrivateKey{gametest.Key(gametest.Red), gametest.Key(gametest.Blue)}
	redate := strings.NewReplacer(log.State().Date.Format(time.RFC3339), table.Date.Format(time.RFC3339))
	var head [sha256.Size]byte
	for n, e := range table.Events {
		line := log.Line(n)
		signed := fmt.Appendf(nil, "%s %x", redate.Replace(line[:strings.LastIndexByte(line, '}')+1]), head)
		signed = fmt.Appendf(signed, " %x", ed25519.Sign(keys[max(e.By(), 0)], signed))
		head = sha256.Sum256(signed)
		file = append(append(file, signed...), '\n')
	}
	return file
}

// BenchmarkLongHistory reads 2,000 Classic matches of 79 shots, as a
// new run of the program would each time.
func BenchmarkLongHistory(b *testing.B) {
	const matches, firstScreen = 2000, 12
	const water = "A1 A2 A3 A4 A5 A6 B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 C1 C2 C3 C4 C5 C6 C7 C8 C9 C10 "
	st := store.New(b.TempDir())
	require.NoError(b, os.MkdirAll(filepath.Dir(st.Path("")), 0o700))
	table := finish(gametest.Numbered(b, 0, ai.Hard), water+blueShips)
	sample := gametest.Sign(b, table.Events)
	for n := range matches {
		table.Date = gametest.DateOf(n)
		require.NoError(b, os.WriteFile(st.Path(nameOf(table, gametest.Red)), playedAgain(sample, table), 0o600))
	}
	scan := func(rows int) float64 {
		ctx, enough := context.WithCancel(b.Context())
		defer enough()
		var all []history.Match
		var took time.Duration
		start := time.Now()
		_ = history.New(store.New(st.Dir())).Scan(ctx, func(m history.Match, _ int) { // it ends by being cancelled
			require.NoError(b, m.Err)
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
	for _, file := range storetest.Files(b, st) {
		require.NoError(b, os.Chtimes(st.Path(file.Name), time.Time{}, time.Now()))
	}
	b.ReportMetric(scan(matches), "copied-all-ms")
}
