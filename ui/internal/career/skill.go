package career

import (
	"context"

	"flotilla/game"
	"flotilla/game/history"
	"flotilla/game/store"
	"flotilla/ui/internal/judge"
)

// Unaided keeps the newest matches under some rules that had no coach.
func (c Career) Unaided(rules game.Rules, most int) Career {
	kept := c.where(func(m history.Match) bool { return unaided(m) && m.Rules.Equal(rules) })
	return kept[:min(len(kept), most)]
}

// Skills reports the Skill of each match that has one, in order. Each is worked out
// once, and kept in the store's folder if that can be written.
func (c Career) Skills(ctx context.Context, saves *store.Store, report func(m history.Match, skill float64)) {
	played := make([]judge.Played, len(c))
	for i, m := range c {
		played[i] = judge.Played{Name: m.Name, Seat: m.Seat}
	}
	_ = judge.Skills(ctx, saves.Dir(), saves, played, func(i int, skill float64) { report(c[i], skill) })
}

// Form is the mean Skill of the last few matches before one, under its rules.
func (c Career) Form(ctx context.Context, saves *store.Store, of game.Setup) (skill float64, known bool) {
	const few = 10
	var matches float64
	c.Before(of).Unaided(of.Rules, few).Skills(ctx, saves, func(_ history.Match, one float64) {
		matches++
		skill += (one - skill) / matches
	})
	return skill, matches > 0
}
