package ui

import (
	"path/filepath"
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

const (
	savesPerPage  = 3
	saveRowHeight = 82
)

// saveList is the part of Home that lists unfinished matches.
type saveList struct {
	w               *window
	list            store.Listing
	first           int // the entry at the top of the page
	rows            [savesPerPage]struct{ resume, putAway *control.Button }
	more, bringBack *control.Button
}

func newSaveList(w *window) *saveList {
	l := &saveList{w: w}
	for i := range l.rows {
		l.rows[i].resume = w.kit.Button(control.Plain, "", func() { w.resumeMatch(l.page()[i].Name) })
		l.rows[i].putAway = w.kit.Button(control.Link, "", func() { l.changed(w.store.PutAway(l.page()[i].Name)) })
	}
	l.bringBack = w.kit.Button(control.Link, "", func() { l.changed(w.store.BringBack(l.list.Away[0])) })
	l.more = w.kit.Button(control.Link, "", func() {
		if l.first += savesPerPage; l.first >= len(l.list.Unfinished) {
			l.first = 0
		}
		w.redraw()
	})
	l.more.Repeats = true
	return l
}

func (l *saveList) reload() { l.list, l.first = l.w.store.List(), 0 }

// checkStrays looks for damage among the other matches, without holding up Home.
func (l *saveList) checkStrays() {
	go func() {
		if l.w.store.CheckStrays() {
			l.w.do(func() { l.changed(nil) })
		}
	}()
}

func (l *saveList) changed(err error) {
	first := l.first
	if l.reload(); first < len(l.list.Unfinished) {
		l.first = first
	}
	if err != nil {
		l.w.warn(text.T("home.not-moved", "Cause", text.Cause(err)))
	}
	l.w.redraw()
}

func (l *saveList) page() []store.Entry {
	return l.list.Unfinished[l.first:min(l.first+savesPerPage, len(l.list.Unfinished))]
}

// last returns the match that Enter continues.
func (l *saveList) last() (store.Entry, bool) {
	for _, e := range l.list.Unfinished {
		if e.Last {
			return e, true
		}
	}
	return store.Entry{}, false
}

func (l *saveList) height() (height float32) {
	if n := len(l.list.Unfinished); n > 0 {
		height = 30 + float32(min(n, savesPerPage))*(saveRowHeight+8)
	}
	if len(l.list.Away) > 0 {
		height += 36
	}
	return height
}

func (l *saveList) draw(s *paint.Sheet, area paint.Box) {
	if n := len(l.list.Unfinished); n > 0 {
		heading := area.CutTop(30).Shifted(0, -2)
		s.Text(heading, text.T("home.unfinished"), paint.Caption)
		for i, e := range l.page() {
			l.drawRow(s, area.CutTop(saveRowHeight), e, l.rows[i].resume, l.rows[i].putAway)
			area.CutTop(8)
		}
		if n > savesPerPage {
			l.more.Label = text.T("home.more", "Page", strconv.Itoa(l.first/savesPerPage+1), "Pages", strconv.Itoa((n-1)/savesPerPage+1))
			s.Put(l.more, heading.CutRight(l.more.WidthOn(s)))
		}
	}
	if n := len(l.list.Away); n > 0 {
		l.bringBack.Label = text.N("home.bring-back", n)
		s.Put(l.bringBack, area.CutLeft(l.bringBack.WidthOn(s)).Shifted(-10, 0))
	}
}

func (l *saveList) drawRow(s *paint.Sheet, box paint.Box, e store.Entry, resume, putAway *control.Button) {
	s.Draw(box, paint.Panel)
	box = box.Inset(10, 8)
	box.CutLeft(6)
	putAway.Label, putAway.Small = text.T("home.put-away"), true
	if e.Err != nil {
		s.Text(box.CutTop(22), filepath.Base(l.w.store.Path(e.Name)), paint.Strong.Sized(14))
		away := box.CutRight(putAway.WidthOn(s))
		s.Put(putAway, away.CutBottom(26))
		s.Paragraph(&box, text.T("home.cannot-open", "Cause", text.Damage(e.Err)), paint.Aside.Sized(12).In(paint.Rose))
		return
	}
	buttons := box.CutRight(104)
	box.CutRight(6)
	resume.Label, resume.Style = text.T("home.continue"), control.Plain
	if e.Last {
		resume.Style = control.Main
	}
	s.Put(resume, buttons.CutTop(40))
	s.Put(putAway, buttons.CutBottom(24))

	people := slices.DeleteFunc(slices.Clone(e.Seats), func(seat game.Seat) bool {
		return int(seat) < len(e.State.Sides) && e.State.Sides[seat].Level != ""
	})
	when := e.Played.Local().Format(text.T("layout.date-time"))
	if e.Link.Role != store.Alone {
		when = text.T("home.on-lan", "When", when)
	}
	s.Text(box.CutTop(25), matchName(e.State, people), paint.Strong.Sized(16))
	s.Text(box.CutTop(20), progress(e.State, people), paint.Aside)
	s.Text(box, when, paint.Aside.Sized(12))
}

// progress says how far a saved match has come, for the people at this machine.
func progress(state game.State, people []game.Seat) string {
	switch {
	case state.Phase == game.Over:
		return text.T("home.over")
	case state.Phase != game.Battle:
		return text.T("home.placing")
	case len(people) == 1 && people[0] == state.Turn:
		return text.T("home.your-turn", "Shot", strconv.Itoa(shotNumber(state, state.Turn)))
	}
	return text.T("home.their-turn", "Name", text.Player(state, state.Turn))
}

// shotNumber is the number of a seat's next shot.
func shotNumber(state game.State, seat game.Seat) int { return state.ShotsBy(seat) + 1 }
