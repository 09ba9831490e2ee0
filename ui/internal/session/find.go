package session

import (
	"context"
	"errors"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/table"
)

// Browses reports whether [Session.Browse] looks for tables at all.
func (s *Session) Browses() bool { return !lan.Loopback(s.config.Listen) }

// Browse is [lan.Browse]. Unlike most methods it waits, and belongs on another goroutine.
func (s *Session) Browse(ctx context.Context, changed func([]table.Listing), blocked func(bool)) {
	if s.Browses() {
		lan.Browse(ctx, s.config.Store, changed, blocked)
	}
}

// Join dials a table on the LAN: to take this machine's seat up again, or else a free
// one, or else to watch. It fails at once only for a malformed address.
func (s *Session) Join(address string, player game.Player) error {
	err := s.open(func(config lan.Config) (lan.Table, error) { return lan.Enter(config, address, player) })
	if err == nil {
		s.joining = &player
	}
	return err
}

// Watch dials a table to watch it.
func (s *Session) Watch(address, name string) error {
	return s.open(func(config lan.Config) (lan.Table, error) { return lan.Watch(config, address, name) })
}

// watchIfFull turns a guest who has found no seat into a watcher. If that is not
// allowed either, the reason is still that the table is full.
func (s *Session) watchIfFull() {
	switch joining, now := s.joining, s.now; {
	case joining == nil || !now.Ended():
	case now.Role == table.Watcher && len(now.Seats) == 0 && errors.Is(now.Problem, lan.ErrNoWatching):
		s.now.Problem = table.ErrFull
	case now.Role == table.Guest && now.State().Phase == game.Unopened && errors.Is(now.Problem, table.ErrFull):
		_ = s.Watch(now.Address(), joining.Name) // the address has worked once
		s.joining = joining
	}
}

// Redirect has a guest look for its host at another address. It fails for a malformed one.
func (s *Session) Redirect(address string) error {
	_, err := lan.ParseAddress(address)
	s.Do(table.Redirect{Address: address})
	return err
}
