package session

import (
	"slices"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
)

// Absent lists the seats that the match waits for, and whose machines are not there.
func (s *Session) Absent() []game.Seat {
	return slices.DeleteFunc(s.status.Awaited(), func(seat game.Seat) bool { return s.status.Seats[seat].Presence == lan.Here })
}

// CanPutOut reports whether a host may go on without a team that is absent (L12).
func (s *Session) CanPutOut() bool { return s.Hosting() && s.State().PlaysOn() && len(s.Absent()) > 0 }

// PutOut goes on without a team.
func (s *Session) PutOut(seat game.Seat) {
	if host := s.host(); host != nil {
		_ = host.PutOut(seat) // it has come back in this very moment, and the match goes on with it
	}
}

// CanAbandon reports whether the match waits for someone that it cannot do without:
// the host, or a seat that cannot be put out.
func (s *Session) CanAbandon() bool {
	absent, state := s.Absent(), s.State()
	return s.match != nil && state.Phase != game.Over && len(absent) > 0 && (absent[0] == 0 || !state.PlaysOn())
}

// LeavingResigns reports whether the people here would resign by leaving for good (L11).
func (s *Session) LeavingResigns() bool {
	state := s.State()
	return s.party() != nil && state.Format != game.Format1 && state.Phase != game.Over
}

// Abandon leaves the table, and marks its match as nobody's loss.
func (s *Session) Abandon() error {
	setup := s.State().Setup
	s.forGood = !s.LeavingResigns()
	s.Leave()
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

// FinishTurn fires the rest of a seat's turn at random.
func (s *Session) FinishTurn(seat game.Seat) {
	s.matchFor(seat).FinishTurnAtRandom(seat, s.State().Turns)
}
