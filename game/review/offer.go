// Package review works out the figures of a review: what each shot cost and why, a
// seat's Skill, the chance to win, how well a fleet was hidden, and par. It returns
// values and no words. docs/review.md says what each figure means and assumes.
//
// Shots are judged from the public answers alone, never by where the ships turned
// out to be, and the same answers always get the same figures.
package review

import (
	"flotilla/game"
	"flotilla/game/review/internal/model"
)

// Offer says which figures are true under some rules. The odds, Luck and a hint are
// offered under all.
type Offer struct {
	Costs  bool // with reasons, the dearest shots and Skill
	Chance bool // to win
	Hiding bool
}

// Offers returns the figures that may be shown under the rules.
func Offers(rules game.Rules) Offer {
	covered := model.Covers(rules)
	duel := covered && !rules.Hunt // a hunt has no race, and par speaks for its one fleet
	// Where a sinking marks the water around it, as in Sea Battle, the costs add up to
	// about twice what is really lost.
	return Offer{Costs: covered && !rules.MarkWater, Chance: duel, Hiding: duel}
}
