package session

import (
	"slices"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/match"
)

// Offer is how a rematch stands.
type Offer struct {
	Possible bool // this machine may ask for one now
	Mine     bool // it has
	Theirs   bool // another has
}

// Offer says how a rematch stands.
func (s *Session) Offer() Offer {
	if len(s.status.Seats) == 0 || s.Watching() {
		return Offer{Possible: !s.OnLAN()}
	}
	offer := Offer{Mine: s.status.Seats[s.status.You].Rematch}
	offer.Theirs = !offer.Mine && slices.ContainsFunc(s.status.Seats, func(seat lan.Seat) bool { return seat.Rematch })
	// Those who have come since take the places of those who are away.
	here := slices.DeleteFunc(slices.Clone(s.status.Seats), func(seat lan.Seat) bool { return seat.Presence != lan.Here })
	newcomers := len(s.status.Waiting)
	enough := len(here)+newcomers >= game.MinSeats && len(s.Missing()) <= newcomers && s.status.Seats[0].Presence == lan.Here
	offer.Possible = s.State().Closed() && enough && !s.status.Ended && !offer.Mine
	return offer
}

// Rematch starts the next match, or on the LAN asks for it.
func (s *Session) Rematch() error {
	if s.table != nil {
		s.table.Rematch()
		return nil
	}
	return s.startHere(match.Rematch(s.State(), len(s.State().Sides)))
}

// Leads reports whether this machine chooses the next game. A quick match against
// the computer is at no such table.
func (s *Session) Leads() bool { return s.Hosting() || s.gathered }

// CanRegather reports whether [Session.Regather] would work now.
func (s *Session) CanRegather() bool { return s.Leads() && s.State().Closed() }

// Regather goes from a result back to the table, for another game or other seats.
func (s *Session) Regather() {
	switch host := s.host(); {
	case !s.CanRegather():
	case host != nil:
		_ = host.Regather() // if a rematch has just begun, that shows
	default:
		s.closeHere()
		s.keep()
	}
}

// leaveMatchBehind makes the open match one of the earlier ones.
func (s *Session) leaveMatchBehind() {
	s.earlier = s.Score()
	if state := s.State(); s.table != nil && state.Closed() {
		s.addLine(Line{Players: playersOf(state), Winners: state.Winners(), Match: s.earlier.Matches})
	}
	s.play = play{}
}

func playersOf(state game.State) (players []game.Player) {
	for _, side := range state.Sides {
		players = append(players, side.Player)
	}
	return players
}

// Fits reports whether a game has seats for all who are at the table.
func (s *Session) Fits(rules game.Rules) bool { return s.Taken() <= rules.Seats }

// SetRules chooses the next game, unless it has too few seats.
func (s *Session) SetRules(rules game.Rules) {
	// A guest may have come in this very moment.
	if host := s.host(); s.Fits(rules) && (host == nil || host.SetRules(rules) == nil) {
		s.rules = rules
		s.keep()
	}
}

// Options returns the settings of the table.
func (s *Session) Options() lan.Options {
	if s.OnLAN() {
		return s.status.Options
	}
	return lan.Options{Clock: s.clock}
}

// SetOptions changes them.
func (s *Session) SetOptions(options lan.Options) {
	if host := s.host(); host != nil {
		host.SetOptions(options)
		return
	}
	s.clock = options.Clock
	s.keep()
}
