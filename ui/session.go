package ui

import (
	"flotilla/game"
	"flotilla/game/match"
	"flotilla/ui/internal/text"
)

// session is the match that the window has open.
type session struct {
	match *match.Match
	view  game.View // the newest; a screen may still be showing an older one
}

// opener starts or resumes a match.
type opener func(notify func(match.Update)) (*match.Match, match.Update, error)

func (w *window) startMatch(table match.Table) {
	w.openMatch(func(notify func(match.Update)) (*match.Match, match.Update, error) {
		return match.Start(w.store, table, notify)
	})
}

func (w *window) resumeMatch(name string) {
	w.openMatch(func(notify func(match.Update)) (*match.Match, match.Update, error) {
		return match.Resume(w.store, name, notify)
	})
}

func (w *window) openMatch(open opener) {
	w.leaveMatch()
	s := &session{}
	m, first, err := open(func(u match.Update) {
		w.do(func() {
			if w.session == s { // updates may still be queued for a match that was left
				w.update(u)
			}
		})
	})
	if err != nil {
		w.goHome()
		w.dialog.tell(text.T("open.failed"), text.T("open.failed.detail", "Cause", text.Damage(err)))
		return
	}
	s.match, s.view, w.session = m, first.View, s
	if v := first.View; v.Phase == game.Placing && !v.Sides[v.Seat].Committed {
		w.placement.open(v)
	} else {
		w.battle.open(v)
	}
	w.noteUnsaved(first.Unsaved)
}

func (w *window) update(u match.Update) {
	w.session.view = u.View
	w.noteUnsaved(u.Unsaved)
	if w.screen == w.battle {
		w.battle.update(u)
	}
	w.redraw()
}

func (w *window) leaveMatch() {
	if w.session != nil {
		w.battle.playback.stop()
		w.session.match.Cancel()
		w.session = nil
	}
}

// enemyOf returns the other seat of two.
func enemyOf(v game.View) game.Seat { return 1 - v.Seat }

// matchName says what is being played, and against whom.
func matchName(v game.View) string {
	return text.T("match.against", "Game", text.T("game.classic"), "Name", text.Player(v.State, enemyOf(v)))
}
