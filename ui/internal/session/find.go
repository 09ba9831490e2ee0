package session

import (
	"context"
	"errors"

	"flotilla/game"
	"flotilla/game/lan"
)

// Found is a table on the LAN, and what this machine can do there.
type Found struct {
	lan.Listing
	Can lan.Way
}

// Browses reports whether [Session.Browse] looks for tables at all.
func (s *Session) Browses() bool { return !lan.Loopback(s.config.Listen) }

// Browse is [lan.Search]. Unlike the other methods it waits, and belongs on another
// goroutine.
func (s *Session) Browse(ctx context.Context, changed func([]Found), blocked func(bool)) {
	if !s.Browses() {
		return
	}
	lan.Search(ctx, func(listings []lan.Listing) {
		var all []Found
		for _, listing := range listings {
			all = append(all, Found{listing, listing.Way(s.config.Store)})
		}
		changed(all)
	}, blocked)
}

// Join dials a table on the LAN: to take this machine's seat up again, or else a free
// one, or else to watch. It fails at once only for a malformed address.
func (s *Session) Join(address string, player game.Player) error {
	err := s.openLAN(func(config lan.Config) (lan.Table, error) { return lan.Enter(config, address, player) })
	if err == nil {
		s.caller = &player
	}
	return err
}

// LookOn dials a table to watch it.
func (s *Session) LookOn(address, name string) (err error) {
	s.Leave()
	s.watcher, err = lan.Watch(s.lanConfig(), address, name)
	return err
}

// CanWatchOn reports whether this machine's team was put out, and may look on.
func (s *Session) CanWatchOn() bool { return s.wasPutOut() && !s.status.Options.Private }

// WatchOn turns a team that was put out into a watcher of the same table.
func (s *Session) WatchOn() {
	if s.CanWatchOn() {
		_ = s.LookOn(s.status.Addresses[0], s.status.Seats[s.status.You].Name) // the address has worked once
	}
}

// watchIfFull turns a guest who has found no seat into a watcher. If that is not
// allowed either, the reason is still that the table is full.
func (s *Session) watchIfFull() {
	switch caller := s.caller; {
	case caller == nil || !s.status.Ended || len(s.status.Addresses) == 0:
	case s.Watching() && len(s.status.Seats) == 0 && errors.Is(s.status.Problem, lan.ErrNoWatching):
		s.status.Problem = lan.ErrFull
	case !s.Watching() && s.match == nil && errors.Is(s.status.Problem, lan.ErrFull):
		_ = s.LookOn(s.status.Addresses[0], caller.Name) // the address has worked once
		s.caller = caller
	}
}
