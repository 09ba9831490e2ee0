// Package match runs one match on one goroutine. People's moves come in as
// method calls, the computer's are made here, and other machines' arrive as
// lines. All are checked, saved and only then shown. It knows nothing of
// screens or sockets.
package match

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/record"
	"flotilla/game/store"
)

// Update says how the match stands. One is sent after each entry, proposal and
// refusal, and when the disk fails or recovers.
type Update struct {
	Log      record.Log
	Views    []game.View // one for each person on this machine, by seat
	Proposal string      // a guest's signed move that the host has yet to take, or ""
	Refused  error       // why a person's last move was not made, or nil
	Unsaved  error       // why the match is not on disk, or nil
	// Held means that a LAN match waits for the disk. A crash would take it back to
	// an older save, so nothing new may leave this machine.
	Held bool
	// Ready lists the people here whose fleet is final, though the log does not have
	// its commitment yet.
	Ready []game.Seat
	// StandIns lists the people here for whom the computer plays.
	StandIns []game.Seat
	// Habits is what Admiral was told of its one opponent as the match opened, or nil.
	Habits *ai.Habits
}

// For returns what the people in some seats may know.
func (u Update) For(seats []game.Seat) Update {
	other := func(seat game.Seat) bool { return !slices.Contains(seats, seat) }
	u.Views = slices.DeleteFunc(slices.Clone(u.Views), func(v game.View) bool { return other(v.Seat) })
	u.Ready, u.StandIns = slices.DeleteFunc(slices.Clone(u.Ready), other), slices.DeleteFunc(slices.Clone(u.StandIns), other)
	return u
}

// Config is what a match needs from its machine.
type Config struct {
	Store *store.Store
	// Notify is called on the match's own goroutine, which waits for it. It must
	// not call the match.
	Notify func(Update)
	Pace   time.Duration // how long a computer waits before each shot
	// Habits, unless nil, tells Admiral how its one opponent played in finished
	// matches on a grid of that size. It is called on the match's goroutine, and
	// only where that opponent is a person at this machine.
	Habits func(person game.Key, size int) ai.Habits
	// CatchingUp opens the match as if [Match.SetCatchingUp] had been called.
	CatchingUp bool
	// OnLAN is for a table that other machines may watch. Its match waits for the disk
	// even if every seat is on this one.
	OnLAN bool
	// Paced holds the stand-ins back until [Match.KeepPace] is first called.
	Paced bool
}

// Match is a match in play. A person's moves return before they are made, and
// are made in order.
type Match struct {
	queue      chan func() error
	stop       chan struct{}
	stopped    chan struct{}
	closing    sync.Once
	paused     atomic.Bool
	catchingUp atomic.Bool
	unshown    atomic.Int64 // the number of the first shot that the picture has not shown, or 0

	// The rest belongs to the match's goroutine.
	config      Config
	save        *store.Save
	resumed     bool
	timeIsUp    bool // the host has stopped it (L14)
	habits      *ai.Habits
	computers   map[game.Seat]*ai.Computer
	standIns    map[game.Seat]*ai.Computer // made as they are needed
	randomTurn  int                        // the turn that is being finished at random, or 0
	proposal    string
	paceTimer   <-chan time.Time // ends a computer's wait, or nil
	paceElapsed bool
	offers      [game.MaxSeats]string // each guest's proposal that waits for the catching up
	lastUpdate  Update
	acked       []int // as given to [Match.SetAcked]
}

// maxQueued is far more than a person can give while one entry is synced.
const maxQueued = 64

// ErrClosed is the error for a match that has been let go of.
var ErrClosed = errors.New("the match has been closed")

// Arrange saves a fleet as it is being placed.
func (m *Match) Arrange(seat game.Seat, draft game.Fleet) {
	draft = slices.Clone(draft)
	m.enqueueFor(seat, func() error { return m.arrange(seat, draft) })
}

// Ready commits a seat to a fleet.
func (m *Match) Ready(seat game.Seat, fleet game.Fleet) {
	fleet = slices.Clone(fleet)
	m.enqueueFor(seat, func() error { return m.ready(seat, fleet) })
}

// Fire calls a shot.
func (m *Match) Fire(shot game.Fire) {
	shot.Cells = slices.Clone(shot.Cells)
	m.enqueueFor(shot.Seat, func() error { return m.play(shot) })
}

// Assist marks the match as one in which a seat has used the coach.
func (m *Match) Assist(seat game.Seat) {
	m.enqueueFor(seat, func() error { return m.play(game.Assisted{Seat: seat}) })
}

// Resign gives the match up.
func (m *Match) Resign(seat game.Seat) {
	m.enqueueFor(seat, func() error { return m.play(game.Resign{Seat: seat}) })
}

// PutOut has a host go on without an absent team (L12).
func (m *Match) PutOut(seat game.Seat) {
	m.enqueue(func() error {
		if m.save.Link().Role != store.Host || int(seat) < len(m.save.Secrets()) {
			return ErrImpostor
		}
		return m.play(game.PutOut{Seat: seat})
	})
}

// Stop ends a battle among teams as it stands (L14), and waits for that. A mark beside the log
// says so, and no entry follows.
func (m *Match) Stop() {
	_ = m.call(func() error { // a match that has been closed needs no stopping
		if m.log().State().CanStop() {
			err := m.config.Store.MarkStopped(m.save.Name())
			m.timeIsUp = err == nil || m.save.Link().Role == store.Guest // which would be told again
			m.publish(err)
		}
		return nil
	})
}

// log is the save's, with the stop that is no part of it.
func (m *Match) log() record.Log {
	if m.timeIsUp {
		return m.save.Log().Stop()
	}
	return m.save.Log()
}

func (m *Match) enqueue(move func() error) {
	select {
	case m.queue <- move:
	case <-m.stopped:
	}
}

// enqueueFor is enqueue for a move that only a person on this machine may make.
func (m *Match) enqueueFor(seat game.Seat, move func() error) {
	m.enqueue(func() error {
		if !slices.ContainsFunc(m.views(), func(v game.View) bool { return v.Seat == seat }) {
			return game.ErrNoSuchSeat
		}
		return move()
	})
}

func (m *Match) run() {
	defer close(m.stopped)
	m.loadHabits()
	m.runMove(noMove)
	for {
		select {
		case move := <-m.queue:
			m.runMove(move)
		case <-m.paceTimer:
			m.paceTimer, m.paceElapsed = nil, true
			m.runMove(noMove)
		case <-m.stop:
			for len(m.queue) > 0 {
				m.runMove(<-m.queue)
			}
			return
		}
	}
}

// noMove has runMove make only the moves that are due.
func noMove() error { return nil }

// wake has the match make the moves that are due. It never waits.
func (m *Match) wake() {
	select {
	case m.queue <- noMove:
	default: // the match has moves waiting, and wakes for those
	}
}

// runMove makes a move, and then every move that needs no person.
func (m *Match) runMove(move func() error) {
	err := errors.Join(move(), m.advance())
	now, last := m.snapshot(err), m.lastUpdate
	sameSeats := slices.Equal(now.Ready, last.Ready) && slices.Equal(now.StandIns, last.StandIns)
	if err != nil || (now.Unsaved != nil) != (last.Unsaved != nil) || now.Held != last.Held || now.Habits != last.Habits || !sameSeats {
		m.publish(err)
	}
}

func (m *Match) onLAN() bool { return m.config.OnLAN || m.save.Link().Role != store.Alone }

// publish sends an update, and remembers it so that runMove can tell what is news.
func (m *Match) publish(refused error) {
	m.lastUpdate = m.snapshot(refused)
	m.config.Notify(m.lastUpdate)
}

func (m *Match) snapshot(refused error) Update {
	stale, unsaved := m.save.Lag()
	u := Update{Log: m.log(), Views: m.views(), Proposal: m.proposal, Refused: refused, Unsaved: unsaved, Held: stale && m.onLAN(), Habits: m.habits}
	for _, v := range u.Views {
		if m.secret(v.Seat).Ready && v.Check(game.Commit{Seat: v.Seat}) == nil {
			u.Ready = append(u.Ready, v.Seat)
		}
		if m.secret(v.Seat).StandIn != "" {
			u.StandIns = append(u.StandIns, v.Seat)
		}
	}
	return u
}
