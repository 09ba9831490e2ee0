package review

import (
	"fmt"

	"flotilla/game"
	"flotilla/game/review/internal/hunter"
	"flotilla/game/review/internal/model"
)

// SkillVersion changes whenever [SkillOf] does, so that a Skill which was kept is
// worked out again. Raise its number when Skill changes by other means than new weights.
func SkillVersion() string { return fmt.Sprintf("1-%08x", model.Checksum()) }

// leastShots is how many it takes to speak of Skill.
const leastShots = 10

// SkillOf sets what a seat's shots cost against what blind shots would have, in the same
// positions. Both rise as a hunt goes on, so it matters little where one was cut short.
// It is from 0 to 1, needs no odds, and takes milliseconds.
func SkillOf(match game.State, seat game.Seat) (skill float64, known bool) {
	if !Offers(match.Rules).Costs {
		return 0, false
	}
	var shots, lost, blind float64
	positions := Positions(match)
	for _, n := range shotsOf(match, seat) {
		fire := match.Shots[n].Fire
		if survey := hunter.Read(positions[n].Sides[fire.Ocean].Target); survey.Top != game.NoCell {
			costs, mean := costsOf(survey)
			shots, lost, blind = shots+1, lost+costs.At(fire.Cells[0]), blind+mean
		}
	}
	if shots < leastShots || blind == 0 {
		return 0, false
	}
	return max(1-lost/blind, 0), true
}

// TypicalSkill returns a level's mean Skill in a game. It is known for the presets
// that offer costs.
func TypicalSkill(rules game.Rules, level game.Level) (skill float64, known bool) {
	return model.SkillOf(rules, level)
}
