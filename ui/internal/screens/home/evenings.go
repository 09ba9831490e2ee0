package home

import (
	"flotilla/game"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

func (l *saveList) closeEvening(i int) {
	l.session.Forget(l.evenings[i])
	l.evenings = l.session.Evenings(l.list.Unfinished)
}

// drawEvening is the card of a table that was left between two matches.
func (l *saveList) drawEvening(s *paint.Sheet, box *paint.Box, i int) {
	evening, back, closeIt := l.evenings[i], l.goBack.At(i).Saying("evening.return"), l.closeTable.At(i).Saying("evening.close")
	var seats []game.Seat
	for seat := range evening.Players {
		seats = append(seats, game.Seat(seat))
	}
	about := words.NamesAmong(evening.Players, seats)
	if evening.OnLAN {
		about = text.T("who.lan")
	}
	drawWithButtons(s, box, back, closeIt, func(s *paint.Sheet, box *paint.Box) {
		s.Paragraph(box, text.T("lobby.title"), paint.Strong)
		s.Paragraph(box, about, paint.Aside)
		s.Paragraph(box, text.N("evening.matches", evening.Matches), paint.Aside)
	})
}

// drawWithButtons has some words, and beside them a button, unless that is nil, over a link.
func drawWithButtons(s *paint.Sheet, box *paint.Box, button, link *control.Button, content form.Content) {
	said := *box
	link.Small = true
	width := link.WidthOn(s)
	if button != nil {
		width = max(width, button.WidthOn(s))
	}
	buttons := said.CutRight(width)
	said.CutRight(form.Tight)
	content(s, &said)
	if button != nil {
		s.Put(button, buttons.CutTop(form.LowRow))
	}
	s.Put(link, buttons.CutTop(s.Line(paint.Body)))
	box.CutTop(max(said.Y, buttons.Y) - box.Y)
}
