package matches

import (
	"flotilla/game/history"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const nameShare = 0.4

// Draw implements [shell.Screen].
func (m *Screen) Draw(s *paint.Sheet, area paint.Box) {
	page := form.Page{Header: form.Header{Title: text.T("matches.title")}, Back: m.back, Width: form.WidePage}
	if m.count >= 0 {
		page.Line = []string{text.N("matches.count", m.count)}
	}
	if m.problem != nil {
		page.Refusal = text.T("folder.unreadable", "Cause", words.Cause(m.problem))
	}
	page.Draw(s, area, func(body paint.Box) {
		top := body.CutTop(form.LowRow)
		body.CutTop(form.Gap)
		buttons := form.Bottom(&body, form.Row)

		m.pages.Small = true
		m.pages.Draw(s, top.CutLeft(form.Column))
		if len(m.all) < m.count {
			form.Progress(s, top.CutRight(form.ButtonWidth/2), len(m.all), m.count)
			top.CutRight(form.Gap)
			form.Aside(s, &top, text.T("matches.reading"))
		}
		switch {
		case m.page == statsPage:
			m.drawStats(s, body)
		case m.count == 0 && m.problem == nil:
			s.Label(body, text.T("matches.none"), paint.Body.In(paint.Quiet).Centred())
		default:
			all := m.all
			m.list.Draw(s, body, max(form.Row, 2*s.Line(paint.Strong)), func(s *paint.Sheet, row paint.Box, i int) { m.drawRow(s, row, all[i]) })
		}
		m.drawButtons(s, buttons)
	})
}

func (m *Screen) drawButtons(s *paint.Sheet, row paint.Box) {
	m.main.Saying("button.done").Off = false
	if m.hasCurrent() {
		match := m.current()
		m.main.Label, m.main.Off = text.Either(match.Over() || match.Stopped || match.Err != nil, "review.button", "home.continue"), match.Err != nil
	}
	s.Put(m.main, form.Right(s, &row, m.main))
	if m.hasCurrent() {
		form.Left(s, &row, m.save.Saying("copy.button"))
		form.Left(s, &row, m.delete.Saying("delete.button"))
	}
}

func (m *Screen) drawRow(s *paint.Sheet, row paint.Box, match history.Match) {
	name := row.CutLeft(row.W * nameShare)
	row.CutLeft(form.Gap)
	form.Aside(s, &row, whenPlayed(match))
	s.Label(name, m.nameOf(match), paint.Strong)
	art, outcome := m.outcomeInWords(match)
	form.Mark(s, &row, art, form.Sign)
	if match.Err != nil {
		s.Label(row, outcome, paint.Small.In(paint.Rose))
		return
	}
	outcome += " · " + text.N("matches.shots", match.Shots)
	if match.Assisted {
		outcome += " · " + text.T("matches.coached")
	}
	s.Label(row, outcome, paint.Small)
}
