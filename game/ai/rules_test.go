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

func preset(t testing.TB, name string) game.Rules {
	t.Helper()
	rules, known := game.PresetNamed(name)
	require.True(t, known)
	return rules
}

// contest plays levels against each other, by seat. The table refuses any
// illegal shot.
func contest(t testing.TB, rules game.Rules, seed int, levels ...game.Level) (table *gametest.Table, moves []time.Duration) {
	t.Helper()
	table = gametest.Opened(t, game.Setup{Rules: rules, Format: game.Format2})
	var computers []*ai.Computer
	for seat := range rules.Seats {
		computers = append(computers, computer(t, levels[seat%len(levels)], seed*4+seat))
		fleet, err := computers[seat].Place(game.View{State: table.State})
		require.NoError(t, err)
		table.Commit(fleet)
	}
	table.Turn = game.Seat(seed % rules.Seats)
	for table.Phase == game.Battle {
		start := time.Now()
		fire := computers[table.Turn].Fire(table.View(table.Turn))
		moves = append(moves, time.Since(start))
		table.Shoot(fire)
	}
	table.Reveal()
	return table, moves
}

func TestEveryLevelPlaysEveryGameToAVerifiedEnd(t *testing.T) {
	var all []game.Rules
	for _, p := range game.Presets() {
		all = append(all, p.Rules)
	}
	for seed := range 24 {
		all = append(all, gametest.HouseRules(gametest.Rand(seed), 9))
	}
	for seed, rules := range all {
		levels := slices.Concat(ai.Levels()[seed%4:], ai.Levels())
		table, _ := contest(t, rules, seed, levels...)
		verdict, _ := table.Verdict()
		assert.Equal(t, game.Verified, verdict, "seed %d", seed)
	}
}

func TestAmongComputersNoSeatWaitsMoreThanEightTurns(t *testing.T) {
	for seed := range 8 {
		rules := preset(t, "lamps")
		rules.HitAgain = seed%2 == 1
		table, _ := contest(t, rules, seed, ai.Hard, ai.Hard, ai.Levels()[seed/2])
		waited, previous := make([]int, rules.Seats), game.NoSeat
		for _, shot := range table.Shots {
			if shot.Fire.Seat == previous {
				continue
			}
			previous = shot.Fire.Seat
			for seat := range waited {
				waited[seat]++
			}
			waited[previous] = 0
			require.LessOrEqual(t, slices.Max(waited), 8, "seed %d", seed)
		}
	}
}

func TestEveryLevelPlaysOnWhenTeamsGoOutWhicheverWayTurnsGo(t *testing.T) {
	for seed, level := range slices.Concat(ai.Levels(), ai.Levels()) {
		rules := preset(t, "lamps")
		rules.Size, rules.Round = 8, seed >= len(ai.Levels())
		table, c := gametest.Opened(t, game.Setup{Rules: rules, Format: game.Format2}), computer(t, level, seed)
		for seat := range game.Seat(rules.Seats) {
			fleet, err := c.Place(game.View{State: table.State, Seat: seat})
			require.NoError(t, err)
			table.Commit(fleet)
		}
		for table.Phase == game.Battle {
			if leaver, due := map[int]game.Seat{9: 1, 30: 2}[len(table.Shots)]; due {
				table.Play(game.Resign{Seat: leaver})
			}
			table.Shoot(c.Fire(table.View(table.Turn))) // the table refuses a shot at a team that is out
		}
		assert.Len(t, table.Exits, 2, level)
		assert.Zero(t, table.Sides[0].Target.Afloat()*table.Sides[3].Target.Afloat(), level)
	}
}

func TestHardShootsTheLeaderOrEndsTheGameWhileAhead(t *testing.T) {
	const fleet = "A1h C1h E1h G1h I1h"
	for hurt, want := range map[string]game.Seat{"": 2, "A1 C1 E1": 3} {
		table := gametest.New(t, preset(t, "lamps"), fleet, fleet, fleet, fleet)
		for ocean, cells := range []string{hurt, "A1 C1", "I1 I2 G1", "A1"} {
			for _, c := range gametest.Cells(t, cells) {
				table.Turn = game.Seat(ocean+1) % 4
				table.Shoot(game.Fire{Seat: table.Turn, Ocean: game.Seat(ocean), Cells: []game.Cell{c}})
			}
		}
		v := table.View(0)
		v.Turn = 0
		assert.Equal(t, want, computer(t, ai.Hard, 1).Fire(v).Ocean, "hit on %q", hurt)

		v.Sides = slices.Clone(v.Sides)
		v.Sides[1].Level, v.Sides[2].Name = ai.Easy, "a person"
		assert.Equal(t, want, computer(t, ai.Hard, 1).Fire(v).Ocean, "whoever sits there")
	}
}

func TestEveryLevelSpreadsAnOpeningVolley(t *testing.T) {
	rules := game.Classic()
	rules.Firing = game.Volley
	for _, level := range ai.Levels() {
		for seed := range 10 {
			cells := computer(t, level, seed).Fire(gametest.Random(t, rules, gametest.Rand(seed)).View(red)).Cells
			require.Len(t, cells, 4)
			for i, a := range cells {
				for _, b := range cells[:i] {
					d := a.Minus(b)
					assert.Greater(t, d.Row*d.Row+d.Col*d.Col, 1, "%s: %v", level, cells)
				}
			}
		}
	}
}

func TestNoLevelFiresWhereShipsMayNotTouch(t *testing.T) {
	rules := preset(t, "sea-battle")
	rules.MarkWater = false // so it has to work the water out for itself
	for _, level := range ai.Levels() {
		table, c := gametest.Random(t, rules, gametest.Rand(3)), computer(t, level, 3)
		hunt(table, func(v game.View) game.Fire {
			fire, target := c.Fire(v), v.Sides[blue].Target
			for _, hull := range target.Hulls() {
				for wreck := range hull.Place.Cells(rules.Ships[hull.Ship].Length) {
					d := wreck.Minus(fire.Cells[0])
					require.Greater(t, d.Row*d.Row+d.Col*d.Col, 2, level)
				}
			}
			return fire
		})
	}
}

// manyRules lists the presets, the hardest house rules, and that many random ones.
func manyRules(t testing.TB, random int) (all []game.Rules) {
	t.Helper()
	for _, p := range game.Presets() {
		all = append(all, p.Rules)
	}
	for _, firing := range []game.Firing{game.Single, game.Volley, game.Triple} {
		for _, size := range []int{7, game.MaxSize} { // ten unnamed ships, crowded and spread out
			rules := preset(t, "lamps")
			rules.Size = size
			rules.Firing = firing
			rules.Ships = slices.Concat(rules.Ships, rules.Ships)
			all = append(all, rules)
		}
	}
	for seed := range random {
		all = append(all, gametest.HouseRules(gametest.Rand(seed), game.MaxSize))
	}
	return all
}

func BenchmarkMovesUnderAnyRules(b *testing.B) {
	for _, level := range ai.Levels() {
		b.Run(string(level), func(b *testing.B) {
			var worstRules time.Duration
			var all []time.Duration
			for seed, rules := range manyRules(b, 6*b.N) {
				_, moves := contest(b, rules, seed, level)
				all = append(all, moves...)
				worstRules = max(worstRules, p99(moves))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ms(p99(all)), "p99-ms")
			b.ReportMetric(ms(worstRules), "p99-ms/worst-rules")
			b.ReportMetric(ms(slices.Max(all)), "worst-ms")
		})
	}
}

func p99(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)*99/100]
}

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }
