package store

import (
	"context"
	"slices"
	"strings"
	"time"

	"flotilla/game"
)

// Entry is one saved match in a [Listing].
type Entry struct {
	Name   string
	Played time.Time // the date in its log
	State  game.State
	Seats  []game.Seat // those played here, the save's own first
	Link   Link
	Err    error // why the match cannot be continued, or nil
	Last   bool  // the person has played no match since
	Own    bool  // it is the person's; see [Claim]
}

// Keys lists those of the seats played here, or with no secret those of every seat.
func (e Entry) Keys() (keys []game.Key) {
	for seat, side := range e.State.Sides {
		if len(e.Seats) == 0 || e.Link.Shared || slices.Contains(e.Seats, game.Seat(seat)) {
			keys = append(keys, side.Key)
		}
	}
	return keys
}

// Listing is what the person who is playing can take up again.
type Listing struct {
	// Unfinished has those played last first, and then the newest. It includes
	// damaged ones.
	Unfinished []Entry
	Away       []string // names, the last put away first
}

// recentStrays is how many matches with no secret are searched for damage.
// Nearly all such matches are finished, and a long history must cost no time.
const recentStrays = 10

// A scan shows each of its first matches at once, and later ones in batches.
const (
	firstShown = 8
	showPause  = 100 * time.Millisecond
)

// Last returns the match played last, if it is unfinished and not put away. It
// checks no other, unless that one is damaged or gone.
func (s *Store) Last() (last Entry, found bool, err error) {
	l, err := s.newLister(context.Background())
	l.addLast()
	unfinished := l.listing().Unfinished
	if i := slices.IndexFunc(unfinished, func(e Entry) bool { return e.Last }); i >= 0 {
		return unfinished[i], true, err
	}
	return Entry{}, false, err
}

// Scan is [Store.List] for a window, and shows the listing as it grows. It also reads
// the newest matches that have no secret, to name any that is damaged or was copied in
// unfinished, and it tidies up after finished matches that a crash left open.
//
// The last listing shown is whole, unless the context has ended. The error says why
// some of the folder could not be read. Nothing waits for a scan.
func (s *Store) Scan(ctx context.Context, show func(Listing)) error {
	l, err := s.newLister(ctx)
	l.addLast()
	var shownAt time.Time
	shown := 0 // entries
	for _, key := range slices.Concat(l.unfinishedGroups(), l.strayGroups()) {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if len(l.entries) > shown && (shown < firstShown || time.Since(shownAt) >= showPause) {
			show(l.listing())
			shown, shownAt = len(l.entries), time.Now()
		}
		l.add(key)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	show(l.listing())
	l.tidy()
	return err
}

// List finds everyone's unfinished matches, by their secrets, so it checks no long
// history. A folder that is missing or unreadable holds none.
func (s *Store) List() Listing {
	l, _ := s.newLister(context.Background())
	l.claim = func(string, []game.Key) Claim { return Signed }
	l.addLast()
	for _, key := range l.unfinishedGroups() {
		l.add(key)
	}
	return l.listing()
}

// strayGroups returns the newest groups that have no secret, and as many files
// that tell nothing of their match.
func (l *lister) strayGroups() []string {
	var dated, unknown []string
	for key, g := range l.groups {
		switch {
		case len(g.secrets) > 0:
		case strings.HasPrefix(key, unknownGroup):
			unknown = append(unknown, key)
		default:
			dated = append(dated, key)
		}
	}
	return slices.Concat(newestFirst(unknown)[:min(len(unknown), recentStrays)], newestFirst(dated)[:min(len(dated), recentStrays)])
}

func newestFirst(keys []string) []string {
	slices.Sort(keys) // a stem starts with its date
	slices.Reverse(keys)
	return keys
}
