package home

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

func (l *saveList) closeEvening(i int) {
	l.session.Forget(l.evenings[i])
	l.evenings = slices.Delete(l.evenings, i, i+1)
	l.scan() // an older table may take its place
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
	form.WithButtons(s, box, back, closeIt, func(s *paint.Sheet, box *paint.Box) {
		s.Paragraph(box, text.T("lobby.title"), paint.Strong)
		s.Paragraph(box, about, paint.Aside)
		s.Paragraph(box, text.N("evening.matches", evening.Matches), paint.Aside)
	})
}
