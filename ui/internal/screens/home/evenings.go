package home

import (
	"io/fs"
	"path/filepath"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// closeEvening asks first, since the score cannot be brought back.
func (l *saveList) closeEvening(i int) {
	evening := l.evenings[i]
	l.host.Ask(shell.Question{
		Title: text.Later("evening.close.title"), Yes: "evening.close.yes", No: "button.cancel",
		Detail: func() string {
			return text.Either(evening.Role == store.Guest, "evening.close.guest", "evening.close.detail")
		},
		OnYes: func() {
			l.change(func(string) error {
				l.store.ForgetTable(evening)
				return nil
			}, "")
		},
	})
}

func drawUnreadable(s *paint.Sheet, box *paint.Box, file *fs.PathError) {
	s.Paragraph(box, words.Path(filepath.Join(filepath.Base(filepath.Dir(file.Path)), filepath.Base(file.Path))), paint.Small.Heavy())
	s.Paragraph(box, text.T("evening.unreadable", "Cause", words.Cause(file.Err)), paint.Small.In(paint.Rose))
}

// drawEvening is the card of a table that was left between two matches.
func (l *saveList) drawEvening(s *paint.Sheet, box *paint.Box, i int) {
	evening, back, closeIt := l.evenings[i], l.goBack.At(i).Saying("evening.return"), l.closeTable.At(i).Saying("evening.close")
	players := evening.LocalPlayers()
	var seats []game.Seat
	for seat := range players {
		seats = append(seats, game.Seat(seat))
	}
	about := words.NamesAmong(players, seats)
	if evening.Role != store.Alone {
		about = text.T("who.lan")
	}
	form.WithButtons(s, box, back, closeIt, func(s *paint.Sheet, box *paint.Box) {
		s.Paragraph(box, text.T("lobby.title"), paint.Strong)
		s.Paragraph(box, about, paint.Aside)
		s.Paragraph(box, text.N("evening.matches", evening.Played), paint.Aside)
	})
}
