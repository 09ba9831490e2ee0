package review_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/arena"
	"flotilla/game/review"
	"flotilla/game/review/internal/trial"
)

func TestSkillPutsTheLevelsInOrder(t *testing.T) {
	var skills []float64
	rng := trial.Rand(30)
	for _, level := range []game.Level{ai.Easy, ai.Normal, ai.Hard, trial.Best} {
		var skill arena.Mean
		for range 8 {
			s, _ := review.SkillOf(played(game.Classic(), level, rng), 0)
			skill.Add(s)
		}
		skills = append(skills, skill.Value())
	}
	assert.IsIncreasing(t, skills)
}

func TestTypicalSkillIsKnownForThePresetsWithCostsAlone(t *testing.T) {
	for _, p := range game.Presets() {
		var skills []float64
		for _, level := range ai.Levels() {
			skill, known := review.TypicalSkill(p.Rules, level)
			assert.Equal(t, p.Rules.Seats == 2 && !p.Rules.MarkWater, known, p.Name)
			assert.Equal(t, known, review.Offers(p.Rules).Costs, p.Name)
			if known && level != ai.Admiral { // which need not be the best hunter of random fleets
				skills = append(skills, skill)
			}
		}
		assert.IsIncreasing(t, skills, p.Name)
	}
	larger := game.Classic()
	larger.Size = 12
	_, known := review.TypicalSkill(larger, ai.Hard)
	assert.False(t, known)
	_, known = review.TypicalSkill(game.Classic(), "")
	assert.False(t, known)
}
