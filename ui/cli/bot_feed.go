package cli

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/table"
	"flotilla/ui/web"
)

// tableState is the newest that a bot has heard from its table.
type tableState struct {
	lan.Snapshot
	state    game.State   // of the last match, also while gathering
	closed   []game.State // the matches that it has seen to their end
	unseated bool         // it has been left without a seat, and does not wait
	page     web.Status
	notes    []error // since it last looked
}

// problem is why the link or the match has ended, or nil.
func (s tableState) problem() error {
	if s.unseated {
		return table.ErrFull
	}
	return cmp.Or(s.seatProblem(), s.Problem)
}

// ended reports whether there is no use in waiting.
func (s tableState) ended() bool {
	return s.Ended() || s.unseated || s.page.Problem != nil || s.seatProblem() != nil
}

// seatProblem is why a seat has stopped for good, or nil.
func (s tableState) seatProblem() error {
	for _, seat := range s.Seats {
		if problem := map[table.Obstacle]error{table.Forked: lan.ErrForked, table.FleetLost: lan.ErrFleetLost}[seat.Obstacle]; problem != nil && !seat.Out {
			return problem
		}
	}
	return nil
}

// tableFeed hands a table's snapshots to the bot's own goroutine.
type tableFeed struct {
	mu      sync.Mutex
	latest  tableState
	changed chan struct{}
}

// newFeed returns a feed, and what has a table report to it.
func (b *bot) newFeed() (*tableFeed, lan.Config) {
	feed := &tableFeed{changed: make(chan struct{}, 1)}
	return feed, lan.Config{
		Config: match.Config{Store: b.store, Pace: b.pace}, Listen: b.listen, Patience: time.Second, Waits: b.wait,
		Changed: func(now lan.Snapshot) {
			feed.set(func(s *tableState) {
				s.follow(now)
				// It sits itself out in its last match, which may then be abandoned.
				rests := s.state.Phase > game.Joining && !s.state.Closed() && len(now.Ours) > 0 && now.People.Person(now.Ours[0]).Resting
				s.unseated = s.unseated || !b.wait && !rests && now.Role == table.Guest && len(now.Seats) > 0 && len(now.Mine) == 0
			})
		},
		Heard: func(heard lan.Heard) {
			if heard.Note != nil {
				feed.set(func(s *tableState) { s.notes = append(s.notes, heard.Note) })
			}
		},
	}
}

func (s *tableState) follow(now lan.Snapshot) {
	s.Snapshot = now
	// The matches that a guest watches from the line are none of its own.
	if now.State().Phase != game.Unopened && (now.Role != table.Guest || len(now.Mine) > 0) {
		s.state = now.State()
	}
	if s.state.Closed() && !slices.ContainsFunc(s.closed, func(other game.State) bool { return other.ID == s.state.ID }) {
		s.closed = append(s.closed, s.state)
	}
}

func (feed *tableFeed) set(change func(*tableState)) {
	feed.mu.Lock()
	defer feed.mu.Unlock()
	change(&feed.latest)
	select {
	case feed.changed <- struct{}{}:
	default:
	}
}

func (feed *tableFeed) now() tableState {
	feed.mu.Lock()
	defer feed.mu.Unlock()
	now := feed.latest
	feed.latest.notes = nil
	return now
}
