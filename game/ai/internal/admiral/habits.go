package admiral

import (
	"slices"

	"flotilla/game"
	"flotilla/game/ai/internal/census"
)

// Habits is what one player did in their finished matches on grids of one size.
// The zero value says nothing.
type Habits struct {
	Matches int
	// Hides counts, by row and column, the matches in which a ship of theirs lay
	// on the cell. It is for showing: Admiral learns from the whole fleets.
	Hides [game.MaxSize][game.MaxSize]int
	// Opens counts those in which the cell was among their first shots.
	Opens [game.MaxSize][game.MaxSize]int

	seen []seenFleet // oldest first
}

// Remembered is how many fleets are kept.
const Remembered = 60

type seenFleet struct {
	size  int
	spots []census.Spot
}

// Add notes a match, newer than the others: the player's fleet, and the first cells
// that they fired at if those are known. A copy of Habits is not changed.
//
// If the fleet is not legal, it returns why and notes nothing.
func (h *Habits) Add(rules game.Rules, fleet game.Fleet, opening ...game.Cell) error {
	if err := rules.CheckFleet(fleet); err != nil {
		return err
	}
	h.Matches++
	kept := h.seen[max(len(h.seen)+1-Remembered, 0):]
	h.seen = append(slices.Clip(kept), seenFleet{rules.Size, spotsOfFleet(rules, fleet)})
	for ship, place := range fleet {
		for c := range place.Cells(rules.Ships[ship].Length) {
			h.Hides[c.Row][c.Col]++
		}
	}
	for _, c := range opening {
		if c.In(rules.Size) {
			h.Opens[c.Row][c.Col]++
		}
	}
	return nil
}

// on lists the fleets that were seen on a grid of that size.
func (h *Habits) on(size int) (fleets [][]census.Spot) {
	for _, fleet := range h.seen {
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
