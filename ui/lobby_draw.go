package ui

import (
	"slices"
	"strings"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

func (l *lobby) draw(s *paint.Sheet, area paint.Box) {
	rules, seats := l.table()
	h := header{title: text.T("lobby.title"), line: text.T("lobby.line"), context: gameName(rules)}
	switch {
	case l.hosting() != nil:
		h.title, h.line, h.context = text.T("lobby.hosting", "Game", gameName(rules)), text.T("lobby.hosting.line"), ""
	case !l.editable() && len(seats) > 0:
		host := text.Among(playersOf(seats), 0)
		h.title, h.line = text.T("lobby.guest", "Name", host), text.T("lobby.guest.line", "Name", host)
	}
	body := h.draw(s, area, 0)
	body = body.Inset(max(body.W-1100, 0)/2+16, 0)
	body.CutTop(8)
	body.H = min(body.H, 580)
	side := body.CutRight(body.W * 0.4)
	body.CutRight(32)

	if l.hosting() != nil {
		l.drawAddresses(s, body.CutTop(112))
		body.CutTop(gap)
	}
	for i, seat := range seats {
		l.drawSeat(s, body.CutTop(66), game.Seat(i), seat, text.Among(playersOf(seats), game.Seat(i)))
		body.CutTop(10)
	}
	if body.CutTop(12); l.editable() {
		taken := l.taken()
		l.start.Label, l.start.Off = text.T("lobby.start"), taken < game.MinSeats
		if l.start.Off {
			l.start.Label = text.T("lobby.waiting")
		} else if taken < rules.Seats {
			l.start.Label = text.N("lobby.start-with", taken)
		}
		s.Put(l.start, body.CutTop(52))
	}

	if rules.Size > 0 { // until a guest has been told, there are none
		drawRules(s, &side, rules)
	}
	if l.w.session != nil {
		side.CutTop(gap)
		l.w.chat.drawPanel(s, side)
	}
	putBack(s, area, l.back)
}

// drawRules cuts a panel with the rules in full off the top of a box.
func drawRules(s *paint.Sheet, box *paint.Box, rules game.Rules) {
	brief := rulesInBrief(rules)
	full := strings.Join(slices.DeleteFunc(rulesInWords(rules), func(sentence string) bool { return strings.Contains(brief, sentence) }), " ")
	strong, quiet := paint.Body.Sized(14), paint.Aside.Sized(13)
	height := s.Height(brief, box.W-32, strong) + s.Height(full, box.W-32, quiet)
	panel := box.CutTop(height + 58)
	s.Draw(panel, paint.Panel)
	panel = panel.Inset(16, 12)
	s.Text(panel.CutTop(24), text.T("lobby.rules"), paint.Caption)
	s.Paragraph(&panel, brief, strong)
	panel.CutTop(6)
	s.Paragraph(&panel, full, quiet)
}

func (l *lobby) drawAddresses(s *paint.Sheet, box paint.Box) {
	addresses := l.w.session.status.Addresses
	s.Draw(box, paint.Panel)
	box = box.Inset(20, 12)
	if len(addresses) == 0 {
		s.Paragraph(&box, text.T("lobby.no-network"), paint.Body.In(paint.Rose))
		return
	}
	if l.copy.Label = text.T("lobby.copy"); l.copied {
		l.copy.Label = text.T("lobby.copied")
	}
	s.Put(l.copy, box.CutRight(100).Inset(0, (box.H-42)/2))
	s.Text(box.CutTop(24), text.T("lobby.address"), paint.Aside)
	s.Text(box.CutTop(42), addresses[0], paint.Title.Sized(30).In(paint.Brass))
	if len(addresses) > 1 {
		s.Text(box, text.T("lobby.also", "Addresses", strings.Join(addresses[1:], ", ")), paint.Aside.Sized(13))
	}
}

func (l *lobby) drawSeat(s *paint.Sheet, box paint.Box, seat game.Seat, who lan.Seat, name string) {
	row, panel, art := l.rows[seat], paint.Panel, paint.Art("marks/tick")
	if who.Presence != lan.Here {
		panel.Fill, art = paint.Night, "marks/wait"
	}
	s.Draw(box, panel)
	box = box.Inset(16, (box.H-control.EntryHeight)/2)
	s.Picture(paint.Around(box.CutLeft(32).Shifted(-5, 0).Middle(), 18, 18), art, 1)
	link := func(button *control.Button, label string) {
		button.Label = label
		s.Put(button, box.CutRight(button.WidthOn(s)))
	}

	if int(seat) < len(l.players) && l.editable() {
		row.remove.Label = text.T("seat.remove")
		removeWidth := row.remove.WidthOn(s)
		s.Put(row.name, box.CutLeft(box.W*0.44))
		box.CutLeft(gap)
		if level := l.players[seat].Level; level != "" {
			row.level.Label, row.level.Small = text.T("seat.computer", "Level", text.Level(level)), true
			s.Put(row.level, box.CutLeft(min(box.W-removeWidth, 170)))
		} else {
			s.Text(box.CutLeft(box.W-removeWidth), text.T("seat.here"), paint.Aside)
		}
		if seat > 0 {
			link(row.remove, text.T("seat.remove"))
		}
		return
	}

	about := text.T("seat." + string(who.Presence) + ".about")
	switch {
	case who.Presence == lan.Open:
		if name = text.T("seat.open"); l.w.session == nil {
			about = ""
		}
		if l.editable() && int(seat) == l.taken() {
			link(row.person, text.T("seat.add-person"))
			link(row.computer, text.T("seat.add-computer"))
		} else if l.joining() != nil && int(seat) == l.taken() {
			row.person.Label = text.T("seat.add-person")
			s.Put(l.companion, box.CutLeft(box.W-row.person.WidthOn(s)-gap))
			link(row.person, row.person.Label)
			return
		}
	case l.editable():
		link(row.remove, text.T("seat.turn-away"))
	case seat == l.w.session.status.You:
		about = text.T("player.you")
	case l.joining() != nil && slices.Contains(l.joining().Seats(), seat):
		about = text.T("seat.here")
	}
	if who.Level != "" {
		about = text.T("seat.computer", "Level", text.Level(who.Level))
	}
	if about != "" {
		s.Text(box.CutBottom(16), about, paint.Aside.Sized(13))
	}
	s.Text(box, name, paint.Strong.Sized(16))
}
