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

// sight is the newest that a bot has heard from its table.
type sight struct {
	status  lan.Status
	state   game.State
	unsaved error
	held    bool
	notes   []error
}

// watch hands a table's events to the bot's own goroutine.
type watch struct {
	mu      sync.Mutex
	sight   sight
	changed chan struct{}
}

func newWatch() *watch { return &watch{changed: make(chan struct{}, 1)} }

func (w *watch) set(change func(*sight)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change(&w.sight)
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

// now returns the sight, and each note once.
func (w *watch) now() sight {
	w.mu.Lock()
	defer w.mu.Unlock()
	seen := w.sight
	w.sight.notes = nil
	return seen
}

func (w *watch) events() lan.Events {
	update := func(u match.Update) {
		w.set(func(s *sight) { s.state, s.unsaved, s.held = u.Log.State(), u.Unsaved, u.Held })
	}
	return lan.Events{
		Status: func(status lan.Status) { w.set(func(s *sight) { s.status = status }) },
		Opened: func(_ *match.Match, u match.Update) { update(u) },
		Update: update,
		Chat:   func(game.Seat, string) {},
		Note:   func(err error) { w.set(func(s *sight) { s.notes = append(s.notes, err) }) },
	}
}

// play stays at a table until there is nothing more to wait for, and leaves. It
// returns how the match stands and why the link ended, if it did.
func (b *bot) play(ctx context.Context, table lan.Table, w *watch) (game.State, error) {
	host, hosting := table.(*lan.Host)
	var parting, receipt <-chan time.Time
	for waiting := true; waiting; {
		seen := w.now()
		b.narrate(seen, hosting)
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
		case <-w.changed:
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
	seen := w.now()
	return seen.state, seen.status.Problem
}

func (b *bot) narrate(seen sight, hosting bool) {
	if hosting && len(seen.status.Addresses) > 0 {
		b.remark(text.T("cli.bot.hosting", "Address", strings.Join(seen.status.Addresses, ", ")))
	}
	if seen.held {
		b.remark(text.T("unsaved.held", "Cause", text.Cause(seen.unsaved)))
	} else if seen.unsaved != nil {
		b.remark(text.T("unsaved", "Cause", text.Cause(seen.unsaved)))
	}
	for _, note := range seen.notes {
		b.remark(text.Note(note))
	}
	if seen.state.Phase == game.Placing || seen.state.Phase == game.Battle {
		for _, seat := range seen.status.Awaited() {
			b.remark(text.T("cli.bot.waiting", "Name", text.Player(seen.state, seat)))
		}
	}
}
