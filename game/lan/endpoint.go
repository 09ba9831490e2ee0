package lan

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/store"
)

// maxNotes is more than there are honest reasons to refuse a connection.
const maxNotes = 12

// endpoint is what a host, a guest and a watcher have in common.
type endpoint struct {
	config  Config
	ctx     context.Context
	end     context.CancelCauseFunc
	workers sync.WaitGroup
	kept    *store.TableSave
	unkept  wakeup

	// A match's goroutine takes mu to report. So nothing that waits for a match
	// may be done while holding it.
	mu          sync.Mutex
	stage       Stage
	match       *match.Match // nil while gathering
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
	e.stage, e.kept, e.unkept = Gathering, config.Store.NewTableSave(), newWakeup()
	e.ctx, e.end = context.WithCancelCause(context.Background())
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
	m, first, err := start(match.Config{Store: e.config.Store, Pace: e.config.Pace, OnLAN: true, Notify: func(u match.Update) {
		e.change(func() {
			if e.match == opened {
				e.follow(u)
				e.config.Events.Update(u)
			}
		})
	}})
	if err != nil {
		return err
	}
	e.letGo()
	opened, e.match, e.stage = m, m, Playing
	e.follow(first)
	e.config.Events.Opened(m, first)
	return nil
}

func (e *endpoint) follow(u match.Update) {
	e.latest = u
	if e.stage == Playing && e.state().Closed() {
		e.stage = Between
	}
}

// letGo goes back to gathering, from a match that is closed or has not begun. The caller
// holds mu.
func (e *endpoint) letGo() {
	if old := e.match; old != nil {
		e.workers.Go(func() {
			_ = e.kept.Sync() // first, or a crash could lose the match from the score
			old.Supersede()
		})
	}
	e.stage, e.match, e.latest = Gathering, nil, match.Update{}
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

// matchID is the open match's id, or "" while gathering.
func (e *endpoint) matchID() string {
	if e.match == nil {
		return ""
	}
	return idText(e.state().ID)
}

func idText(id game.MatchID) string { return hex.EncodeToString(id[:]) }

// keyText names a guest by its key, and a table by its host's.
func keyText(key game.Key) string { return hex.EncodeToString(key[:]) }

// keyFrom returns the zero key for text that is none.
func keyFrom(text string) game.Key {
	data, err := hex.DecodeString(text)
	if err != nil || len(data) != len(game.Key{}) {
		return game.Key{}
	}
	return game.Key(data)
}

func publicKey(key ed25519.PrivateKey) game.Key { return game.Key(key[ed25519.SeedSize:]) }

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

// stop says goodbye, ends every goroutine of the table's, and returns its match, if any.
func (e *endpoint) stop(forGood bool) *match.Match {
	cause := context.Canceled
	if forGood {
		cause = wire.ErrForGood
	}
	e.mu.Lock()
	e.end(cause)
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
