package session

import (
	"io/fs"
	"slices"

	"flotilla/game/lan"
	"flotilla/game/store"
)

// mostEvenings is how many tables that were left open are offered at a time.
const mostEvenings = 4

// Evenings is [lan.Kept]. Unlike most methods it waits for the disk, and belongs on
// another goroutine.
func (s *Session) Evenings() (kept []store.Table, unreadable []*fs.PathError) {
	kept, unreadable = lan.Kept(s.config.Store)
	return slices.Clip(kept[:min(len(kept), mostEvenings)]), unreadable
}

// Return sits down at one of them again.
func (s *Session) Return(kept store.Table) error {
	err := s.open(func(config lan.Config) (lan.Table, error) { return lan.Reopen(config, kept) })
	if err == nil && kept.Role == store.Guest {
		s.joining = &kept.People[0].Player
	}
	return err
}
