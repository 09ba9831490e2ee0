package ui

import (
	"cmp"
	"slices"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/record"
)

// session is the table that the window is at: a match, or a lobby before one.
type session struct {
	match *match.Match // nil in a lobby
	log   record.Log
	state game.State  // the newest; a screen may still be showing an older one
	views []game.View // one for each person at this machine
	ready []game.Seat // people whose Commit is on its way

	studied bool // Admiral knows the player's habits

	// Only on the LAN:
	table  lan.Table
	status lan.Status
	held   bool // the match waits for the disk
}

func (s *session) viewOf(seat game.Seat) (game.View, bool) {
	i := slices.IndexFunc(s.views, func(v game.View) bool { return v.Seat == seat })
	if i < 0 {
		return game.View{}, false
	}
	return s.views[i], true
}

// isHere reports whether a person at this machine has the seat.
func (s *session) isHere(seat game.Seat) bool {
	_, here := s.viewOf(seat)
	return here
}

// party returns the table where this machine is a guest, and otherwise nil.
func (s *session) party() *lan.Party {
	party, _ := s.table.(*lan.Party)
	return party
}

// matchFor returns what takes a seat's moves. Each guest has a match of its own.
func (s *session) matchFor(seat game.Seat) *match.Match {
	if party := s.party(); party != nil {
		return cmp.Or(party.Match(seat), s.match)
	}
	return s.match
}

// solo reports whether one person plays, against nobody but the computer.
func (s *session) solo() bool { return s.table == nil && len(s.views) == 1 }

// paused reports whether the match waits for a link.
func (s *session) paused() bool {
	return s.table != nil && s.state.Phase != game.Over && len(s.status.Awaited()) > 0
}

func (s *session) name() string {
	var people []game.Seat
	for _, v := range s.views {
		people = append(people, v.Seat)
	}
	return matchName(s.state, people)
}
