package home

import (
	"context"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/system"
)

// localZone is a variable so that a test can travel.
var localZone = system.Zone

func (h *Screen) now() time.Time { return h.host.Kit().Door.Now().In(h.zone) }

// followCalendar has Home drawn again when the day changes. It looks every few
// seconds, since a timer for midnight stands still while the computer sleeps, and
// knows nothing of a new time zone.
func (h *Screen) followCalendar() {
	const pause = 10 * time.Second
	shown, now := h.now(), h.host.Kit().Door.Now
	h.host.Task(func(ctx context.Context, post func(func())) {
		for ctx.Err() == nil {
			const dayAndZone = time.DateOnly + "-0700"
			zone := localZone()
			if today := now().In(zone); today.Format(dayAndZone) != shown.Format(dayAndZone) {
				shown = today
				post(func() { h.zone = zone })
			}
			select {
			case <-time.After(pause):
			case <-ctx.Done():
			}
		}
	})
}

func (h *Screen) startHunt() { h.report(h.session.Hunt(h.past.HuntTime(h.now()))) }

// drawHunt is the card of today's hunt.
func (h *Screen) drawHunt(s *paint.Sheet, box *paint.Box) {
	today := game.DayOf(h.now())
	about, label := text.T("hunt.about"), "hunt.start"
	if first, tried := h.past.Hunt(today); tried {
		about, label = text.T("hunt.given-up"), "hunt.again"
		if first.Cleared {
			about = text.N("hunt.done", first.Shots)
		}
	}
	if slices.ContainsFunc(h.saves.list.Unfinished, func(e store.Entry) bool { return e.Own && e.State.HuntDay() == today }) {
		label = "home.continue"
	}
	said := *box
	button := said.CutRight(h.hunt.Saying(label).WidthOn(s) + form.Tight)
	said.CutRight(form.Tight)
	s.Paragraph(&said, text.T("hunt.title"), paint.Strong)
	s.Paragraph(&said, about, paint.Aside)
	if days := h.past.Streak(today); days > 0 {
		s.Paragraph(&said, text.N("hunt.days", days), paint.Small.In(paint.Green))
	}
	button.H = box.CutTop(said.Y - box.Y).H
	s.Put(h.hunt, form.Low(button))
}
