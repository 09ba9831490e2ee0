package game

import "slices"

// Exit is a team's going out of a match (L11, L12).
type Exit struct {
	Seat  Seat
	Shots int // how many had been answered by then
}

// Out reports whether the team has resigned or been put out. It can then neither
// fire nor be fired at.
func (side Side) Out() bool { return side.Resigned || side.PutOut }

// PlaysOn reports whether the match would go on if one more team went out.
func (s State) PlaysOn() bool {
	return s.Format != Format1 && s.inPlay() && len(s.Sides)-len(s.Exits) > MinSeats
}

// checkPutOut lets the host put out any team that the match still waits for, be it
// only for its fleet. The host itself is never absent.
func (s State) checkPutOut(e PutOut) error {
	if s.Format == Format1 || s.Rules.Seats == MinSeats || s.Phase < Placing {
		return ErrOutOfOrder
	}
	if !s.seated(e.Seat) || s.Sides[e.Seat].Key == s.Host {
		return ErrNoSuchSeat
	}
	if !s.Needs(e.Seat) {
		return ErrOut
	}
	return nil
}

// Needs reports whether the match cannot be closed without a seat: it has yet to join,
// is in play, or owes its fleet.
func (s State) Needs(seat Seat) bool {
	return !s.seated(seat) || s.Sides[seat].owesFleet() && !s.Stopped || s.Phase != Over && !s.Sides[seat].Out()
}

// goOut takes a team out of play (L13).
func (s *State) goOut(seat Seat) {
	if s.exitOf(seat) >= 0 {
		return // it had resigned, and was put out only for its fleet
	}
	playsOn := s.PlaysOn()
	s.Exits = append(slices.Clip(s.Exits), Exit{seat, len(s.Shots)})
	switch {
	case !playsOn:
		s.end()
	case s.Phase == Placing:
		s.beginBattleIfPlaced()
	case s.Turn == seat:
		s.Called = nil
		s.beginTurn(s.nextIn(seat))
	case s.Engaged == seat:
		s.Called, s.Engaged = nil, NoSeat
	}
}

func (s State) exitOf(seat Seat) int {
	return slices.IndexFunc(s.Exits, func(e Exit) bool { return e.Seat == seat })
}

// nextIn returns the first seat after one, round the table, that is not out.
func (s State) nextIn(seat Seat) Seat {
	for {
		seat = (seat + 1) % Seat(len(s.Sides))
		if !s.Sides[seat].Out() {
			return seat
		}
	}
}

// CanStop reports whether a host may stop the match (L14).
func (s State) CanStop() bool { return s.Phase == Battle && s.Rules.Seats > MinSeats }

// Stop returns a battle among teams as it ends when time is up: over and closed, with no
// fleet revealed (L14). Any other state is left as it is.
func (s State) Stop() State {
	if s.CanStop() {
		s.Stopped, s.Phase, s.Turn, s.Engaged, s.ShotsLeft, s.Called = true, Over, NoSeat, NoSeat, 0, nil
	}
	return s
}
