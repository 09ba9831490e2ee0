package ai

import (
	"flotilla/game"
	"flotilla/game/ai/internal/census"
)

// Berth is a place where a ship afloat may lie.
type Berth struct {
	Place  game.Place
	Length int
	Hit    bool    // it is on a cell that has been hit
	Chance float64 // that a ship of that length lies exactly there
}

// How many ways to explain the hits are followed.
const (
	namedExplanations   = 2000 // all that Classic can have
	unnamedExplanations = 300
)

// Berths estimates, far sooner than [OddsOf], where the ships afloat lie in a fleet
// that was placed at random. It lets ships that have not been hit overlap each
// other. It returns none if it finds no fleet that fits the answers.
//
// In Classic it counts in whole numbers, so every machine gives the same chances.
func Berths(t game.Target) []Berth {
	explanations := unnamedExplanations
	if t.Rules().Naming == game.NameOnHit {
		explanations = namedExplanations
	}
	belief := census.New(t).Estimate(explanations, census.AtRandom())
	berths := make([]Berth, 0, len(belief.Wounded)+len(belief.Hidden))
	for _, g := range belief.Wounded {
		berths = append(berths, Berth{g.AsPlace(), g.Length(), true, g.Chance})
	}
	for _, g := range belief.Hidden {
		berths = append(berths, Berth{g.AsPlace(), g.Length(), false, g.Chance})
	}
	return berths
}
