package ui

import (
	"path/filepath"
	"strconv"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

const (
	savesPerPage  = 3
	saveRowHeight = 62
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

func (l *saveList) height() float32 {
	if len(l.list.Unfinished)+len(l.list.Away) == 0 {
		return 0
	}
	return 30 + float32(min(len(l.list.Unfinished), savesPerPage))*(saveRowHeight+8) + 8
}

func (l *saveList) draw(s *paint.Sheet, area paint.Box) {
	if area.Empty() {
		return
	}
	heading := area.CutTop(30).Shifted(0, -2)
	for i, e := range l.page() {
		l.drawRow(s, area.CutTop(saveRowHeight), e, l.rows[i].resume, l.rows[i].putAway)
		area.CutTop(8)
	}
	if n := len(l.list.Unfinished); n > savesPerPage {
		l.more.Label = text.T("home.more", "Page", strconv.Itoa(l.first/savesPerPage+1), "Pages", strconv.Itoa((n-1)/savesPerPage+1))
		s.Put(l.more, heading.CutRight(l.more.WidthOn(s)))
	}
	if n := len(l.list.Away); n > 0 {
		l.bringBack.Label = text.N("home.bring-back", n)
		s.Put(l.bringBack, heading.CutRight(l.bringBack.WidthOn(s)))
	}
	if len(l.list.Unfinished) > 0 {
		s.Text(heading, text.T("home.unfinished"), paint.Caption)
	}
}

func (l *saveList) drawRow(s *paint.Sheet, box paint.Box, e store.Entry, resume, putAway *control.Button) {
	s.Draw(box, paint.Panel)
	box = box.Inset(11, 10)
	box.CutLeft(7)
	if e.Err == nil {
		resume.Label, resume.Style = text.T("home.continue"), control.Plain
		if e.Last {
			resume.Style = control.Main
		}
		s.Put(resume, box.CutRight(116))
		box.CutRight(6)
	}
	putAway.Label = text.T("home.put-away")
	s.Put(putAway, box.CutRight(putAway.WidthOn(s)))

	if e.Err != nil {
		s.Text(box.CutTop(22), filepath.Base(l.w.store.Path(e.Name)), paint.Strong.Sized(14))
		s.Text(box, text.T("home.cannot-open", "Cause", text.Damage(e.Err)), paint.Aside.Sized(13).In(paint.Rose))
		return
	}
	v := game.View{State: e.State, Seat: e.Seat}
	s.Text(box.CutTop(22), matchName(v), paint.Strong.Sized(16))
	s.Text(box, progress(v)+" · "+e.Played.Local().Format(text.T("layout.date-time")), paint.Aside.Sized(13))
}

// progress says how far a saved match has come.
func progress(v game.View) string {
	shot := strconv.Itoa(shotNumber(v))
	switch {
	case v.Phase == game.Over:
		return text.T("home.over")
	case v.Phase != game.Battle:
		return text.T("home.placing")
	case v.Turn == v.Seat:
		return text.T("home.your-turn", "Shot", shot)
	}
	return text.T("home.their-turn", "Shot", shot)
}

// shotNumber is the number of the seat's next shot.
func shotNumber(v game.View) int {
	number := 1
	for _, shot := range v.Shots {
		if shot.Fire.Seat == v.Seat {
			number++
		}
	}
	return number
}
