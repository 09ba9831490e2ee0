package cli

import (
	"context"
	"strings"
	"sync"
	"time"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/ui/internal/text"
)

const (
	// partingTime is how long a bot waits, once a match is over, for the others
	// to reveal and to acknowledge the last entry.
	partingTime = 30 * time.Second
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
// returns how the match stands and why the link ended, if it did.
func (b *bot) play(ctx context.Context, table lan.Table, feed *tableFeed) (game.State, error) {
	host, hosting := table.(*lan.Host)
	var parting, receipt <-chan time.Time
	for waiting := true; waiting; {
		seen := feed.now()
		b.reportProgress(seen, feed.takeNotes(), hosting)
		if seen.status.Ended || seen.state.Closed() && seen.status.Delivered {
			break
		}
		if hosting && seen.state.Phase == game.Unopened && len(seen.status.Awaited()) == 0 {
			_ = host.Start() // it fails only if a guest has just gone, and one will come
		}
		if seen.state.Phase == game.Over && parting == nil {
			parting = time.After(partingTime)
		}
		if seen.state.Closed() && !hosting && receipt == nil {
			receipt = time.After(receiptTime)
		}
		select {
		case <-feed.changed:
		case <-ctx.Done():
			waiting = false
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
	seen := feed.now()
	return seen.state, seen.status.Problem
}

func (b *bot) reportProgress(seen tableState, notes []error, hosting bool) {
	if hosting && len(seen.status.Addresses) > 0 {
		b.sayOnce(text.T("cli.bot.hosting", "Address", strings.Join(seen.status.Addresses, ", ")))
	}
	if seen.held {
		b.sayOnce(text.T("unsaved.held", "Cause", text.Cause(seen.unsaved)))
	} else if seen.unsaved != nil {
		b.sayOnce(text.T("unsaved", "Cause", text.Cause(seen.unsaved)))
	}
	for _, note := range notes {
		b.sayOnce(text.Note(note))
	}
	if seen.state.Phase == game.Placing || seen.state.Phase == game.Battle {
		for _, seat := range seen.status.Awaited() {
			b.sayOnce(text.T("cli.bot.waiting", "Name", text.Player(seen.state, seat)))
		}
	}
}
