package ui

import (
	"flotilla/game"
	"flotilla/game/history"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

func (m *matches) draw(s *paint.Sheet, area paint.Box) {
	h := header{title: text.T("matches.title"), line: text.N("matches.count", m.count)}
	if m.count < 0 {
		h.line = ""
	}
	body := h.draw(s, area, 0)
	body = body.Inset(max(body.W-1036, 0)/2, 0)
	body.H = min(body.H, 760)
	top := body.CutTop(38)
	body.CutTop(gap)
	buttons := body.CutBottom(buttonHeight)
	body.CutBottom(10)

	m.pages.draw(s, top.CutLeft(340))
	if len(m.all) < m.count {
		drawProgress(s, paint.Around(top.CutRight(160).Middle(), 160, 6), len(m.all), m.count)
		top.CutRight(gap)
		s.Text(top, text.T("matches.reading"), paint.Aside.Right())
	}
	switch {
	case m.page == statsPage:
		m.drawStats(s, body)
	case m.count == 0:
		s.Text(body, text.T("matches.none"), paint.Body.In(paint.Quiet).Centred())
	default:
		m.list.draw(s, body, func(s *paint.Sheet, row paint.Box, i int) { m.drawRow(s, row, m.all[i]) })
	}
	m.drawButtons(s, buttons)
	putBack(s, area, m.back)
}

func (m *matches) drawButtons(s *paint.Sheet, row paint.Box) {
	match, ok := m.current()
	switch m.main.Off = match.Err != nil; {
	case !ok:
		m.main.Label = text.T("button.done")
	case match.Over() || match.Err != nil:
		m.main.Label = text.T("review.button")
	default:
		m.main.Label = text.T("home.continue")
	}
	s.Put(m.main, row.CutRight(220))
	if ok {
		m.save.Label, m.delete.Label = text.T("copy.button"), text.T("delete.button")
		s.Put(m.save, row.CutLeft(m.save.WidthOn(s)))
		row.CutLeft(gap)
		s.Put(m.delete, row.CutLeft(m.delete.WidthOn(s)))
	}
}

func (m *matches) drawRow(s *paint.Sheet, row paint.Box, match history.Match) {
	s.Text(row.CutRight(150), whenPlayed(match), paint.Aside.Right())
	name := row.CutLeft(row.W * 0.46)
	row.CutLeft(gap)
	art, words := outcomeInWords(match)
	if mark := paint.Around(row.CutLeft(26).Shifted(-4, 0).Middle(), 16, 16); art != "" {
		s.Picture(mark, art, 1)
	}
	s.Text(name, m.nameOf(match), paint.Strong.Sized(16))
	if match.Err != nil {
		s.Text(row, words, paint.Aside.In(paint.Rose))
		return
	}
	row.CutLeft(s.Text(row, words, paint.Body.Sized(15)))
	details := " · " + text.N("matches.shots", match.Shots)
	if match.Assisted {
		details += " · " + text.T("matches.coached")
	}
	if s.Fits(details, row.W, paint.Aside) {
		s.Text(row, details, paint.Aside)
	}
}

func whenPlayed(match history.Match) string {
	return match.Played.Local().Format(text.T("layout.year-date-time"))
}

// tableOf is as much of a match's state as naming its players takes.
func tableOf(match history.Match) (state game.State) {
	state.Rules = match.Rules
	for _, player := range match.Players {
		state.Sides = append(state.Sides, game.Side{Player: player})
	}
	return state
}

func outcomeInWords(match history.Match) (paint.Art, string) {
	switch {
	case match.Err != nil:
		return "marks/warning", text.T("matches.damaged", "Cause", text.Cause(match.Err))
	case !match.Over():
		return "marks/wait", text.T("matches.unfinished")
	case match.Verdict == game.False:
		return "marks/warning", text.T("matches.false")
	case len(match.Winners) == 0:
		return "marks/wait", text.T("matches.undecided")
	case match.Won():
		return "marks/tick", text.T("matches.won")
	case match.Seat != game.NoSeat:
		return "", text.T("matches.lost")
	case len(match.Winners) > 1:
		return "", text.N("result.shared.many", len(match.Winners))
	}
	return "", text.T("result.they-won", "Name", text.Player(tableOf(match), match.Winners[0]))
}
