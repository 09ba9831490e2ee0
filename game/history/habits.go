package history

import (
	"context"

	"flotilla/game/ai"
)

// remembered is how many of the newest matches Admiral learns from. People
// change their ways, and a match must not wait for a long history.
const remembered = 60

// Habits counts where the player hid and first fired, in those of the newest
// matches that are over and had a grid of that size.
func (h *History) Habits(size int) (habits ai.Habits) {
	ctx, enough := context.WithCancel(context.Background())
	defer enough()
	seen := 0
	// A folder that cannot be read teaches nothing.
	_ = h.Scan(ctx, func(m Match, _ int) {
		addHabits(&habits, m, size)
		if !m.Rules.Hunt {
			seen++
		}
		if seen == remembered {
			enough()
		}
	})
	return habits
}

func addHabits(habits *ai.Habits, m Match, size int) {
	if !m.counts() || m.Rules.Size != size || m.Fleet == nil {
		return
	}
	habits.Matches++
	for ship, place := range m.Fleet {
		for c := range place.Cells(m.Rules.Ships[ship].Length) {
			habits.Hides[c.Row][c.Col]++
		}
	}
	for _, c := range m.Opening {
		habits.Opens[c.Row][c.Col]++
	}
}
