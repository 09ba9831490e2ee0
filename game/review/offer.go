// Package review works out the figures of a review: what each shot cost and why, the
// sum that accounts for a hunt, a seat's Skill and the chance to win. It returns
// values and no words. docs/playing.md and docs/figures.md explain the figures.
//
// Shots are judged from the public answers alone, never by where the ships turned
// out to be, and the same answers always get the same figures.
package review

import (
	"flotilla/game"
	"flotilla/game/review/internal/model"
)

// Offer says which figures are true under some rules. The odds, a hint and the shots
// at which no ship could lie are known under all.
type Offer struct {
	Costs  bool // with reasons, par, the sum and Skill
	Chance bool // to win
}

// Offers returns the figures that may be shown under the rules.
func Offers(rules game.Rules) Offer {
	covered := model.Covers(rules)
	// Where a sinking marks the water around it, as in Sea Battle, the costs add up to
	// about twice what is really lost.
	return Offer{Costs: covered && !rules.MarkWater, Chance: covered && !rules.Hunt}
}
