package session

import (
	"slices"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/record"
)

// OnLAN reports whether the table is on the LAN.
func (s *Session) OnLAN() bool { return s.table != nil || s.Watching() }

// Hosting reports whether this machine hosts the table.
func (s *Session) Hosting() bool { return s.host() != nil }

// Watching reports whether this machine looks on, with no seat.
func (s *Session) Watching() bool { return s.watcher != nil }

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
	if s.table == nil || s.status.Ended || len(s.status.Seats) == 0 {
		return false
	}
	there := func(seat lan.Seat) bool { return seat.Presence == lan.Here || seat.Presence == lan.Lost }
	if s.Hosting() {
		return slices.ContainsFunc(s.status.Seats[s.status.Own:], there)
	}
	return there(s.status.Seats[0])
}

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

func (s *Session) lanConfig() lan.Config {
	post := s.poster()
	return lan.Config{Store: s.config.Store, Listen: s.config.Listen, Events: lan.Events{
		Status: func(status lan.Status) { post(func() { s.setStatus(status) }) },
		Opened: func(m *match.Match, first match.Update) { post(func() { s.opened(m, first) }) },
		Update: func(u match.Update) { post(func() { s.update(u) }) },
		Seen:   func(log record.Log) { post(func() { s.seen(log) }) },
		Chat:   func(from game.Seat, said string) { post(func() { s.heard(Line{From: from, Text: said}) }) },
		Phrase: func(from game.Seat, phrase lan.Phrase) { post(func() { s.heard(Line{From: from, Phrase: phrase}) }) },
		Note:   func(err error) { post(func() { s.note(err) }) },
	}}
}

func (s *Session) openLAN(open func(lan.Config) (lan.Table, error)) error {
	s.Leave()
	table, err := open(s.lanConfig())
	if err != nil {
		s.Leave() // so that what it reported before it failed is dropped
		return err
	}
	s.table = table
	return nil
}

func (s *Session) setStatus(status lan.Status) {
	was := s.status
	s.status = status
	if status.Table != was.Table && status.Table != "" {
		s.recallChat()
	}
	if status.Stage == lan.Gathering && was.Stage != lan.Gathering && len(status.Seats) > 0 {
		s.leaveMatchBehind()
		s.players = s.Players()[:s.hostSeats()]
	}
	s.followScore()
	s.watchIfFull()
}

// hostSeats counts the seats that this machine has as the host, which are the first.
func (s *Session) hostSeats() int {
	if !s.Hosting() {
		return 0
	}
	return s.status.Own
}

// seen takes in what a watcher is sent.
func (s *Session) seen(log record.Log) {
	if log.State().ID != s.State().ID {
		s.opened(nil, match.Update{Log: log})
	} else {
		s.update(match.Update{Log: log})
	}
}
