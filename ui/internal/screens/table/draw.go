package table

import (
	"slices"
	"strings"

	"flotilla/game"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

const sideShare = 0.38

func (t *Screen) header() form.Header {
	name := t.settings.Game(t.session.Rules())
	switch players := t.session.Players(); {
	case t.session.Hosting() && t.editable():
		return form.Header{Title: text.T("lobby.hosting", "Game", name), Line: []string{text.T("lobby.hosting.line")}}
	case !t.editable() && len(players) > 0:
		host := text.Among(players, 0)
		return form.Header{Title: text.T("lobby.guest", "Name", host), Line: []string{text.T("lobby.guest.line", "Name", host)}, Context: name}
	}
	return form.Header{Title: text.T("lobby.title"), Line: []string{text.T("lobby.line")}, Context: name}
}

// Draw implements [shell.Screen].
func (t *Screen) Draw(s *paint.Sheet, area paint.Box) {
	form.Page{Header: t.header(), Back: t.back, Width: form.WidePage}.Draw(s, area, func(body paint.Box) {
		side := body.CutRight(body.W * sideShare)
		body.CutRight(form.Margin)
		start := body.CutTop(0)
		if t.editable() {
			body.H = min(body.H, s.Measure(body.W, t.drawSeats)+form.Gap+form.TallRow)
			start = form.Bottom(&body, form.TallRow)
		}
		t.seats.Flow(s, body, t.drawSeats)
		if t.editable() {
			t.drawStart(s, start)
		}
		t.drawSide(s, side)
	})
}

func (t *Screen) drawStart(s *paint.Sheet, box paint.Box) {
	t.start.Off = !t.session.CanBegin()
	switch taken := t.session.Taken(); {
	case t.start.Off:
		t.start.Saying("lobby.waiting")
	case taken < t.session.Rules().Seats:
		t.start.Label = text.N("lobby.start-with", taken)
	default:
		t.start.Saying("lobby.start")
	}
	s.Put(t.start, box)
}

// drawSide has the rules, and on the LAN the chat, which gets at least half.
func (t *Screen) drawSide(s *paint.Sheet, side paint.Box) {
	room := side.H
	if t.session.OnLAN() {
		room /= 2
	}
	if t.session.Rules().Size > 0 { // until a guest has been told, there are none
		t.rules.Flow(s, form.Frame(s, side.CutTop(min(form.PanelHeight(s, side.W, t.drawRules), room))), t.drawRules)
		side.CutTop(form.Gap)
	}
	if t.session.OnLAN() {
		t.chat.DrawPanel(s, side)
	}
}

func (t *Screen) drawRules(s *paint.Sheet, box *paint.Box) {
	rules := t.session.Rules()
	brief := words.Brief(rules)
	rest := slices.DeleteFunc(words.Rules(rules), func(sentence string) bool { return strings.Contains(brief, sentence) })
	form.Caption(s, box, text.T("lobby.rules"))
	s.Paragraph(box, brief, paint.Small)
	box.CutTop(form.Tiny)
	s.Paragraph(box, strings.Join(rest, " "), paint.Aside)
}

func (t *Screen) drawSeats(s *paint.Sheet, box *paint.Box) {
	if t.session.Hosting() && t.editable() {
		form.Panel(s, box, t.drawAddresses)
		box.CutTop(form.Gap)
	}
	for seat := range game.Seat(len(t.session.Seats())) {
		if seat > 0 {
			box.CutTop(form.Tight)
		}
		form.Panel(s, box, func(s *paint.Sheet, box *paint.Box) { t.drawSeat(s, box, seat) })
	}
	if advice := t.advice(); len(advice) > 0 {
		box.CutTop(form.Gap)
		s.Paragraph(box, text.T("lobby.nobody"), paint.Small.Heavy())
		form.Bullets(s, box, advice)
	}
}

func (t *Screen) drawAddresses(s *paint.Sheet, box *paint.Box) {
	addresses := t.session.Link().Addresses
	if len(addresses) == 0 {
		s.Paragraph(box, text.T("lobby.no-network"), paint.Body.In(paint.Rose))
		return
	}
	s.Paragraph(box, text.T("lobby.address"), paint.Aside)
	t.copy.Label = text.Either(t.copied, "lobby.copied", "lobby.copy")
	row, pen := *box, paint.Title.In(paint.Brass)
	button := form.Right(s, &row, t.copy)
	row.H = box.CutTop(max(s.Height(addresses[0], row.W, pen), form.LowRow)).H
	s.Label(row, addresses[0], pen)
	s.Put(t.copy, button.CutTop(form.LowRow))
	if len(addresses) > 1 {
		s.Paragraph(box, text.T("lobby.also", "Addresses", strings.Join(addresses[1:], ", ")), paint.Aside)
	}
}
