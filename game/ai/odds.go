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

// Effort is how much work the odds of a large game may take.
type Effort int

// The efforts.
const (
	Thorough Effort = iota // an estimate is within a few hundredths
	Quick                  // for a caller that needs hundreds of positions: it samples sooner, and less
)

// The steps of counting that quick odds may take, and the fleets of each sample.
const (
	quickWork      = 15e6
	quickFleets    = 400
	thoroughFleets = 2000
)

// tallyOf counts the fleets that fit an ocean, or else samples them.
func tallyOf(t game.Target, effort Effort) (tally *census.Tally, exact bool) {
	rules := t.Rules()
	small := rules.Size <= 10 && len(rules.Ships) <= 5 && rules.Firing != game.Triple // which is sure to be counted
	if effort == Quick && !small {
		if fleets := census.New(t); !fleets.CountsWithin(quickWork) {
			if tally := fleets.Sample(quickFleets); tally.Fleets > 0 { // where few fleets fit, it takes more to find one
				return tally, false
			}
		}
	}
	fleets := census.New(t)
	if tally := fleets.Count(); tally != nil {
		return tally, true
	}
	return fleets.Sample(thoroughFleets), false
}

// OddsOf works out the odds on an ocean. The same answers always give the same
// odds, the work is bounded, and any goroutine may call it.
func OddsOf(t game.Target, effort Effort) Odds {
	tally, exact := tallyOf(t, effort)
	odds := Odds{Exact: exact, target: t}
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
