package model

import (
	_ "embed"
	"slices"
	"sync"

	"flotilla/game"
)

// Skills holds each level's mean Skill, by the name of a preset.
type Skills map[string]map[game.Level]float64

// Fleets holds, by the name of a preset, the mean shots that each of some random
// fleets takes in [HidingHunts] hunts, fewest first. Presets with the same ocean
// share one entry.
type Fleets map[string][]float64

// HidingHunts is how many hunts rate a fleet.
const HidingHunts = 100

//go:generate go run ../fit -out skills.json skills
//go:generate go run ../fit -out fleets.json fleets
var (
	//go:embed skills.json
	skillsFile []byte
	//go:embed fleets.json
	fleetsFile []byte

	skills = sync.OnceValue(func() Skills { return decode[Skills](skillsFile) })
	fleets = sync.OnceValue(func() Fleets { return decode[Fleets](fleetsFile) })
)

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

// Easier returns the share of random fleets that take fewer shots, if the ocean is
// a preset's.
func Easier(rules game.Rules, shots float64) (share float64, known bool) {
	for _, preset := range game.Presets() {
		if ranks := fleets()[preset.Name]; ranks != nil && SameOcean(rules, preset.Rules) {
			fewer, _ := slices.BinarySearch(ranks, shots)
			// The fleet itself counts as half of one, so the share is never none or all.
			return (float64(fewer) + 0.5) / float64(len(ranks)+1), true
		}
	}
	return 0, false
}
