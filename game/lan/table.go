package lan

import (
	"context"
	"encoding/hex"
	"errors"
	"maps"
	"sync"
	"time"

	"flotilla/game"
	"flotilla/game/match"
)

// maxNotes is more than there are honest reasons to refuse a connection.
const maxNotes = 12

// table is what a host and a guest have in common.
type table struct {
	config  Config
	ctx     context.Context
	end     context.CancelFunc
	workers sync.WaitGroup

	// A match's goroutine takes mu to report. So nothing that waits for a match
	// may be done while holding it.
	mu      sync.Mutex
	match   *match.Match // nil in the lobby
	latest  match.Update
	told    Status
	changed func() // tells the screen and the links; called with mu held
	noted   map[string]time.Time
}

func (t *table) init(config Config, changed func()) {
	if config.network == nil {
		config.network = sockets{}
	}
	t.config, t.changed, t.noted = config, changed, map[string]time.Time{}
	t.ctx, t.end = context.WithCancel(context.Background())
}

// change makes a change and tells everyone.
func (t *table) change(step func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	step()
	t.changed()
}

// open starts a match in the place of any earlier one. The caller holds mu.
func (t *table) open(start func(match.Config) (*match.Match, match.Update, error)) error {
	var opened *match.Match
	m, first, err := start(match.Config{Store: t.config.Store, Pace: t.config.Pace, Notify: func(u match.Update) {
		t.change(func() {
			if t.match == opened {
				t.latest = u
				t.config.Events.Update(u)
			}
		})
	}})
	if err != nil {
		return err
	}
	if old := t.match; old != nil {
		t.workers.Go(old.Close)
	}
	opened, t.match, t.latest = m, m, first
	t.config.Events.Opened(m, first)
	return nil
}

func (t *table) state() game.State { return t.latest.Log.State() }

// matchID is the open match's id, or "" in the lobby.
func (t *table) matchID() string {
	if t.match == nil {
		return ""
	}
	return idText(t.state().ID)
}

func idText(id game.MatchID) string { return hex.EncodeToString(id[:]) }

// tell reports the status if it is news, and pauses or resumes the match.
func (t *table) tell(status Status) {
	if t.match != nil {
		t.match.Pause(len(status.Seats) == 0 || len(status.Awaited()) > 0)
	}
	if t.ctx.Err() == nil && !status.equal(t.told) {
		t.told = status
		t.config.Events.Status(status)
	}
}

// note reports a refusal, but the same one at most every few seconds, and only so
// many kinds: a stranger can make up a new one for each connection.
func (t *table) note(err error) {
	const pause = 5 * time.Second
	if errors.Is(err, ErrLost) {
		err = ErrLost // without the system's details
	}
	maps.DeleteFunc(t.noted, func(_ string, when time.Time) bool { return time.Since(when) >= pause })
	if _, said := t.noted[err.Error()]; t.ctx.Err() == nil && !said && len(t.noted) < maxNotes {
		t.noted[err.Error()] = time.Now()
		t.config.Events.Note(err)
	}
}

// stop ends every goroutine of the table's, and returns its match, if any.
func (t *table) stop() *match.Match {
	t.mu.Lock()
	t.end()
	t.mu.Unlock()
	t.workers.Wait()
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.match
}

// bell wakes a connection's writer without ever waiting for it.
type bell chan struct{}

func newBell() bell { return make(bell, 1) }

func (b bell) ring() {
	select {
	case b <- struct{}{}:
	default:
	}
}
