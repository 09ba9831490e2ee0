//go:build long

package review_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/arena"
	"flotilla/game/internal/gametest"
	"flotilla/game/review"
	"flotilla/game/review/internal/trial"
)

// TestChanceToWin sorts both seats' chances before every shot into tenths, and
// sets each tenth's mean against how often those seats won. In Classic each level
// has its own 2,000 matches; in the other games the levels take turns.
func TestChanceToWin(t *testing.T) {
	for _, level := range ai.Levels() {
		t.Run("classic/"+string(level), func(t *testing.T) { checkChances(t, game.Classic(), level) })
	}
	for _, g := range games()[1:] {
		t.Run(g.Name, func(t *testing.T) { checkChances(t, g.Rules, ai.Levels()...) })
	}
}

func checkChances(t *testing.T, rules game.Rules, levels ...game.Level) {
	t.Helper()
	matches := gametest.Games(2000)
	var misses [10]arena.Mean
	var squares arena.Mean
	rng := trial.Rand(1004)
	for i := range matches {
		match := played(rules, levels[i%len(levels)], rng)
		chances := review.Chances(match, 0)
		won := oneIf(match.Sides[1].Target.Afloat() == 0)
		for _, chance := range chances[:len(match.Shots)] {
			misses[min(int(10*chance), 9)].Add(won - chance)
			misses[min(int(10*(1-chance)), 9)].Add(chance - won)
			squares.Add((won - chance) * (won - chance))
		}
	}
	worst := 0.0
	for _, tenth := range misses {
		worst = max(worst, 100*math.Abs(tenth.Value()))
	}
	show(t, map[string]float64{"worst-points": worst, "brier": squares.Value()})
	assert.LessOrEqual(t, worst, gametest.Tolerance(5))
}

// TestTypicalSkill checks the levels' figures, and how far Skill differs between
// the hunts that were finished and those that were cut short.
func TestTypicalSkill(t *testing.T) {
	matches := gametest.Games(200)
	for _, g := range costed(presets()) {
		for _, level := range ai.Levels() {
			t.Run(g.Name+"/"+string(level), func(t *testing.T) {
				var all arena.Mean
				var byShipsLeft [2]arena.Mean
				rng := trial.Rand(1005)
				for range matches {
					match := played(g.Rules, level, rng)
					for seat := range game.Seat(2) {
						if skill, known := review.SkillOf(match, seat); known {
							all.Add(100 * skill)
							byShipsLeft[min(match.Sides[1-seat].Target.Afloat(), 1)].Add(100 * skill)
						}
					}
				}
				typical, _ := review.TypicalSkill(g.Rules, level)
				show(t, map[string]float64{
					"typical%": 100 * typical, "skill%": all.Value(), "won%": byShipsLeft[0].Value(), "lost%": byShipsLeft[1].Value(),
				})
				assert.InDelta(t, all.Value(), 100*typical, gametest.Tolerance(3))
			})
		}
	}
}
