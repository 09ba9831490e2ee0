package session

import (
	"cmp"
	"slices"

	"flotilla/game"
	"flotilla/game/match"
)

// matchFor returns what takes a seat's moves. Each guest has a match of its own.
func (s *Session) matchFor(seat game.Seat) *match.Match {
	if party := s.party(); party != nil {
		return cmp.Or(party.Match(seat), s.match)
	}
	return s.match
}

// Arrange saves a fleet as it is being placed.
func (s *Session) Arrange(seat game.Seat, draft game.Fleet) { s.matchFor(seat).Arrange(seat, draft) }

// Ready commits a seat to a fleet.
func (s *Session) Ready(seat game.Seat, fleet game.Fleet) {
	s.matchFor(seat).Ready(seat, fleet)
	s.ready = append(s.ready, seat)
	// The battle is drawn before the match reports back, and needs the fleet.
	s.latest.Views = slices.Clone(s.latest.Views)
	s.latest.Views[slices.Index(s.People(), seat)].Fleet = fleet
}

// Awaits reports whether the match waits for a shot from a person at this machine.
func (s *Session) Awaits(seat game.Seat) bool {
	return s.OnTurn(seat) && s.State().Called == nil && !s.firing && s.latest.Proposal == ""
}

// OnTurn is Awaits, except that the seat's last shot may still lack its answer.
func (s *Session) OnTurn(seat game.Seat) bool {
	state := s.State()
	return state.Phase == game.Battle && state.Turn == seat && s.IsHere(seat) && !s.Paused()
}

// Fire calls a shot that the match awaits.
func (s *Session) Fire(shot game.Fire) {
	s.firing = true
	s.matchFor(shot.Seat).Fire(shot)
}

// Assist marks the match as one in which a seat has used the coach.
func (s *Session) Assist(seat game.Seat) { s.matchFor(seat).Assist(seat) }

// Resign gives the match up.
func (s *Session) Resign(seat game.Seat) { s.matchFor(seat).Resign(seat) }

// Rematch starts the next match, or on the LAN asks for it.
func (s *Session) Rematch() error {
	if s.OnLAN() {
		s.table.Rematch()
		return nil
	}
	score := s.Score()
	err := s.Start(match.Rematch(s.State(), len(s.State().Sides)))
	if err == nil {
		s.earlier = score
	}
	return err
}

// Score is the wins of each seat in a match and its rematches.
type Score struct {
	Wins    [game.MaxSeats]int
	Matches int
}

// Score returns the score, with the open match once it is over.
func (s *Session) Score() Score { return s.ScoreAt(s.State()) }

// ScoreAt is the score as of a state of the open match.
func (s *Session) ScoreAt(state game.State) Score {
	score := s.earlier
	if state.Phase == game.Over {
		score.Matches++
		for _, seat := range state.Winners() {
			score.Wins[seat]++
		}
	}
	return score
}

// Offer is how a rematch stands.
type Offer struct {
	Possible bool // this machine may ask for one now
	Mine     bool // it has
	Theirs   bool // another has
}

// Offer says how a rematch stands.
func (s *Session) Offer() Offer {
	if len(s.status.Seats) == 0 {
		return Offer{Possible: !s.OnLAN()}
	}
	offer := Offer{Mine: s.status.Seats[s.status.You].Rematch}
	for _, seat := range s.status.Seats {
		offer.Theirs = offer.Theirs || seat.Rematch && !offer.Mine
	}
	offer.Possible = s.State().Closed() && len(s.status.Awaited()) == 0 && !offer.Mine
	return offer
}
