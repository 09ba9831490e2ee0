package ai

import (
	"flotilla/game"
	"flotilla/game/ai/internal/census"
)

// The limits of quick odds: steps of counting, and fleets of a sample.
const (
	quickWork   = 15e6
	quickFleets = 400
)

// QuickOdds is [OddsOf] for a caller that needs hundreds of positions of a large
// game. It turns to sampling sooner, and takes a smaller sample.
func QuickOdds(t game.Target) Odds {
	fleets := census.New(t)
	if fleets.CountsWithin(quickWork) {
		return OddsOf(t)
	}
	odds, tally := Odds{target: t}, fleets.Sample(quickFleets)
	if tally.Fleets == 0 {
		return OddsOf(t) // few fleets fit, and it takes more to find one
	}
	for i, chance := range tally.Chances() {
		c := census.CellAt(i)
		if c.In(t.Rules().Size) && t.At(c).Peg == game.Hit {
			chance = 1
		}
		odds.chances.set(c, min(chance, 1))
	}
	return odds
}
