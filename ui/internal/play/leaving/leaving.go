// Package leaving is the one question for whoever leaves a match or a table: whether they will
// be back. It says what each answer means for the others.
package leaving

import (
	"slices"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// question takes the ids of what follows from coming back, and from not.
func question(back, never string) shell.Question {
	return shell.Question{
		Title: text.Later("leave.title"), Detail: func() string { return text.T(back) + "\n" + text.T(never) },
		Yes: "leave.for-now", Other: "leave.for-good", No: "leave.stay",
	}
}

// Table returns the question for leaving a table, or nil if nobody would be left behind. The
// shell adds the leaving itself.
func Table(s *session.Session) *shell.Question {
	now := s.Table()
	if !now.HasCompany() && !now.IsWatched() {
		return nil
	}
	back, never := "leave.back.place", "leave.never.place"
	switch hosts := now.Role == table.Host; {
	case hosts && now.Stage != table.Playing:
		back, never = "leave.back.table", "leave.never.table"
	case hosts && now.May.Resign && !s.State().PlaysOn() && len(s.Match().People()) == 1:
		back, never = "leave.back.wait", "leave.never.host"
	case hosts:
		back, never = "leave.back.wait", "leave.never.abandon"
	case now.May.Resign:
		back, never = "leave.back.wait", cost(s.State())
	case now.Stage == table.Playing && slices.ContainsFunc(now.Mine, s.State().Needs):
		back, never = "leave.back.wait", "leave.never.unheard"
	}
	q := question(back, never)
	q.OnOther = func() { s.SetForGood(true) }
	q.Harmless = s.InMatch() || s.Score().Matches > 0 // before its first match, Enter is meant to start it
	return &q
}

// Match returns the question for a seat that leaves its match. One that resigns keeps its place
// at the table, and sees the result. The computer stands in for a team that will be back.
func Match(s *session.Session, seat game.Seat, goHome func()) shell.Question {
	m, state := s.Match(), s.State()
	back, later := "leave.back.saved", func() {
		s.Leave()
		goHome()
	}
	switch {
	case words.Teams(state.Rules) && !m.Solo():
		back, later = "leave.back.stand-in", func() { m.StandIn(seat, true) }
	case s.Table().HasCompany():
		back = "leave.back.wait"
	}
	q := question(back, cost(state))
	q.OnYes, q.Other, q.OnOther = later, "leave.resign", func() { m.Resign(seat) }
	q.While = func() bool { return s.State().Phase != game.Over }
	if m.Shared() {
		q.Title = func() string { return text.T("leave.title.named", "Name", words.Player(state, seat)) }
	}
	return q
}

// cost is that of resigning (E4).
func cost(state game.State) string {
	switch {
	case state.Rules.Hunt:
		return "leave.never.hunt"
	case state.PlaysOn():
		return "leave.never.team"
	}
	return "leave.never.lose"
}
