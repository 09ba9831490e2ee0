package main

import (
	"math"
	"math/rand/v2"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/review"
	"flotilla/game/review/internal/model"
	"flotilla/game/review/internal/trial"
)

const skillMatches = 200

// measureSkills has each level play itself, on random fleets.
func measureSkills(matches int, rng *rand.Rand) model.Skills {
	skills := model.Skills{}
	for _, preset := range trial.Presets() {
		if !review.Offers(preset.Rules).Costs {
			continue
		}
		skills[preset.Name] = map[game.Level]float64{}
		for _, level := range ai.Levels() {
			skills[preset.Name][level] = math.Round(1000*meanSkill(preset.Rules, trial.PlayerOf(level, rng), matches, rng)) / 1000
		}
	}
	return skills
}

func meanSkill(rules game.Rules, player trial.Player, matches int, rng *rand.Rand) float64 {
	var sum, hunts float64
	for range matches {
		match := trial.SeatAtRandom(rules, rng).Finish(player)
		for seat := range game.Seat(rules.Seats) {
			if skill, known := review.SkillOf(match, seat); known {
				sum += skill
				hunts++
			}
		}
	}
	return sum / hunts
}
