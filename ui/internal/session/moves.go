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
	return state.Phase == game.Battle && state.Turn == seat && s.IsHere(seat) && !s.Paused() && !slices.Contains(s.StandIns(), seat)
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
