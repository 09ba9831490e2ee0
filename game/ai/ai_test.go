package ai_test

import (
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/internal/gametest"
)

const red, blue = gametest.Red, gametest.Blue

func computer(t testing.TB, level game.Level, seed int) *ai.Computer {
	t.Helper()
	c, err := ai.New(level, gametest.Rand(seed))
	require.NoError(t, err)
	return c
}

// hunt lets a level sink Blue's fleet, and returns how many shots it took.
// Blue never gets a turn, and the table refuses any repeated cell.
func hunt(table *gametest.Table, fire func(game.View) game.Fire) int {
	for table.Phase == game.Battle {
		table.Turn = red
		table.Shoot(fire(table.View(red)))
	}
	return len(table.Shots)
}

// simpleLevels fire beside a hit while there is one. Admiral may know better.
var simpleLevels = []game.Level{ai.Easy, ai.Normal, ai.Hard}

func TestTheSimpleLevelsFinishEachShipTheyHaveHit(t *testing.T) {
	const huddled = "D3h E3h F4h G5v" // every ship touches another
	for _, level := range simpleLevels {
		for seed := range 20 {
			table := gametest.Random(t, game.Classic(), gametest.Rand(seed))
			if seed%2 == 0 {
				table = gametest.New(t, game.Classic(), gametest.RedFleet, huddled)
			}
			c := computer(t, level, seed)
			hunt(table, func(v game.View) game.Fire {
				fire := c.Fire(v)
				if wounds := openWounds(v); len(wounds) > 0 {
					require.True(t, slices.ContainsFunc(wounds, func(w game.Cell) bool {
						d := w.Minus(fire.Cells[0])
						return d.Row*d.Row+d.Col*d.Col == 1
					}), "%s, seed %d: fired at %v with %v still afloat", level, seed, fire.Cells, wounds)
				}
				return fire
			})
			assert.Equal(t, []game.Seat{red}, table.Winners())
		}
	}
}

func openWounds(v game.View) []game.Cell {
	target := v.Sides[blue].Target
	return slices.DeleteFunc(slices.Collect(game.Cells(v.Rules.Size)), func(c game.Cell) bool {
		return target.At(c).Peg != game.Hit || target.Sunk(target.At(c).Ship)
	})
}

func TestNormalSweepsOneColourAndFollowsALine(t *testing.T) {
	colours := map[int]bool{}
	for seed := range 20 {
		table := gametest.Classic(t)
		c := computer(t, ai.Normal, seed)
		first := c.Fire(table.View(red)).Cells[0]
		colours[(first.Row+first.Col)%2] = true

		table.RedShots("G6 H6")
		assert.Contains(t, []string{"F6", "I6"}, c.Fire(table.View(red)).Cells[0].String())
	}
	assert.Len(t, colours, 1)
}

func TestHardOpensInTheMiddleAndFiresOnlyWhereTheShipFits(t *testing.T) {
	for seed := range 20 {
		table := gametest.Classic(t)
		c := computer(t, ai.Hard, seed)
		assert.Contains(t, []string{"E5", "E6", "F5", "F6"}, c.Fire(table.View(red)).Cells[0].String())

		table.RedShots("H4 H8 H6") // no room for the carrier between the misses
		assert.Contains(t, []string{"G6", "I6"}, c.Fire(table.View(red)).Cells[0].String())
	}
}

// Each level hunts two fleets that differ in one ship, until an answer tells them
// apart.
func TestFleetsThatAnsweredAlikeGetTheSameShot(t *testing.T) {
	for _, level := range ai.Levels() {
		compared := 0
		for seed, preset := range slices.Concat(game.Presets(), game.Presets()) {
			rules, rng := preset.Rules, gametest.Rand(seed)
			rules.Seats = 2
			one, other := gametest.Random(t, rules, rng), gametest.Seated(t, rules)
			moved := one.Fleets[blue]
			for slices.Equal(moved, one.Fleets[blue]) {
				moved, _ = rules.PlaceRest(moved.With(len(moved)-1, game.Docked), rng)
			}
			other.Commit(one.Fleets[red])
			other.Commit(moved)
			first, second := computer(t, level, seed), computer(t, level, seed)
			var habits ai.Habits // of a stranger, and then of one who has had both fleets before
			for _, fleet := range []game.Fleet{one.Fleets[blue], moved}[:seed/len(game.Presets())*2] {
				require.NoError(t, habits.Add(rules, fleet))
			}
			first.Learn(habits)
			second.Learn(habits)
			for alike := true; alike; compared++ {
				one.Turn, other.Turn = red, red
				fire := first.Fire(one.View(red))
				require.Equal(t, fire, second.Fire(other.View(red)), "%s, %s", level, preset.Name)
				alike = reflect.DeepEqual(one.Shoot(fire), other.Shoot(fire))
			}
		}
		assert.Greater(t, compared, 50, level)
	}
}

func TestLevelsGrowStronger(t *testing.T) {
	var means []float64
	for _, level := range simpleLevels {
		mean, _, _ := measure(t, level, 60)
		means = append(means, mean)
	}
	assert.IsDecreasing(t, means)
}

func TestAnUnknownLevelIsRefused(t *testing.T) {
	_, err := ai.New("psychic", gametest.Rand(1))
	assert.ErrorIs(t, err, ai.ErrCannotPlay)
}

// measure plays a level against uniformly random Classic fleets.
func measure(t testing.TB, level game.Level, fleets int) (mean, standardError float64, moves []time.Duration) {
	t.Helper()
	var sum, squares float64
	for seed := range fleets {
		c := computer(t, level, -seed-1)
		shots := float64(hunt(gametest.Random(t, game.Classic(), gametest.Rand(seed)), func(v game.View) game.Fire {
			defer func(start time.Time) { moves = append(moves, time.Since(start)) }(time.Now())
			return c.Fire(v)
		}))
		sum += shots
		squares += shots * shots
	}
	n := float64(fleets)
	mean = sum / n
	return mean, math.Sqrt((squares/n - mean*mean) / n), moves
}

func BenchmarkLevels(b *testing.B) {
	for _, level := range ai.Levels() {
		b.Run(string(level), func(b *testing.B) {
			mean, standardError, moves := measure(b, level, 100*b.N)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(mean, "shots")
			b.ReportMetric(standardError, "±shots")
			b.ReportMetric(ms(p99(moves)), "p99-ms/move")
		})
	}
}
