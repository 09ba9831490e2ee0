package record_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/record"
)

// BenchmarkLongestMatches checks matches of four seats and ten unnamed ships that
// fire at random, up to the largest grid. An entry should cost the same in each.
func BenchmarkLongestMatches(b *testing.B) {
	for _, size := range []int{8, 10, game.MaxSize} {
		b.Run(fmt.Sprintf("%[1]dx%[1]d", size), func(b *testing.B) {
			rules, rng := game.Classic(), gametest.Rand(size)
			rules.Size, rules.Seats, rules.Naming = size, game.MaxSeats, game.NameNever
			rules.Ships = slices.Repeat([]game.Ship{{Kind: game.Carrier, Length: size * game.MaxLength / game.MaxSize}}, game.MaxShips)
			table := gametest.Random(b, rules, rng)
			for table.Phase == game.Battle {
				table.Shoot(gametest.AnyShot(table.State, rng))
			}
			table.Reveal()
			text := gametest.Sign(b, table.Events).Text(0)
			for b.Loop() {
				_, err := record.Read(strings.NewReader(text))
				require.NoError(b, err)
			}
			b.ReportMetric(float64(len(table.Events)), "entries")
			b.ReportMetric(float64(len(text))/1000, "kB")
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(table.Events)), "µs/entry")
		})
	}
}
