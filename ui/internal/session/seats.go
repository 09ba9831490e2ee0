package session

import (
	"slices"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/match"
)

// Rules returns the game that is played at the table, or is about to be. A guest
// has none until it has been let in.
func (s *Session) Rules() game.Rules {
	switch {
	case s.State().Phase != game.Unopened:
		return s.State().Rules
	case len(s.status.Seats) > 0:
		return s.status.Rules
	}
	return s.rules
}

// Seats returns the seats as they stand.
func (s *Session) Seats() []lan.Seat {
	if len(s.status.Seats) > 0 {
		return s.status.Seats
	}
	seats := slices.Repeat([]lan.Seat{{Presence: lan.Open}}, s.rules.Seats)
	for i, player := range s.players {
		seats[i] = lan.Seat{Player: player, Presence: lan.Here}
	}
	return seats
}

// Players returns who sits in each seat.
func (s *Session) Players() (players []game.Player) {
	for _, seat := range s.Seats() {
		players = append(players, seat.Player)
	}
	return players
}

// Taken counts the seats that are not open.
func (s *Session) Taken() int {
	return len(slices.DeleteFunc(slices.Clone(s.Seats()), func(seat lan.Seat) bool { return seat.Presence == lan.Open }))
}

// Own returns the players that this machine has seated and may still change.
// They have the first seats. There are none for a guest, or once a match is open.
func (s *Session) Own() []game.Player {
	if s.match != nil {
		return nil
	}
	return slices.Clone(s.players)
}

// SetOwn changes the players of [Session.Own], as far as there are seats.
func (s *Session) SetOwn(players []game.Player) {
	// A guest may have taken the last seat in this very moment.
	if host := s.host(); len(players) <= s.Rules().Seats && (host == nil || host.SetPlayers(players)) {
		s.players = players
		s.keep()
	}
}

// Unseat takes one of this machine's players from the table, or sends a guest away.
func (s *Session) Unseat(seat game.Seat) {
	if host := s.host(); host != nil && int(seat) >= len(s.players) {
		host.TurnAway(seat)
		return
	}
	if !s.OnLAN() { // where the host tells the score
		wins := slices.Delete(s.earlier.Wins[:], int(seat), int(seat)+1)
		s.earlier.Wins = [game.MaxSeats]int(append(wins, 0))
	}
	s.SetOwn(slices.Delete(s.Own(), int(seat), int(seat)+1))
}

// CanRename reports whether a guest can change its name, which a release 1 host does not allow.
func (s *Session) CanRename() bool { return s.status.Table != "" }

// Rename changes the name of someone at this machine.
func (s *Session) Rename(seat game.Seat, name string) {
	if party := s.party(); party != nil {
		party.Rename(seat, name)
	} else if own := s.Own(); int(seat) < len(own) {
		own[seat].Name = name
		s.SetOwn(own)
	}
}

// Party lists the seats of a guest's people, while more of them may still join.
func (s *Session) Party() []game.Seat {
	if party := s.party(); party != nil && s.match == nil {
		return party.Seats()
	}
	return nil
}

// Bring seats one more person at a guest's machine.
func (s *Session) Bring(player game.Player) {
	if len(s.Party()) > 0 {
		_ = s.party().Add(s.status.Addresses[0], player) // the address has worked once
	}
}

// CanBegin reports whether this machine may start the match.
func (s *Session) CanBegin() bool { return len(s.Own()) > 0 && s.Taken() >= game.MinSeats }

// Begin starts the match with those who are at the table.
func (s *Session) Begin() error {
	if host := s.host(); host != nil {
		_ = host.Start() // if a guest has just gone, the seats show it
		return nil
	}
	rules := s.rules
	rules.Seats = len(s.players)
	return s.startHere(match.Table{Rules: rules, Players: s.players, First: game.NoSeat})
}
