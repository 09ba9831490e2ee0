package session

import (
	"time"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
)

// Each way to sit down at a table leaves the one before. After an error the
// session is at none.

// Start opens a match whose seats are all on this machine.
func (s *Session) Start(table match.Table) error {
	s.Leave()
	return s.startHere(table)
}

// startHere opens the next match of a table on this machine.
func (s *Session) startHere(table match.Table) error {
	s.closeHere()
	return s.openLocal(func(config match.Config) (*match.Match, match.Update, error) { return match.Start(config, table) })
}

// Hunt opens the hunt of the day that it is now, in now's own time zone: the unfinished
// one if there is one, and otherwise a new one.
func (s *Session) Hunt(now time.Time) error {
	s.Leave()
	name := s.config.Store.Hunt(game.DayOf(now))
	if name == "" {
		return s.Start(match.Hunt(game.Player{}, now))
	}
	_ = s.config.Store.BringBack(name) // if it stays put away, it is still found here
	return s.Resume(name)
}

// Resume takes up a saved match.
func (s *Session) Resume(name string) error {
	s.Leave()
	saves, err := s.config.Store.OpenShared(name)
	if err != nil {
		return err
	}
	switch saves[0].Link().Role {
	case store.Alone:
		if kept := s.lastTable(); kept.Match == idOf(saves[0].Log().State()) {
			s.sitAt(kept)
		}
		return s.openLocal(func(config match.Config) (*match.Match, match.Update, error) { return match.Resume(config, saves[0]) })
	case store.Host:
		return s.openLAN(func(config lan.Config) (lan.Table, error) { return lan.Resume(config, saves[0]) })
	default:
		return s.openLAN(func(config lan.Config) (lan.Table, error) { return lan.ResumeParty(config, saves) })
	}
}

// Gather opens a table on this machine, whose seats can still be changed.
func (s *Session) Gather(rules game.Rules, players []game.Player) {
	s.Leave()
	s.gathered, s.rules, s.players = true, rules, players
}

// Host opens a table on the LAN.
func (s *Session) Host(rules game.Rules, players []game.Player) error {
	err := s.openLAN(func(config lan.Config) (lan.Table, error) { return lan.NewHost(config, rules, players) })
	if err == nil {
		s.rules, s.players = rules, players
	}
	return err
}

// Leave leaves the table, to come back perhaps. Its match stays saved, unless it
// holds nothing to come back to.
func (s *Session) Leave() {
	left := s.sitting
	s.sitting = sitting{}
	s.sittings++
	// Nobody comes back to a table at which nothing has happened.
	untouched := left.match == nil && left.earlier.Matches == 0 && len(left.status.Seats) > 0
	switch table, lasts := left.table.(lan.Sitting); {
	case lasts && (left.forGood || untouched):
		table.LeaveForGood()
	case left.table != nil:
		left.table.Leave()
	case left.watcher != nil:
		left.watcher.Leave()
	case left.match != nil:
		left.match.Cancel()
	}
}

// SetForGood says whether the next leaving of this table is for good. Among teams,
// the people here then resign.
func (s *Session) SetForGood(forGood bool) { s.forGood = forGood }

// closeHere lets go of a match on this machine, and stays at its table.
func (s *Session) closeHere() {
	if s.match != nil {
		s.match.Cancel()
	}
	s.sittings++
	s.leaveMatchBehind()
}

// Close is Leave for a window that closes, and keeps even an untouched match.
func (s *Session) Close() {
	if s.match != nil && !s.OnLAN() {
		s.match.Close()
	}
	s.Leave()
}

// poster returns a function that brings a step from any goroutine to the main
// one, and drops it if the table has been left by then.
func (s *Session) poster() func(step func()) {
	sitting := s.sittings
	return func(step func()) {
		s.config.Post(func() {
			if s.sittings == sitting {
				step()
			}
		})
	}
}

func (s *Session) openLocal(open func(match.Config) (*match.Match, match.Update, error)) error {
	post := s.poster()
	config := match.Config{Store: s.config.Store, Paced: true, Notify: func(u match.Update) { post(func() { s.update(u) }) }}
	if habitsOn := s.config.Habits(); habitsOn != nil {
		config.Habits = func(size int) ai.Habits {
			habits := habitsOn(size)
			post(func() { s.studied = habits.Matches > 0 })
			return habits
		}
	}
	m, first, err := open(config)
	if err != nil {
		s.Leave()
		return err
	}
	s.opened(m, first)
	s.keep()
	return nil
}

func (s *Session) opened(m *match.Match, first match.Update) {
	if first.Log.State().ID != s.State().ID {
		s.leaveMatchBehind()
	}
	s.play = play{match: m, latest: first}
	s.followScore()
	if e, err := record.Peek(first.Proposal); err == nil {
		if commit, ok := e.(game.Commit); ok {
			s.ready = []game.Seat{commit.Seat}
		}
	}
}

func (s *Session) update(u match.Update) {
	// A shot is void, or never reaches the log, when its team or its target goes out (L13).
	if now, was := u.Log.State(), s.State(); u.Refused != nil || len(now.Shots) > len(was.Shots) || len(now.Exits) > len(was.Exits) {
		s.firing = false
	}
	was := s.State().Phase
	s.latest = u
	s.followScore()
	if s.State().Phase != was || s.State().Closed() {
		s.keep()
	}
	for _, listener := range s.listeners {
		(*listener)(u)
	}
}
