package history

import (
	"slices"

	"flotilla/game"
	"flotilla/game/store"
)

// Match sums one match up.
type Match struct {
	// File is the copy that has come furthest, or for a match that is not over the
	// player's own, from which the store finds that one. Its date is the log's.
	store.File
	Err error // why the file is not a sound match; the rest is then empty

	Rules     game.Rules
	Players   []game.Player // by seat, as far as they have joined
	Keys      []game.Key    // the same
	Claim     store.Claim
	Stopped   bool // by its host, so that it counts only at its table (L14)
	Abandoned bool // it has no winners then, and counts for nobody (E4)
	Verdict   game.Verdict
	Winners   []game.Seat // none while the standings wait for a fleet
	Shots     int         // the player's, or with none everyone's; a triple counts as one
	Assisted  bool        // someone used the coach, or let the computer fire
	Day       game.Day    // of a hunt, or zero for a practice
	Repeated  bool        // the player has deleted an earlier try of that day

	// The rest is about the player, and empty where Seat is NoSeat.
	Seat    game.Seat
	Cleared bool        // the player, alone, sank a whole fleet
	Fleet   game.Fleet  // nil until it is revealed
	Opening []game.Cell // the first cells fired at
}

// Over reports whether the file is a sound match that has ended.
func (m Match) Over() bool { return m.Verdict != game.Unfinished }

// Won reports whether the player ranked first, alone or not.
func (m Match) Won() bool { return slices.Contains(m.Winners, m.Seat) }

// decided reports whether the match is over with a winner, and had the player in a seat.
func (m Match) decided() bool { return m.Over() && len(m.Winners) > 0 && m.Seat != game.NoSeat }

// counts reports whether the match says something about the player against others.
func (m Match) counts() bool { return m.decided() && !m.Rules.Hunt }
