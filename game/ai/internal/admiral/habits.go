package admiral

import (
	"slices"

	"flotilla/game"
	"flotilla/game/ai/internal/census"
)

// Habits is what is known of the enemy from finished matches.
type Habits struct {
	Matches int
	Opens   [game.MaxSize][game.MaxSize]int
	Seen    *Seen
}

// Remembered is how many fleets are kept.
const Remembered = 60

// Seen is the enemy's newest fleets, oldest first. It is never changed, and nil
// holds none.
type Seen struct{ fleets []seenFleet }

type seenFleet struct {
	size  int
	spots []census.Spot
}

// With returns the record with one more fleet, and without the oldest if it is full.
func (s *Seen) With(rules game.Rules, fleet game.Fleet) *Seen {
	var kept []seenFleet
	if s != nil {
		kept = s.fleets[max(len(s.fleets)+1-Remembered, 0):]
	}
	return &Seen{append(slices.Clip(kept), seenFleet{rules.Size, spotsOfFleet(rules, fleet)})}
}

// on lists the fleets that were seen on a grid of that size.
func (s *Seen) on(size int) (fleets [][]census.Spot) {
	if s == nil {
		return nil
	}
	for _, fleet := range s.fleets {
		if fleet.size == size {
			fleets = append(fleets, fleet.spots)
		}
	}
	return fleets
}

// priorMatches is added to the matches counted, so that a few of them say little.
const priorMatches = 6

// watched returns the chance that each cell is fired at early.
func (h *Habits) watched() (chances census.Heat) {
	for c := range game.Cells(game.MaxSize) {
		chances[census.Index(c)] = float64(max(min(h.Opens[c.Row][c.Col], h.Matches), 0)) / float64(max(h.Matches, 0)+priorMatches)
	}
	return chances
}
