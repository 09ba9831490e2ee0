package history

import (
	"context"
	"slices"

	"flotilla/game/ai"
)

// remembered is how many of the newest matches Admiral learns from. People
// change their ways, and a match must not wait for a long history.
const remembered = 60

// Habits says where the player hid and first fired, in those of the newest
// matches that are over and had a grid of that size.
func (h *History) Habits(size int) ai.Habits {
	ctx, enough := context.WithCancel(context.Background())
	defer enough()
	var newest []Match
	// A folder that cannot be read teaches nothing.
	_ = h.Scan(ctx, func(m Match, _ int) {
		if !m.Rules.Hunt && len(newest) < remembered {
			newest = append(newest, m)
		}
		if len(newest) == remembered {
			enough()
		}
	})
	return habitsOf(newest, size)
}

// habitsOf takes matches newest first.
func habitsOf(matches []Match, size int) (habits ai.Habits) {
	for _, m := range slices.Backward(matches) {
		if m.counts() && m.Rules.Size == size {
			_ = habits.Add(m.Rules, m.Fleet, m.Opening...) // a fleet that was never revealed teaches nothing
		}
	}
	return habits
}
