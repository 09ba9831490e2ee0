package review_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/review"
	"flotilla/game/review/internal/trial"
)

// BenchmarkChanceToWin sorts both seats' chances before every shot into tenths, and
// sets each tenth's mean against how often those seats won. In Classic each level
// has its own 2,000 matches; in the other games the levels take turns.
func BenchmarkChanceToWin(b *testing.B) {
	for _, level := range ai.Levels() {
		b.Run("classic/"+string(level), func(b *testing.B) { checkChances(b, game.Classic(), level) })
	}
	for _, g := range games()[1:] {
		b.Run(g.Name, func(b *testing.B) { checkChances(b, g.Rules, ai.Levels()...) })
	}
}

func checkChances(b *testing.B, rules game.Rules, levels ...game.Level) {
	b.Helper()
	const matches = 2000
	var misses [10]mean
	var squares mean
	rng := trial.Rand(1004)
	for i := range matches {
		match := played(rules, levels[i%len(levels)], rng)
		chances := review.Chances(match, 0)
		won := oneIf(match.Sides[1].Target.Afloat() == 0)
		for _, chance := range chances[:len(match.Shots)] {
			misses[min(int(10*chance), 9)].add(won - chance)
			misses[min(int(10*(1-chance)), 9)].add(chance - won)
			squares.add((won - chance) * (won - chance))
		}
	}
	worst := 0.0
	for _, tenth := range misses {
		worst = max(worst, 100*math.Abs(tenth.value()))
	}
	report(b, map[string]float64{"worst-points": worst, "brier": squares.value()})
	assert.LessOrEqual(b, worst, 5.0)
}

// BenchmarkTypicalSkill checks the levels' figures, and how far Skill differs between
// the hunts that were finished and those that were cut short.
func BenchmarkTypicalSkill(b *testing.B) {
	const matches = 200
	for _, g := range costed(presets()) {
		for _, level := range ai.Levels() {
			b.Run(g.Name+"/"+string(level), func(b *testing.B) {
				var all mean
				var byShipsLeft [2]mean
				rng := trial.Rand(1005)
				for range matches {
					match := played(g.Rules, level, rng)
					for seat := range game.Seat(2) {
						if skill, known := review.SkillOf(match, seat); known {
							all.add(100 * skill)
							byShipsLeft[min(match.Sides[1-seat].Target.Afloat(), 1)].add(100 * skill)
						}
					}
				}
				typical, _ := review.TypicalSkill(g.Rules, level)
				report(b, map[string]float64{
					"typical%": 100 * typical, "skill%": all.value(), "won%": byShipsLeft[0].value(), "lost%": byShipsLeft[1].value(),
				})
				assert.InDelta(b, all.value(), 100*typical, 3)
			})
		}
	}
}

// BenchmarkFleetRanks rates new random fleets. Their shares should be spread evenly.
func BenchmarkFleetRanks(b *testing.B) {
	const fleets = 100
	for _, g := range presets() {
		b.Run(g.Name, func(b *testing.B) {
			rules, rng := g.Rules, trial.Rand(1006)
			shares := make([]float64, fleets)
			for i := range shares {
				hiding, err := review.HidingOf(b.Context(), rules, trial.Fleet(rules, rng))
				assert.NoError(b, err)
				shares[i] = hiding.Easier
			}
			slices.Sort(shares)
			worst := 0.0
			for i, share := range shares {
				worst = max(worst, 100*math.Abs(share-(float64(i)+0.5)/fleets))
			}
			report(b, map[string]float64{"worst-points": worst})
			assert.LessOrEqual(b, worst, 20.0, "which so few fleets exceed by chance once in a hundred times")
		})
	}
}
