package cli

import (
	"cmp"
	"context"
	"sync"
	"time"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/match"
)

const (
	// partingTime is how long a bot waits, once a match is over, for the others
	// to reveal and to acknowledge the last entry.
	partingTime = 30 * time.Second
	// hearingTime is how long a host that resumes a match which is over waits for
	// a seat, before it takes the reveals of the others.
	hearingTime = 10 * time.Second
	// receiptTime is how long a guest that has the whole log tries to say so.
	receiptTime = 3 * time.Second
)

// tableState is the newest that a bot has heard from its table.
type tableState struct {
	status  lan.Status
	state   game.State
	unsaved error
	held    bool
	notes   []error
}

// problem is why the link or the match has ended, or nil.
func (s tableState) problem() error { return cmp.Or(s.seatProblem(), s.status.Problem) }

// ended reports whether there is no use in waiting.
func (s tableState) ended() bool { return s.status.Ended || s.seatProblem() != nil }

// seatProblem is why a seat has stopped for good, or nil.
func (s tableState) seatProblem() error {
	switch {
	case len(s.status.With(lan.Forked)) > 0:
		return lan.ErrForked
	case len(s.status.With(lan.FleetLost)) > 0:
		return lan.ErrFleetLost
	}
	return nil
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
		feed.set(func(s *tableState) { s.state, s.unsaved, s.held = u.Log.State(), u.Unsaved, u.Held })
	}
	return lan.Events{
		Status: func(status lan.Status) { feed.set(func(s *tableState) { s.status = status }) },
		Opened: func(_ *match.Match, u match.Update) { update(u) },
		Update: update,
		Chat:   func(game.Seat, string) {},
		Note:   func(err error) { feed.set(func(s *tableState) { s.notes = append(s.notes, err) }) },
	}
}

// play stays at a table until there is nothing more to wait for, and leaves. It
// returns how the table then stands.
func (b *bot) play(ctx context.Context, table lan.Table, feed *tableFeed) tableState {
	host, hosting := table.(*lan.Host)
	var parting, hearing, receipt <-chan time.Time
	for waiting := true; waiting; {
		seen := feed.now()
		b.reportProgress(seen, feed.takeNotes(), hosting)
		if seen.ended() || seen.state.Closed() && seen.status.Delivered {
			break
		}
		if hosting && seen.state.Phase == game.Unopened && len(seen.status.Awaited()) == 0 {
			_ = host.Start() // it fails only if a guest has just gone, and one will come
		}
		if seen.state.Phase == game.Over && parting == nil {
			parting, hearing = time.After(partingTime), time.After(hearingTime)
		}
		if seen.state.Closed() && !hosting && receipt == nil {
			receipt = time.After(receiptTime)
		}
		select {
		case <-feed.changed:
		case <-ctx.Done():
			waiting = false
		case <-hearing:
			if hosting {
				host.GoOn()
			}
		case <-parting:
			waiting = false
		case <-receipt:
			waiting = false
		}
	}
	if hosting && ctx.Err() == nil {
		host.Finish()
	} else {
		table.Leave()
	}
	return feed.now()
}
