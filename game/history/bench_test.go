package history

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game/store"
)

// BenchmarkLongHistory reads one match under many names, through its index.
func BenchmarkLongHistory(b *testing.B) {
	sample, err := os.ReadFile("../record/testdata/format1/classic.flotilla")
	require.NoError(b, err)
	for _, matches := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(matches), func(b *testing.B) {
			st := store.New(b.TempDir())
			require.NoError(b, os.MkdirAll(filepath.Dir(st.Path("")), 0o700))
			require.NoError(b, os.WriteFile(st.Path("0-seat1"), sample, 0o600))
			for n := 1; n < matches; n++ {
				require.NoError(b, os.Link(st.Path("0-seat1"), st.Path(fmt.Sprint(n, "-seat1"))))
			}
			h, files := New(st), st.Files()
			start := time.Now()
			one := h.match(files[0])
			unindexed := time.Since(start)
			for _, one.File = range files {
				h.index[one.Name] = one
			}
			h.keepIndex(files)

			start = time.Now()
			var all []Match
			_, read := New(st).Matches()
			for m := range read {
				all = append(all, m)
			}
			Tally(all)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(time.Since(start).Seconds()*1000, "all-ms")
			b.ReportMetric(unindexed.Seconds()*1000, "ms/new-match")
		})
	}
}
