// Package session is the table that the window is at, on this machine or the LAN, and the
// match that is played there. Screens read a snapshot of the table that says what they may do,
// and give it commands. It decides nothing about the table, and knows no screen and no Fyne.
//
// A Session belongs to the main goroutine. What the table reports on its own comes in
// through [Config.Post].
package session

import (
	"sync"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
	"flotilla/ui/web"
)

// Config is what a session needs from its window.
type Config struct {
	Store  *store.Store
	Listen string            // where a hosted table listens, or empty for the default
	Post   func(step func()) // runs a step on the main goroutine, later and in order
	// Habits is asked as a table opens. It returns what tells Admiral the player's
	// habits, or nil if Admiral is not to learn.
	Habits func() func(person game.Key, size int) ai.Habits
	Muted  func() bool // whether chat is dropped
}

// Session is at one table at a time, or at none.
type Session struct {
	config Config
	visits int // counts the tables, so that news from an earlier one is dropped
	match  Match
	visit

	mu   sync.Mutex
	news []func() // from the table's goroutine
}

// visit is all that lasts as long as one table.
type visit struct {
	table   lan.Table // nil while away
	now     lan.Snapshot
	page    *web.Server
	phones  web.Status
	earlier Score // before the open match
	chat    []Line
	joining *game.Player // who has asked for a seat, and would watch if there is none; or nil
	forGood bool         // leaving will be
}

// New returns a session that is at no table.
func New(config Config) *Session {
	s := &Session{config: config}
	s.match.session = s
	return s
}

// Table returns the table as it stands, or the zero value.
func (s *Session) Table() table.View { return s.now.View }

// Do gives the table a command. A later snapshot shows what came of it: one that is refused
// has crossed a change at the table, and that change shows instead.
func (s *Session) Do(command table.Command) {
	if s.table != nil {
		s.table.Do(command)
	}
}

// Match returns the window's side of whichever match is open.
func (s *Session) Match() *Match { return &s.match }

// State returns the newest state of the open match. A screen may still be showing an older one.
func (s *Session) State() game.State { return s.now.State() }

// Score is the wins of each seat at a table.
type Score struct {
	Wins    [game.MaxSeats]int
	Matches int
}

// Score returns the table's score.
func (s *Session) Score() Score {
	score := Score{Matches: s.now.Played}
	for i, seat := range s.now.Seats {
		score.Wins[i] = seat.Wins
	}
	return score
}

// ScoreAt is the score that goes with a state of the open match. The table counts a match as
// it closes, while a screen may still be showing its last shot.
func (s *Session) ScoreAt(state game.State) Score {
	if state.Phase == game.Over {
		return s.Score()
	}
	return s.earlier
}

// tableConfig has the next table report to the main goroutine.
func (s *Session) tableConfig() lan.Config {
	visit := s.visits
	post := func(step func()) {
		s.mu.Lock()
		s.news = append(s.news, func() {
			if s.visits == visit {
				step()
			}
		})
		s.mu.Unlock()
		s.config.Post(s.takeNews)
	}
	return lan.Config{
		Config: match.Config{Store: s.config.Store, Paced: true, Habits: s.config.Habits()}, Listen: s.config.Listen,
		Changed: func(now lan.Snapshot) { post(func() { s.follow(now) }) },
		Heard:   func(heard lan.Heard) { post(func() { s.hear(heard) }) },
	}
}

// takeNews takes in the oldest piece of news, if there is any. It is posted once for each.
func (s *Session) takeNews() {
	s.mu.Lock()
	step := func() {}
	if len(s.news) > 0 {
		step, s.news = s.news[0], s.news[1:]
	}
	s.mu.Unlock()
	step()
}

func (s *Session) follow(now lan.Snapshot) {
	was := s.now
	if now.Table != was.Table && now.OnLAN() {
		s.recallChat(now.Table)
	}
	another := now.State().ID != was.State().ID
	if another && was.OnLAN() && was.Role != table.Watcher && was.State().Closed() {
		s.addResult(was)
	}
	s.now = now
	if !now.Counted || another || now.Stage == table.Gathering {
		s.earlier = s.Score()
	}
	switch {
	case another:
		s.match.play = play{latest: now.Match}
	case now.Updates != was.Updates:
		s.match.update(now.Match)
	}
	s.watchIfFull()
}
