package model

import (
	_ "embed"
	"sync"

	"flotilla/game"
)

// Skills holds each level's mean Skill, by the name of a preset.
type Skills map[string]map[game.Level]float64

//go:generate go run ../fit -out skills.json skills
//go:embed skills.json
var skillsFile []byte

var skills = sync.OnceValue(func() Skills { return decode[Skills](skillsFile) })

// SkillOf returns a level's mean Skill, if the rules play as a preset does.
func SkillOf(rules game.Rules, level game.Level) (skill float64, known bool) {
	for _, preset := range game.Presets() {
		p := preset.Rules
		if SameOcean(rules, p) && rules.Seats == p.Seats && rules.Firing == p.Firing && rules.HitAgain == p.HitAgain {
			skill, known = skills()[preset.Name][level]
			return skill, known
		}
	}
	return 0, false
}
