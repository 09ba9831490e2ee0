package session

import (
	"context"
	"slices"

	"flotilla/game"
	"flotilla/game/lan"
)

// chatKept is how many lines of chat are remembered.
const chatKept = 200

// Line is something said at a table on the LAN, or else a note from the table.
type Line struct {
	From    game.Seat
	Players []game.Player // at that moment, to name From by
	Text    string
	Note    error
}

// OnLAN reports whether the table is on the LAN.
func (s *Session) OnLAN() bool { return s.table != nil }

// Hosting reports whether this machine hosts the table.
func (s *Session) Hosting() bool { return s.host() != nil }

func (s *Session) host() *lan.Host {
	host, _ := s.table.(*lan.Host)
	return host
}

func (s *Session) party() *lan.Party {
	party, _ := s.table.(*lan.Party)
	return party
}

// Link returns how the links stand. Off the LAN it is the zero value.
func (s *Session) Link() lan.Status { return s.status }

// Paused reports whether the match waits for a link.
func (s *Session) Paused() bool {
	return s.State().Phase != game.Over && len(s.status.Awaited()) > 0
}

// HasCompany reports whether leaving would leave someone at another machine.
func (s *Session) HasCompany() bool {
	if !s.OnLAN() || s.status.Ended {
		return false
	}
	if !s.Hosting() && len(s.status.Seats) > 0 {
		return s.status.Seats[0].Presence != lan.Left
	}
	return slices.ContainsFunc(s.status.Seats[min(s.hostSeats(), len(s.status.Seats)):], func(seat lan.Seat) bool {
		return seat.Presence == lan.Here || seat.Presence == lan.Lost
	})
}

// hostSeats counts the host's own seats, which are the first.
func (s *Session) hostSeats() int { return max(len(s.players), s.resumedSeats) }

// Redirect has a guest look for its host at another address.
func (s *Session) Redirect(address string) error {
	if party := s.party(); party != nil {
		return party.Redirect(address)
	}
	return nil
}

// GoOn has a host stop waiting to hear whether others have moves that it has lost.
func (s *Session) GoOn() {
	if host := s.host(); host != nil {
		host.GoOn()
	}
}

// Say sends a line of chat.
func (s *Session) Say(line string) {
	if s.OnLAN() {
		s.table.Say(line)
	}
}

// Chat returns what has been said at the table, oldest first.
func (s *Session) Chat() []Line { return s.chat }

func (s *Session) heard(from game.Seat, said string) {
	if !s.config.Muted() && int(from) < len(s.status.Seats) {
		s.addLine(Line{From: from, Players: s.Players(), Text: said})
	}
}

func (s *Session) addLine(line Line) { s.chat = append(s.chat[max(len(s.chat)-chatKept+1, 0):], line) }

// Browses reports whether [Session.Browse] looks for tables at all.
func (s *Session) Browses() bool { return !lan.Loopback(s.config.Listen) }

// Browse is [lan.Search]. Unlike the other methods it waits, and belongs on another
// goroutine.
func (s *Session) Browse(ctx context.Context, changed func([]lan.Listing), blocked func(bool)) {
	if s.Browses() {
		lan.Search(ctx, changed, blocked)
	}
}
