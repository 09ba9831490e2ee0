package session

import (
	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/ui/internal/words"
)

// Score is the wins of each seat at a table.
type Score struct {
	Wins    [game.MaxSeats]int `json:"wins"`
	Matches int                `json:"matches"`
}

// with counts a match that many times, if it is decided.
func (score Score) with(state game.State, times int) Score {
	if state.Phase == game.Over && !words.Undecided(state) {
		score.Matches += times
		for _, seat := range state.Winners() {
			score.Wins[seat] += times
		}
	}
	return score
}

// Score returns the score, with the open match once it is over.
func (s *Session) Score() Score { return s.ScoreAt(s.State()) }

// ScoreAt is the score as of a state of the open match.
func (s *Session) ScoreAt(state game.State) Score { return s.earlier.with(state, 1) }

// followScore takes the host's word for the earlier matches. The host counts the
// open one as it closes, while a screen may still be showing its last shot. A
// release 1 host keeps no score, and then this machine's own count stands.
func (s *Session) followScore() {
	told, state := Score{Matches: s.status.Played}, s.State()
	for i, seat := range s.status.Seats {
		told.Wins[i] = seat.Wins
	}
	switch counted := s.status.Stage == lan.Between; {
	case s.status.Table == "":
	case counted && state.Closed() && told.Matches > 0:
		s.earlier = told.with(state, -1)
	case !counted && state.Phase != game.Over:
		s.earlier = told
	}
}
