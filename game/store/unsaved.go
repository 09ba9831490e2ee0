package store

import (
	"slices"

	"flotilla/game"
)

// Unsaved is something that would be lost if the program ended now.
type Unsaved struct {
	Name  string // a match's, or the one given to [Store.Write]
	Cause error

	// The rest is zero for a write.
	State game.State  // the match as it stands in memory
	Seats []game.Seat // those played here
	Shots int         // how many of its shots the disk lacks
}

// unsavedMatch is a save as it stood when the disk last refused it.
type unsavedMatch struct {
	Unsaved
	link  Link
	files []pendingFile
}

// Write has the store carry out a write of the caller's, such as the settings. It
// returns at once. The write is made on the store's goroutine, and again every
// second until it succeeds or another of the same name takes its place. No two
// writes run at a time, and none may call the store.
func (s *Store) Write(name string, write func() error) { s.keeper.addWrite(name, write) }

// Unsaved lists what the disk has refused and the store is still trying to write:
// matches, open or not, and then writes. It does not wait for the disk.
func (s *Store) Unsaved() (all []Unsaved) {
	parties := map[game.MatchID]int{} // where guests who share this machine are listed
	for _, match := range s.keeper.matches() {
		if i, listed := parties[match.State.ID]; listed && match.link.Shared {
			all[i].Seats = slices.Concat(all[i].Seats, match.Seats)
			continue
		}
		if match.link.Shared {
			parties[match.State.ID] = len(all)
		}
		all = append(all, match.Unsaved)
	}
	return append(all, s.keeper.failedWrites()...)
}

// WatchUnsaved has one listener told why something is unsaved, or nil once nothing
// is, whenever that changes. If something is unsaved already, it is told at once.
// It is called in order, on any goroutine, and must neither wait nor call the store,
// except for [Store.Unsaved].
func (s *Store) WatchUnsaved(listener func(cause error)) { s.keeper.watch(listener) }

// Flush makes every write that is due, sees that the open matches are on disk, and
// returns what is still unsaved. It waits for the disk.
func (s *Store) Flush() []Unsaved {
	s.keeper.retryAll()
	return s.Unsaved()
}

// Abandon gives up all that is unsaved, but for the matches that are open.
func (s *Store) Abandon() { s.keeper.abandon() }
