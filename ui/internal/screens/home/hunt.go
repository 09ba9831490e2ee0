package home

import (
	"slices"

	"flotilla/game/store"
	"flotilla/ui/internal/play/daily"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
)

func (h *Screen) startHunt() { h.host.Go(route.Hunts{Play: true}) }

// drawHunt is the card of today's hunt.
func (h *Screen) drawHunt(s *paint.Sheet, box *paint.Box) {
	today := daily.Today(h.host)
	about, label := text.T("hunt.about"), "hunt.start"
	if first, tried := h.past.Hunt(today); tried {
		about, label = text.T("hunt.given-up"), "hunt.calendar"
		if first.Cleared {
			about = text.N("hunt.done", first.Shots)
		}
	} else if _, deleted := h.saves.store.Me().DeletedHunt(today); deleted {
		about, label = text.T("hunt.deleted"), "hunt.calendar"
	}
	if slices.ContainsFunc(h.saves.list.Unfinished, func(e store.Entry) bool { return e.Own && e.State.Day == today }) {
		label = "home.continue"
	}
	link := h.calendar.Saying("hunt.calendar")
	if label == "hunt.calendar" {
		link = nil
	}
	form.WithButtons(s, box, h.hunt.Saying(label), link, func(s *paint.Sheet, box *paint.Box) {
		s.Paragraph(box, text.T("hunt.title"), paint.Strong)
		s.Paragraph(box, about, paint.Aside)
		if days := h.past.Streak(today); days > 0 {
			s.Paragraph(box, text.N("hunt.days", days), paint.Small.In(paint.Green))
		}
	})
}
