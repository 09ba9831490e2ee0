package ai

import "flotilla/game"

// OpeningShots is how many of a player's shots count as their opening.
const OpeningShots = 15

// Habits is what one player did in their finished matches on grids of one size.
// The zero value says nothing.
type Habits struct {
	Matches int
	// Hides counts, by row and column, the matches in which a ship of theirs lay
	// on the cell.
	Hides [game.MaxSize][game.MaxSize]int
	// Opens counts those in which the cell was among their first [OpeningShots].
	Opens [game.MaxSize][game.MaxSize]int
}

// Learn tells the computer about its one opponent. Only Admiral listens: it looks
// first where they hide, and hides away from where they look first.
func (c *Computer) Learn(h Habits) { c.habits, c.prepared = h, nil }
