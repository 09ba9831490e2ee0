package history

import (
	"slices"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/store"
)

// Match sums one match file up.
type Match struct {
	store.File
	Err error // why the file is not a sound match; the rest is then empty

	Rules    game.Rules
	Players  []game.Player // by seat, as far as they have joined
	Verdict  game.Verdict
	Winners  []game.Seat // none while the standings wait for a fleet
	Shots    int         // the player's, or with none everyone's; a triple counts as one
	Assisted bool        // someone used the coach

	// The rest is about the player, and empty where Seat is NoSeat.
	Seat        game.Seat
	Cells, Hits int         // as [game.State.Tally] counts them
	Cleared     bool        // the player, alone, sank a whole fleet
	Fleet       game.Fleet  // nil until it is revealed
	Opening     []game.Cell // the first cells fired at
}

// player returns the seat that a saved match calls "you": the one whose save it
// is, or else the only person in it, or else NoSeat.
func player(name string, state game.State) game.Seat {
	var people []game.Seat
	for seat, side := range state.Sides {
		if side.Level == "" {
			people = append(people, game.Seat(seat))
		}
	}
	switch own := store.SeatOf(name); {
	case slices.Contains(people, own):
		return own
	case own == game.NoSeat && len(people) == 1:
		return people[0]
	}
	return game.NoSeat
}

func summarise(file store.File, state game.State) Match {
	m := Match{File: file, Rules: state.Rules, Winners: state.Winners(), Seat: player(file.Name, state)}
	m.Verdict, _ = state.Verdict()
	if m.Verdict == game.Unrevealed && state.Rules.Seats > 2 {
		m.Winners = nil
	}
	for seat, side := range state.Sides {
		if m.Seat == game.NoSeat || m.Seat == game.Seat(seat) {
			m.Shots += state.ShotsBy(game.Seat(seat))
		}
		m.Players = append(m.Players, side.Player)
		m.Assisted = m.Assisted || side.Assisted
	}
	if m.Seat == game.NoSeat {
		return m
	}
	m.Cells, m.Hits = state.Tally(m.Seat)
	m.Cleared = len(state.Sides) == 2 && state.Sides[1-m.Seat].Target.Afloat() == 0
	m.Fleet = state.Sides[m.Seat].Fleet
	for _, shot := range state.Shots {
		for _, cell := range shot.Fire.Cells {
			if shot.Fire.Seat == m.Seat && len(m.Opening) < ai.OpeningShots && !slices.Contains(m.Opening, cell) {
				m.Opening = append(m.Opening, cell)
			}
		}
	}
	return m
}

// Over reports whether the file is a sound match that has ended.
func (m Match) Over() bool { return m.Verdict != game.Unfinished }

// Won reports whether the player ranked first, alone or not.
func (m Match) Won() bool { return slices.Contains(m.Winners, m.Seat) }

// counts reports whether the match says something about the player.
func (m Match) counts() bool { return len(m.Winners) > 0 && m.Seat != game.NoSeat }
