package cli

import (
	"cmp"
	"slices"
	"sync"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/record"
)

// tableState is the newest that a bot has heard from its table.
type tableState struct {
	status  lan.Status
	state   game.State
	closed  []game.State // the matches that it has seen to their end
	unsaved error
	held    bool
	notes   []error
}

func (s *tableState) follow(state game.State) {
	s.state = state
	if state.Closed() && !slices.ContainsFunc(s.closed, func(other game.State) bool { return other.ID == state.ID }) {
		s.closed = append(s.closed, state)
	}
}

// problem is why the link or the match has ended, or nil.
func (s tableState) problem() error { return cmp.Or(s.seatProblem(), s.status.Problem) }

// ended reports whether there is no use in waiting.
func (s tableState) ended() bool { return s.status.Ended || s.seatProblem() != nil }

// seatProblem is why a seat has stopped for good, or nil.
func (s tableState) seatProblem() error {
	switch {
	case s.stopped(lan.Forked):
		return lan.ErrForked
	case s.stopped(lan.FleetLost):
		return lan.ErrFleetLost
	}
	return nil
}

func (s tableState) stopped(why lan.Obstacle) bool {
	return slices.ContainsFunc(s.status.Seats, func(seat lan.Seat) bool { return seat.Obstacle == why && !seat.Out })
}

// tableFeed hands a table's events to the bot's own goroutine.
type tableFeed struct {
	mu      sync.Mutex
	latest  tableState
	changed chan struct{}
}

func newTableFeed() *tableFeed { return &tableFeed{changed: make(chan struct{}, 1)} }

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
	return feed.latest
}

// takeNotes returns the notes that have come since it was last called.
func (feed *tableFeed) takeNotes() []error {
	feed.mu.Lock()
	defer feed.mu.Unlock()
	notes := feed.latest.notes
	feed.latest.notes = nil
	return notes
}

func (feed *tableFeed) events() lan.Events {
	update := func(u match.Update) {
		feed.set(func(s *tableState) {
			s.follow(u.Log.State())
			s.unsaved, s.held = u.Unsaved, u.Held
		})
	}
	return lan.Events{
		Status: func(status lan.Status) { feed.set(func(s *tableState) { s.status = status }) },
		Opened: func(_ *match.Match, u match.Update) { update(u) },
		Update: update,
		Seen:   func(log record.Log) { feed.set(func(s *tableState) { s.follow(log.State()) }) },
		Chat:   func(game.Seat, string) {},
		Note:   func(err error) { feed.set(func(s *tableState) { s.notes = append(s.notes, err) }) },
	}
}
