// Package session is the table that the window is at, on this machine or the
// LAN, and the match that is played there. Screens read it and give it the
// player's moves. It knows no screen and no Fyne.
//
// A Session belongs to the main goroutine. What the match and the LAN report on
// theirs comes in through [Config.Post].
package session

import (
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
)

// Config is what a session needs from its window.
type Config struct {
	Store  *store.Store
	Listen string            // where a hosted table listens, or empty for the default
	Post   func(step func()) // runs a step on the main goroutine, later and in order
	// Habits is asked as a match opens. It returns what tells Admiral the player's
	// habits, or nil if Admiral is not to learn.
	Habits func() func(size int) ai.Habits
	Muted  func() bool // whether chat is dropped
}

// Session is at one table at a time, or at none.
type Session struct {
	config Config
	// sittings counts the tables sat at, so that news from an earlier one is dropped.
	sittings  int
	listeners []*func(match.Update)
	last      *keptTable // nil until it has been read
	sitting
}

// sitting is all that lasts as long as one table.
type sitting struct {
	rules   game.Rules
	players []game.Player // this machine's; none for a guest
	earlier Score         // of the matches before the open one
	play

	// Only on this machine:
	gathered bool // the seats were filled at the table, which is then kept
	clock    time.Duration

	// Only on the LAN:
	table   lan.Table    // nil for a watcher
	watcher *lan.Watcher // nil for all others
	status  lan.Status
	chat    []Line
	caller  *game.Player // who has asked for a seat, and would watch if there is none; or nil
	forGood bool         // leaving will be
}

// play is all that lasts as long as one match.
type play struct {
	match     *match.Match // nil until there is one, and for a watcher
	latest    match.Update
	ready     []game.Seat // people whose Commit is on its way
	firing    bool        // a shot is on its way to the log
	studied   bool
	turnClock Clock
}

// New returns a session that is at no table.
func New(config Config) *Session { return &Session{config: config} }

// Listen calls a function with each update of the open match, until it is stopped.
func (s *Session) Listen(listener func(match.Update)) (stop func()) {
	s.listeners = append(s.listeners, &listener)
	return func() {
		s.listeners = slices.DeleteFunc(slices.Clone(s.listeners), func(l *func(match.Update)) bool { return l == &listener })
	}
}

// Log returns the open match's log.
func (s *Session) Log() record.Log { return s.latest.Log }

// State returns the newest state. A screen may still be showing an older one.
func (s *Session) State() game.State { return s.latest.Log.State() }

// View returns what a person at this machine knows, and whether one has the seat.
func (s *Session) View(seat game.Seat) (game.View, bool) {
	i := slices.IndexFunc(s.latest.Views, func(v game.View) bool { return v.Seat == seat })
	if i < 0 {
		return game.View{}, false
	}
	return s.latest.Views[i], true
}

// People lists the seats of the people at this machine, once a match is open.
func (s *Session) People() (seats []game.Seat) {
	for _, v := range s.latest.Views {
		seats = append(seats, v.Seat)
	}
	return seats
}

// IsHere reports whether a person at this machine has a seat of the match.
func (s *Session) IsHere(seat game.Seat) bool { return slices.Contains(s.People(), seat) }

// Shared reports whether several people play at this machine.
func (s *Session) Shared() bool { return len(s.latest.Views) > 1 }

// Solo reports whether one person plays, against nobody but computers.
func (s *Session) Solo() bool { return !s.OnLAN() && len(s.latest.Views) == 1 }

// Studied reports whether Admiral knows the player's habits.
func (s *Session) Studied() bool { return s.studied }

// Held reports whether play waits for this machine's disk.
func (s *Session) Held() bool { return s.latest.Held }
