package lan

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync"
	"time"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/table"
)

const (
	// maxNotes is more than there are honest reasons to refuse a connection.
	maxNotes = 12
	// maxSteps is far more commands than a person can give while the disk stalls.
	maxSteps = 256
	// lingerTime is how long one who leaves for good waits for the others to learn what has
	// become of the match.
	lingerTime = 2 * time.Second
)

// owner is the one goroutine that a host or a guest keeps its state on. Matches
// and connections hand it steps and wait for them, so no step may wait for one of those.
type owner struct {
	config  Config
	ctx     context.Context // ends as the table is left
	end     context.CancelCauseFunc
	workers sync.WaitGroup
	leaving sync.Once
	steps   chan func()
	stopped chan struct{}

	// The rest belongs to the goroutine.
	settle func() // does what a change has made due, and tells everyone
	last   Snapshot
	noted  map[string]time.Time
	// How far the match had come when it last moved, and whether that is long ago.
	moved string
	slow  bool
}

func (o *owner) init(config Config, settle func()) {
	if config.network == nil {
		config.network = sockets{}
	}
	if config.Heard == nil {
		config.Heard = func(Heard) {}
	}
	o.config, o.noted, o.settle = config, map[string]time.Time{}, settle
	o.steps, o.stopped = make(chan func(), maxSteps), make(chan struct{})
	o.ctx, o.end = context.WithCancelCause(context.Background())
	go func() {
		defer close(o.stopped)
		for step := <-o.steps; step != nil; step = <-o.steps {
			step()
		}
	}()
}

// post queues a step. One that comes after the table has been left is dropped.
func (o *owner) post(step func()) {
	select {
	case o.steps <- step:
	case <-o.stopped:
	}
}

// look runs a step that nobody need be told of, and waits for it.
func (o *owner) look(step func()) {
	done := make(chan struct{})
	o.post(func() {
		step()
		close(done)
	})
	select {
	case <-done:
	case <-o.stopped:
	}
}

// change makes a change, and waits until everyone has been told.
func (o *owner) change(step func()) {
	o.look(func() {
		step()
		o.settle()
	})
}

// command is change for [Table.Do].
func (o *owner) command(step func() error) <-chan error {
	result := make(chan error, 1)
	inTime := context.AfterFunc(o.ctx, func() { result <- o.ctx.Err() })
	o.post(func() {
		if inTime() { // or else the table is being left, and that is the answer
			err := step()
			o.settle()
			result <- err
		}
	})
	return result
}

// stop says goodbye and ends the workers. It then calls closeAll, while the matches can
// still report, and ends the goroutine.
func (o *owner) stop(forGood bool, closeAll func()) {
	cause := context.Canceled
	if forGood {
		cause = wire.ErrForGood
	}
	o.look(func() { o.end(cause) })
	o.workers.Wait()
	closeAll()
	o.post(nil)
	<-o.stopped
}

// linger waits a moment for something that is asked on the goroutine.
func (o *owner) linger(until func() bool) {
	const pause = 5 * time.Millisecond
	for start, done := time.Now(), false; time.Since(start) < lingerTime; time.Sleep(pause) {
		if o.look(func() { done = until() }); done {
			return
		}
	}
}

// isSlow reports whether a match has stood still for long, and has the table told when it has.
func (o *owner) isSlow(log record.Log, clock time.Duration) bool {
	patience := time.Minute
	if clock > 0 && log.State().Phase == game.Battle { // or the clock would always fire for a dead phone first
		patience = clock + 10*time.Second
	}
	if now := fmt.Sprint(log.State().ID, log.Len()); now != o.moved {
		o.moved, o.slow = now, false
		time.AfterFunc(cmp.Or(o.config.Patience, patience), func() {
			o.look(func() {
				if o.moved == now && o.ctx.Err() == nil {
					o.slow = true
					o.settle()
				}
			})
		})
	}
	return o.slow
}

// secretOf returns the key of a person of this computer, or nil.
func secretOf(s *store.Store, key table.Key) ed25519.PrivateKey {
	people := s.People()
	if i := slices.IndexFunc(people, func(p store.Person) bool { return table.KeyOf(p.Key()) == key }); i >= 0 {
		return people[i].Secret
	}
	return nil
}

// ownKey returns the key of the person who is playing, or "" in a program that knows no people.
func ownKey(s *store.Store) table.Key {
	if me := s.Me(); me.Secret != nil {
		return keyOf(me.Secret)
	}
	return ""
}

// publish reports a snapshot if it is news. Of a table that is being left, only the last
// moves of its match are.
func (o *owner) publish(s Snapshot) {
	if o.ctx.Err() != nil {
		s.View = o.last.View
	}
	if s.Updates != o.last.Updates || s.Moves != o.last.Moves || !reflect.DeepEqual(s.View, o.last.View) {
		o.last = s
		o.config.Changed(s)
	}
}

// note reports a refusal, but the same one at most every few seconds, and only so
// many kinds: a stranger can make up a new one for each connection.
func (o *owner) note(err error) {
	const pause = 5 * time.Second
	err = withoutDetails(err)
	maps.DeleteFunc(o.noted, func(_ string, when time.Time) bool { return time.Since(when) >= pause })
	if _, said := o.noted[err.Error()]; o.ctx.Err() == nil && !said && len(o.noted) < maxNotes {
		o.noted[err.Error()] = time.Now()
		o.config.Heard(Heard{Note: err})
	}
}

// withoutDetails drops the system's words from a lost link, so that every loss reads the same.
func withoutDetails(err error) error {
	if errors.Is(err, ErrLost) {
		return ErrLost
	}
	return err
}

// opener is one of the ways to open a match.
type opener func(match.Config) (*match.Match, match.Update, error)

// openMatch is a match as its table follows it. The zero value is none.
type openMatch struct {
	match  *match.Match
	latest match.Update
}

func (m openMatch) state() game.State { return m.latest.Log.State() }
func (m openMatch) matchID() string   { return table.MatchID(m.state()) }

// restrain holds the computers' fire unless everyone is at the table, and every move while
// this machine may be behind.
func (m openMatch) restrain(v table.View, catchingUp bool) {
	if m.match != nil {
		m.match.Pause(v.Link != table.Linked || len(v.Awaited()) > 0)
		m.match.SetCatchingUp(catchingUp)
	}
}

// open starts a match, whose later updates come to follow until another takes its place.
func (o *owner) open(current *openMatch, onLAN bool, start opener, follow func(match.Update)) (opened openMatch, err error) {
	config := o.config.Config
	config.OnLAN = onLAN
	if onLAN {
		config.Habits = nil
	}
	config.Notify = func(u match.Update) {
		o.change(func() {
			if current.match == opened.match {
				follow(u)
			}
		})
	}
	opened.match, opened.latest, err = start(config)
	return opened, err
}

// resuming opens a save. On the LAN it signs nothing until the table has caught up.
func resuming(save *store.Save) opener {
	return func(c match.Config) (*match.Match, match.Update, error) {
		c.CatchingUp = c.OnLAN
		return match.Resume(c, save)
	}
}

// letGo closes a match that the table has moved on from.
func (o *owner) letGo(current *openMatch, file tableFile) {
	if old := current.match; old != nil {
		o.workers.Go(func() {
			_ = file.Sync() // first, or a crash could lose the match from the score
			old.Close(match.Replaced)
		})
	}
	*current = openMatch{}
}

// explainEntry names why another machine's entry was refused. An entry that is
// simply unsound gets the error given.
func explainEntry(err, unsound error) error {
	switch {
	case err == nil || errors.Is(err, match.ErrClosed):
		return nil
	case errors.Is(err, match.ErrForked):
		return ErrForked
	case errors.Is(err, store.ErrOtherKey):
		return table.ErrStranger
	case errors.Is(err, store.ErrBadSecret): // it must not answer from another fleet
		return fmt.Errorf("%w: %w", ErrFleetLost, err)
	}
	return unsound
}

func publicKey(key ed25519.PrivateKey) game.Key { return game.Key(key[ed25519.SeedSize:]) }
func keyOf(key ed25519.PrivateKey) table.Key    { return table.KeyOf(publicKey(key)) }

// wakeup wakes a goroutine without ever waiting for it.
type wakeup chan struct{}

func newWakeup() wakeup { return make(wakeup, 1) }

func (b wakeup) notify() {
	select {
	case b <- struct{}{}:
	default:
	}
}
