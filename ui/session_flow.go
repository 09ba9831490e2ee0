package ui

import (
	"slices"
	"sync/atomic"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/ui/internal/text"
)

// The window sits down at a table, follows its match from screen to screen, and
// leaves it.

// hear returns a function that brings a step from any goroutine to the main
// one. Steps that are still queued when the session is left are dropped.
func (w *window) hear(s *session) func(step func()) {
	return func(step func()) {
		w.do(func() {
			if w.session == s {
				step()
				w.redraw()
			}
		})
	}
}

// sitAlone opens a match whose seats are all on this machine.
func (w *window) sitAlone(open func(match.Config) (*match.Match, match.Update, error)) {
	s := &session{}
	hear := w.hear(s)
	config := match.Config{Store: w.store, Notify: func(u match.Update) { hear(func() { w.update(u) }) }}
	if w.settings.Learning {
		config.Habits = func(size int) ai.Habits {
			habits := w.history.Habits(size)
			hear(func() { s.studied = habits.Matches > 0 })
			return habits
		}
	}
	m, first, err := open(config)
	if err != nil {
		w.cannotOpen(err)
		return
	}
	w.session = s
	w.opened(m, first)
}

// sitAtLAN hosts, joins or resumes a table on the LAN.
func (w *window) sitAtLAN(open func(lan.Config) (lan.Table, error)) error {
	s := &session{}
	hear := w.hear(s)
	var waiting atomic.Int32
	table, err := open(lan.Config{Store: w.store, Listen: w.listen, Events: lan.Events{
		Status: func(status lan.Status) {
			waiting.Add(1)
			w.do(func() {
				// A host can send these faster than a screen is drawn.
				if last := waiting.Add(-1) == 0; w.session == s {
					if w.linkChanged(status); last {
						w.redraw()
					}
				}
			})
		},
		Opened: func(m *match.Match, first match.Update) { hear(func() { w.opened(m, first) }) },
		Update: func(u match.Update) { hear(func() { w.update(u) }) },
		Chat:   func(from game.Seat, line string) { hear(func() { w.chat.heard(from, line) }) },
		Note:   func(err error) { hear(func() { w.chat.noted(text.Note(err)) }) },
	}})
	if err == nil {
		s.table, w.session = table, s
		w.chat.reset()
	}
	return err
}

func (w *window) startMatch(table match.Table) {
	w.leaveMatch()
	w.sitAlone(func(config match.Config) (*match.Match, match.Update, error) { return match.Start(config, table) })
}

func (w *window) resumeMatch(name string) {
	w.leaveMatch()
	saves, err := w.store.OpenShared(name)
	switch {
	case err != nil:
	case saves[0].Link().Role == store.Alone:
		w.sitAlone(func(config match.Config) (*match.Match, match.Update, error) { return match.Resume(config, saves[0]) })
	case saves[0].Link().Role == store.Host:
		err = w.sitAtLAN(func(config lan.Config) (lan.Table, error) { return lan.Resume(config, saves[0]) })
	default:
		err = w.sitAtLAN(func(config lan.Config) (lan.Table, error) { return lan.ResumeParty(config, saves) })
	}
	if err != nil {
		w.cannotOpen(err)
	}
}

func (w *window) cannotOpen(err error) {
	w.goHome()
	w.tellUnopened(err)
}

func (w *window) rematch() {
	if s := w.session; s.table != nil {
		s.table.Rematch()
	} else {
		w.startMatch(match.Rematch(s.state, len(s.state.Sides)))
	}
}

func (w *window) opened(m *match.Match, first match.Update) {
	s := w.session
	w.battle.close()
	s.match, s.ready = m, nil
	if e, err := record.Peek(first.Proposal); err == nil {
		if commit, ok := e.(game.Commit); ok {
			s.ready = []game.Seat{commit.Seat}
		}
	}
	w.update(first)
}

func (w *window) update(u match.Update) {
	s := w.session
	s.log, s.state, s.views = u.Log, u.Log.State(), u.Views
	if w.battle.isOpen {
		w.battle.update(u)
	} else {
		w.route()
	}
	switch {
	case u.Held:
		w.banner = text.T("unsaved.held", "Cause", text.Cause(u.Unsaved))
	case s.held:
		w.banner = ""
	default:
		w.noteUnsaved(u.Unsaved)
	}
	s.held = u.Held
}

func (w *window) ready(seat game.Seat, fleet game.Fleet) {
	s := w.session
	s.matchFor(seat).Ready(seat, fleet)
	s.ready, s.views = append(s.ready, seat), slices.Clone(s.views)
	s.views[slices.IndexFunc(s.views, func(v game.View) bool { return v.Seat == seat })].Fleet = fleet
	w.route()
}

// route shows the screen that the match calls for, up to the battle.
func (w *window) route() {
	s := w.session
	if s.state.Phase < game.Placing {
		if w.screen != w.lobby {
			w.lobby.openAsTold()
		}
		return
	}
	for _, v := range s.views {
		if s.state.Phase != game.Placing || s.state.Sides[v.Seat].Committed || slices.Contains(s.ready, v.Seat) {
			continue
		}
		switch {
		case w.screen == w.placement && w.placement.view.ID == v.ID && w.placement.view.Seat == v.Seat:
		case w.screen == w.cover && w.cover.seat == v.Seat:
		case len(s.views) > 1:
			w.cover.open(v.Seat, "cover.place", func() { w.placement.open(v) })
		default:
			w.placement.open(v)
		}
		return
	}
	w.battle.open()
}

func (w *window) linkChanged(status lan.Status) {
	s := w.session
	s.status = status
	switch joined := int(status.You) < len(s.state.Sides); {
	case status.Ended && !joined:
		w.leaveMatch()
		w.finder.open()
		w.finder.trouble = text.T("join.failed", "Address", status.Addresses[0], "Cause", text.Cause(status.Problem))
	case s.match == nil && len(status.Seats) > 0 && w.screen != w.lobby:
		w.lobby.openAsTold()
	}
}

func (w *window) leaveMatch() {
	s := w.session
	if s == nil {
		return
	}
	w.battle.close()
	if w.session = nil; s.table != nil {
		s.table.Leave()
	} else {
		s.match.Cancel()
	}
}
