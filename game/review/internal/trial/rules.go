package trial

import (
	"math/rand/v2"

	"flotilla/game"
	"flotilla/game/review/internal/model"
)

// Presets lists the named games that the model covers.
func Presets() (covered []game.Preset) {
	for _, preset := range game.Presets() {
		if model.Covers(preset.Rules) {
			covered = append(covered, preset)
		}
	}
	return covered
}

// HouseRules draws from the house rules that the model covers.
func HouseRules(rng *rand.Rand) game.Rules {
	between := func(least, most int) int { return least + rng.IntN(most-least+1) }
	for {
		rules := WithAnyTurns(game.Classic(), rng)
		rules.Size, rules.Ships = between(model.MinSize, model.MaxSize), nil
		for range between(model.MinShips, model.MaxShips) {
			rules.Ships = append(rules.Ships, game.Ship{Kind: game.Cruiser, Length: between(model.MinLength, model.MaxLength)})
		}
		rules.Naming = game.Namings()[rng.IntN(len(game.Namings()))]
		rules.Touch = rng.IntN(2) == 0
		rules.MarkWater = !rules.Touch && rng.IntN(2) == 0
		if model.Covers(rules) && rules.Validate() == nil {
			return rules
		}
	}
}

// WithAnyTurns draws how many shots make a turn: one, one and another for each hit,
// or a salvo.
func WithAnyTurns(rules game.Rules, rng *rand.Rand) game.Rules {
	way := rng.IntN(3)
	rules.Firing, rules.HitAgain = game.Single, way == 1
	if way == 2 {
		rules.Firing = game.Salvo
	}
	return rules
}
