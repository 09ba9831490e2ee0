package session

import (
	"errors"
	"slices"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
)

// Missing lists the seats that the table waits for: to play, to reveal a fleet, or
// once the match is closed for a rematch.
func (s *Session) Missing() (seats []game.Seat) {
	state, awaited := s.State(), s.status.Awaited()
	if state.Phase != game.Over {
		return awaited
	}
	for i, seat := range s.status.Seats[:min(len(s.status.Seats), len(state.Sides))] {
		needed := state.Needs(game.Seat(i))
		if state.Closed() {
			needed = i == 0 || seat.Presence != lan.Gone && !state.Sides[i].PutOut
		}
		if seat.Presence != lan.Here && needed || seat.Presence == lan.Here && slices.Contains(awaited, game.Seat(i)) {
			seats = append(seats, game.Seat(i))
		}
	}
	return seats
}

// absent is Missing without those whose machines are there.
func (s *Session) absent() []game.Seat {
	return slices.DeleteFunc(s.Missing(), func(seat game.Seat) bool { return s.status.Seats[seat].Presence == lan.Here })
}

// Dispensable lists the absent teams that the host may go on without (L12).
func (s *Session) Dispensable() []game.Seat {
	return slices.DeleteFunc(s.absent(), func(seat game.Seat) bool { return s.State().Check(game.PutOut{Seat: seat}) != nil })
}

// PutOut goes on without a team.
func (s *Session) PutOut(seat game.Seat) {
	if host := s.host(); host != nil {
		_ = host.PutOut(seat) // it has come back in this very moment, and the match goes on with it
	}
}

// CanAbandon reports whether the match waits for someone that it cannot do without.
func (s *Session) CanAbandon() bool {
	return s.match != nil && !s.State().Closed() && !s.wasPutOut() && len(s.absent()) > len(s.Dispensable())
}

// wasPutOut reports whether the match goes on without this machine.
func (s *Session) wasPutOut() bool { return errors.Is(s.status.Problem, lan.ErrPutOut) }

// LeavingResigns reports whether the people here would resign by leaving for good (L11).
func (s *Session) LeavingResigns() bool {
	state := s.State()
	inPlay := func(seat game.Seat) bool { return state.Check(game.Resign{Seat: seat}) == nil }
	return s.party() != nil && state.Format != game.Format1 && slices.ContainsFunc(s.People(), inPlay)
}

// Abandon marks the match as one that nobody will finish. A host goes back to its
// table, and a guest leaves.
func (s *Session) Abandon() error {
	setup := s.State().Setup
	if host := s.host(); host != nil {
		host.CallOff()
	} else {
		s.forGood = !s.LeavingResigns()
		s.Leave()
	}
	return s.config.Store.MarkAbandoned(setup)
}

// StandIn lets the computer fire for a person here, or ends that.
func (s *Session) StandIn(seat game.Seat, on bool) {
	var level game.Level
	if on {
		level = ai.Normal
	}
	s.matchFor(seat).StandIn(seat, level)
}

// StandIns lists the people here for whom the computer fires.
func (s *Session) StandIns() []game.Seat { return s.latest.StandIns }

// KeepPace lets the stand-ins here fire once a picture has shown that many shots.
func (s *Session) KeepPace(shown int) {
	for _, seat := range s.People() {
		s.matchFor(seat).KeepPace(shown)
	}
}

// FinishTurn fires the rest of a seat's turn at random.
func (s *Session) FinishTurn(seat game.Seat) {
	s.matchFor(seat).FinishTurnAtRandom(seat, s.State().Turns)
}
