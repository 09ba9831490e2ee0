package history

import (
	"context"
	"slices"

	"flotilla/game"
	"flotilla/game/ai"
)

// searched is how far back the matches to learn from are looked for, since a match
// must not wait for a long history.
const searched = 5 * ai.Remembered

// Habits says where a person of this computer hid and first fired, in the newest
// matches that are over and had a grid of that size.
func (h *History) Habits(key game.Key, size int) ai.Habits {
	person, known := h.store.Person(key)
	if !known && len(h.store.People()) > 0 { // a visitor has no past here
		return ai.Habits{}
	}
	ctx, enough := context.WithCancel(context.Background())
	defer enough()
	var newest []Match
	looked := 0
	// A folder that cannot be read teaches nothing.
	_ = h.scan(ctx, person, func(m Match, _ int) {
		if !m.Rules.Hunt {
			looked++
		}
		if ctx.Err() == nil && m.counts() && m.Rules.Size == size {
			newest = append(newest, m)
		}
		if len(newest) == ai.Remembered || looked == searched {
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
