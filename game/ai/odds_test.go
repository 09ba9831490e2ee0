package ai_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/internal/gametest"
)

func cell(t testing.TB, name string) game.Cell {
	t.Helper()
	return gametest.Cells(t, name)[0]
}

func TestOddsOfAKnownPosition(t *testing.T) {
	table := gametest.New(t, game.Classic(), gametest.RedFleet, "A1h F6v J1h J9h")
	assert.Equal(t, cell(t, "E5"), ai.OddsOf(table.Sides[blue].Target, ai.Thorough).Likeliest(), "the first of four")

	table.RedShots("E5 F6 D4 F7")
	odds := ai.OddsOf(table.Sides[blue].Target, ai.Thorough)
	assert.True(t, odds.Exact)
	assert.Equal(t, cell(t, "G6"), odds.Likeliest())
	for name, want := range map[string]float64{"G6": 0.634959, "F6": 1, "E5": 0, "O15": 0} {
		assert.InDelta(t, want, odds.At(cell(t, name)), 5e-7, name)
	}
}

// lied returns a table at which Blue's answers leave each ship a place, but not
// both at once. A match lets that stand until the audit.
func lied(t *testing.T) *gametest.Table {
	t.Helper()
	rules := game.Classic()
	rules.Size, rules.Ships = 6, []game.Ship{{Kind: game.Cruiser, Length: 3}, {Kind: game.Submarine, Length: 3}}
	table := gametest.New(t, rules, "A1h B1h", "A1v B2v")
	table.RedShots("A1 A2 B2 B4")
	table.Turn = red
	table.Play(table.Aim(blue, "D2"))
	table.Play(game.Answer{Seat: blue, Replies: []game.Reply{{Ship: game.NoShip}}})
	table.Turn = red
	return table
}

func TestALiarGetsNoOddsAndStillALegalShot(t *testing.T) {
	table := lied(t)
	for _, target := range []game.Target{table.Sides[blue].Target, {}} {
		odds := ai.OddsOf(target, ai.Thorough)
		assert.Zero(t, odds.At(game.Cell{}))
		assert.Equal(t, game.NoCell, odds.Likeliest())
	}
	assert.NoError(t, table.Check(computer(t, ai.Admiral, 1).Fire(table.View(red))))
}

func sumOf(odds ai.Odds) (sum float64) {
	for c := range game.Cells(game.MaxSize) {
		sum += odds.At(c)
	}
	return sum
}

func shipCells(rules game.Rules) (cells int) {
	for _, ship := range rules.Ships {
		cells += ship.Length
	}
	return cells
}

func TestTenShipsGetARepeatableEstimate(t *testing.T) {
	target := game.NewTarget(preset(t, "sea-battle"))
	odds := ai.OddsOf(target, ai.Thorough)
	assert.False(t, odds.Exact)
	assert.Equal(t, odds, ai.OddsOf(target, ai.Thorough))
	assert.InDelta(t, 20, sumOf(odds), 1e-6)
	for c := range game.Cells(10) {
		assert.InDelta(t, odds.At(c), odds.At(game.Cell{Row: c.Col, Col: 9 - c.Row}), 0.04, "%v and its turned image", c)
	}
}

// positions lists Blue's ocean before each shot that a level fires at it.
func positions(t testing.TB, rules game.Rules, level game.Level, seed int) (all []game.Target) {
	t.Helper()
	rules.Seats = 2
	c := computer(t, level, seed)
	hunt(gametest.Random(t, rules, gametest.Rand(seed)), func(v game.View) game.Fire {
		all = append(all, v.Sides[blue].Target)
		return c.Fire(v)
	})
	return all
}

func TestOddsAddUpToTheFleetUnderHouseRules(t *testing.T) {
	for seed := range 12 {
		rules := gametest.HouseRules(gametest.Rand(seed), 9)
		all := positions(t, rules, ai.Easy, seed)
		require.InDelta(t, shipCells(rules), sumOf(ai.OddsOf(all[len(all)/2], ai.Thorough)), 1e-6, "seed %d", seed)
	}
}

// scattered returns the positions that take the longest to count: lone hits, as far
// apart as the ships.
func scattered(t testing.TB, rules game.Rules) []game.Target {
	t.Helper()
	fleet, all := gametest.Fleet(t, "C3h H5h D8v F3v F5h"), []game.Target{game.NewTarget(rules)}
	for _, c := range gametest.Cells(t, "C3 H8 D8 H3 F5")[:len(rules.Ships)] {
		all = append(all, all[len(all)-1].Against(fleet[:len(rules.Ships)], c))
	}
	return all
}

func BenchmarkOdds(b *testing.B) {
	for _, name := range []string{"classic", "five-ships", "lamps", "lamps-triple", "sea-battle"} {
		b.Run(name, func(b *testing.B) {
			rules := preset(b, name)
			all := slices.Concat(positions(b, rules, ai.Easy, 1), positions(b, rules, ai.Hard, 2))
			if rules.Touch {
				all = append(all, scattered(b, rules)...)
			}
			var slowest time.Duration
			exact := 0
			for _, target := range all {
				start := time.Now()
				if ai.OddsOf(target, ai.Thorough).Exact {
					exact++
				}
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ms(slowest), "worst-ms")
			b.ReportMetric(100*float64(exact)/float64(len(all)), "%exact")
		})
	}
}
