package game_test

import (
	"slices"
	"testing"
	"time"

	"flotilla/game"
	"flotilla/game/internal/gametest"
)

// BenchmarkTightestFleets tries every fleet of lengths that house rules allow,
// on every grid, and reports the slowest. Each of b.N is a tenth of the fleets.
func BenchmarkTightestFleets(b *testing.B) {
	var fleets [][]int
	var grow func(lengths []int, longest int)
	grow = func(lengths []int, longest int) {
		if len(lengths) > 0 {
			fleets = append(fleets, lengths)
		}
		for length := longest; length > 0 && len(lengths) < game.MaxShips; length-- {
			grow(append(slices.Clip(lengths), length), length)
		}
	}
	grow(nil, game.MaxLength)
	gametest.Rand(2).Shuffle(len(fleets), func(i, j int) { fleets[i], fleets[j] = fleets[j], fleets[i] })
	fleets = fleets[:len(fleets)*min(b.N, 10)/10]

	var deciding, placing time.Duration
	rng := gametest.Rand(1)
	for i := range 2 * (game.MaxSize - game.MinSize + 1) {
		for _, lengths := range fleets {
			rules := fleetRules(game.MinSize+i/2, i%2 == 0, lengths...)
			start := time.Now()
			err := rules.Validate()
			deciding = max(deciding, time.Since(start))
			if err == nil {
				start = time.Now()
				_, _ = rules.PlaceRest(rules.EmptyFleet(), rng)
				placing = max(placing, time.Since(start))
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(fleets)), "fleets")
	b.ReportMetric(deciding.Seconds()*1000, "worst-ms/fit")
	b.ReportMetric(placing.Seconds()*1000, "worst-ms/place")
}
