package lan

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/store"
)

// maxNotes is more than there are honest reasons to refuse a connection.
const maxNotes = 12

// endpoint is what a host and a guest have in common.
type endpoint struct {
	config  Config
	ctx     context.Context
	end     context.CancelFunc
	workers sync.WaitGroup

	// A match's goroutine takes mu to report. So nothing that waits for a match
	// may be done while holding it.
	mu          sync.Mutex
	match       *match.Match // nil in the lobby
	latest      match.Update
	lastStatus  Status
	afterChange func() // called with mu held
	noted       map[string]time.Time
}

func (e *endpoint) init(config Config, afterChange func()) {
	if config.network == nil {
		config.network = sockets{}
	}
	e.config, e.afterChange, e.noted = config, afterChange, map[string]time.Time{}
	e.ctx, e.end = context.WithCancel(context.Background())
}

// change makes a change and tells everyone.
func (e *endpoint) change(step func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	step()
	e.afterChange()
}

// open starts a match in the place of any earlier one. The caller holds mu.
func (e *endpoint) open(start func(match.Config) (*match.Match, match.Update, error)) error {
	var opened *match.Match
	m, first, err := start(match.Config{Store: e.config.Store, Pace: e.config.Pace, Notify: func(u match.Update) {
		e.change(func() {
			if e.match == opened {
				e.latest = u
				e.config.Events.Update(u)
			}
		})
	}})
	if err != nil {
		return err
	}
	if old := e.match; old != nil {
		e.workers.Go(old.Close)
	}
	opened, e.match, e.latest = m, m, first
	e.config.Events.Opened(m, first)
	return nil
}

// resume takes up a save, which signs nothing until the table has caught up. The
// caller holds mu.
func (e *endpoint) resume(save *store.Save) error {
	return e.open(func(c match.Config) (*match.Match, match.Update, error) {
		c.CatchingUp = true
		return match.Resume(c, save)
	})
}

// explainEntry names why another machine's entry was refused. An entry that is
// simply unsound gets the error given.
func explainEntry(err, unsound error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, match.ErrForked):
		return fmt.Errorf("%w: %w", ErrForked, unsound)
	case errors.Is(err, store.ErrOtherKey):
		return ErrStranger
	case errors.Is(err, store.ErrBadSecret): // it must not answer from another fleet
		return fmt.Errorf("%w: %w", ErrFleetLost, err)
	}
	return unsound
}

func (e *endpoint) state() game.State { return e.latest.Log.State() }

// matchID is the open match's id, or "" in the lobby.
func (e *endpoint) matchID() string {
	if e.match == nil {
		return ""
	}
	return idText(e.state().ID)
}

func idText(id game.MatchID) string { return hex.EncodeToString(id[:]) }

// restrainMatch holds the computers' fire unless everyone is at the table, and every
// move while this machine may be behind.
func (e *endpoint) restrainMatch(status Status, catchingUp bool) {
	if e.match != nil {
		e.match.Pause(len(status.Seats) == 0 || len(status.Awaited()) > 0)
		e.match.SetCatchingUp(catchingUp)
	}
}

// publishStatus reports the status if it is news.
func (e *endpoint) publishStatus(status Status) {
	if e.ctx.Err() == nil && !status.equal(e.lastStatus) {
		e.lastStatus = status
		e.config.Events.Status(status)
	}
}

// note reports a refusal, but the same one at most every few seconds, and only so
// many kinds: a stranger can make up a new one for each connection.
func (e *endpoint) note(err error) {
	const pause = 5 * time.Second
	err = withoutDetails(err)
	maps.DeleteFunc(e.noted, func(_ string, when time.Time) bool { return time.Since(when) >= pause })
	if _, said := e.noted[err.Error()]; e.ctx.Err() == nil && !said && len(e.noted) < maxNotes {
		e.noted[err.Error()] = time.Now()
		e.config.Events.Note(err)
	}
}

// withoutDetails drops the system's words from a lost link, so that every loss reads the same.
func withoutDetails(err error) error {
	if errors.Is(err, ErrLost) {
		return ErrLost
	}
	return err
}

// stop ends every goroutine of the table's, and returns its match, if any.
func (e *endpoint) stop() *match.Match {
	e.mu.Lock()
	e.end()
	e.mu.Unlock()
	e.workers.Wait()
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.match
}

// wakeup wakes a connection's writer without ever waiting for it.
type wakeup chan struct{}

func newWakeup() wakeup { return make(wakeup, 1) }

func (b wakeup) notify() {
	select {
	case b <- struct{}{}:
	default:
	}
}
