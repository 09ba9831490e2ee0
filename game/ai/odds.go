package ai

import (
	"flotilla/game"
	"flotilla/game/ai/internal/census"
)

// Odds is each cell's chance of holding a ship, over all legal fleets that fit
// every answer in the order given. If no fleet fits, every chance is zero.
type Odds struct {
	// Exact is false where counting would take too long, and fleets were sampled.
	Exact bool

	chances grid[float64]
	target  game.Target
}

// sampledFleets keeps the estimate for a cell within a few hundredths.
const sampledFleets = 2000

// OddsOf works out the odds on an ocean. The same answers always give the same
// odds, the work is bounded, and any goroutine may call it.
func OddsOf(t game.Target) Odds {
	fleets := census.New(t)
	tally := fleets.Count()
	odds := Odds{Exact: tally != nil, target: t}
	if !odds.Exact {
		tally = fleets.Sample(sampledFleets)
	}
	if tally.Fleets == 0 {
		return odds
	}
	chances := tally.Chances()
	for c := range game.Cells(t.Rules().Size) {
		odds.chances.set(c, min(chances[census.Index(c)], 1))
		if t.At(c).Peg == game.Hit {
			odds.chances.set(c, 1) // whatever the rounding
		}
	}
	return odds
}

// At returns a cell's chance: 1 for a hit and 0 for a miss.
func (o Odds) At(c game.Cell) float64 { return o.chances.at(c) }

// Likeliest returns the unshot cell with the best chance, the first of equals in
// reading order, or [game.NoCell] if no such cell can hold a ship.
func (o Odds) Likeliest() game.Cell {
	var possible []game.Cell
	for c := range game.Cells(o.target.Rules().Size) {
		if o.target.At(c).Peg == game.Unshot && o.chances.at(c) > 0 {
			possible = append(possible, c)
		}
	}
	if len(possible) == 0 {
		return game.NoCell
	}
	return highest(possible, o.chances.at)[0]
}
