package ai

import (
	"flotilla/game"
	"flotilla/game/ai/internal/admiral"
)

// OpeningShots is how many of a player's shots count as their opening.
const OpeningShots = 15

// Habits is what one player did in their finished matches on grids of one size.
// The zero value says nothing.
type Habits struct {
	Matches int
	// Hides counts, by row and column, the matches in which a ship of theirs lay
	// on the cell. It is for showing: Admiral learns from the whole fleets.
	Hides [game.MaxSize][game.MaxSize]int
	// Opens counts those in which the cell was among their first [OpeningShots].
	Opens [game.MaxSize][game.MaxSize]int

	seen *admiral.Seen // the newest fleets, whole
}

// Add notes a match, newer than the others: the player's fleet, and the first cells
// that they fired at if those are known. The memory that fleets take is bounded, and a
// copy of Habits is not changed.
//
// If the fleet is not legal, it returns why and notes nothing.
func (h *Habits) Add(rules game.Rules, fleet game.Fleet, opening ...game.Cell) error {
	if err := rules.CheckFleet(fleet); err != nil {
		return err
	}
	h.Matches++
	h.seen = h.seen.With(rules, fleet)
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

// Learn tells the computer about its one opponent. Only Admiral listens: it looks
// first where they hide, and hides away from where they look first.
func (c *Computer) Learn(h Habits) { c.habits, c.prepared = h, nil }
