package ai

import (
	"flotilla/game"
	"flotilla/game/ai/internal/admiral"
	"flotilla/game/ai/internal/census"
)

// Habits is what one player did in their finished matches on grids of one size.
type Habits = admiral.Habits

// What Admiral learns from.
const (
	Remembered   = admiral.Remembered // a player's newest matches
	OpeningShots = 15                 // their first shots in each
)

// Learn tells the computer about its one opponent. Only Admiral listens: it looks
// first where they hide, and hides away from where they look first.
func (c *Computer) Learn(h Habits) { c.habits, c.prepared = h, nil }

// admiralFor returns Admiral, prepared for the rules and for the enemy's habits.
func (c *Computer) admiralFor(rules game.Rules) *admiral.Admiral {
	if c.prepared == nil || !c.prepared.Rules.Equal(rules) {
		c.prepared = admiral.New(rules, c.habits)
	}
	return c.prepared
}

// plan is Admiral's shot, as far as it sees cells where a ship can lie. A liar's
// ocean has none, and a volley may outnumber them.
func (c *Computer) plan(v game.View, ocean game.Seat, scout bool) (cells []game.Cell) {
	target := v.Sides[ocean].Target
	plan := c.admiralFor(v.Rules).Plan(target, c.rng)
	if scout {
		plan.Scout()
	}
	if v.Rules.Firing == game.Triple {
		return c.planTriple(plan, target)
	}
	for range v.CellsToCall(ocean) {
		best := plan.Best()
		if len(best) == 0 {
			break
		}
		cells = append(cells, anyOf(best, c.rng))
		plan.Call(cells[len(cells)-1])
	}
	return cells
}

func (c *Computer) planTriple(plan *admiral.Plan, target game.Target) []game.Cell {
	if len(plan.Best()) == 0 {
		return nil
	}
	worths := plan.Worths()
	best := anyOf(highest(target.Triples(), func(t triple) float64 {
		return worths[census.Index(t[0])] + worths[census.Index(t[1])] + worths[census.Index(t[2])]
	}), c.rng)
	return best[:]
}
