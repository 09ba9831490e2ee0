package home

import (
	"path/filepath"

	"flotilla/game/store"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// mostListed keeps Home quick to draw. The history has the rest.
const mostListed = 30

// height is about what the first few of the list take.
func (l *saveList) height(s *paint.Sheet, width float32) (height float32) {
	const few = 3
	if len(l.list.Away) > 0 {
		height += form.Row
	}
	if l.problem != nil {
		height += form.TallRow
	}
	if l.rows() > 0 {
		height += s.Line(paint.Caption) + form.Tight
	}
	for i := range min(l.rows(), few) {
		height += s.Measure(width, func(s *paint.Sheet, box *paint.Box) { l.drawRow(s, box, i, nil) }) + form.Tight
	}
	return height
}

func (l *saveList) rows() int {
	return len(l.evenings) + len(l.unreadable) + min(len(l.list.Unfinished), mostListed+1)
}

func (l *saveList) drawRow(s *paint.Sheet, box *paint.Box, row int, isMain func(name string) bool) {
	switch i, entries := row-len(l.evenings)-len(l.unreadable), l.list.Unfinished; {
	case i < 0 && row >= len(l.evenings):
		form.Panel(s, box, func(s *paint.Sheet, box *paint.Box) { drawUnreadable(s, box, l.unreadable[row-len(l.evenings)]) })
	case i < 0:
		form.Panel(s, box, func(s *paint.Sheet, box *paint.Box) { l.drawEvening(s, box, row) })
	case i == mostListed:
		s.Paragraph(box, text.N("home.more", len(entries)-mostListed), paint.Aside)
	default:
		form.Panel(s, box, func(s *paint.Sheet, box *paint.Box) { l.drawEntry(s, box, i, isMain != nil && isMain(entries[i].Name)) })
	}
}

// draw cuts the list off the top of a box. A function says which match Enter continues.
func (l *saveList) draw(s *paint.Sheet, box *paint.Box, isMain func(name string) bool) {
	var bringBack float32
	if len(l.list.Away) > 0 {
		bringBack = form.Row
	}
	if l.problem != nil {
		form.Note(s, box, "marks/warning", text.T("folder.unreadable", "Cause", words.Cause(l.problem)), paint.Small.In(paint.Rose))
		box.CutTop(form.Gap)
	}
	if l.rows() > 0 {
		form.Caption(s, box, text.T("home.unfinished"))
		row := func(s *paint.Sheet, box *paint.Box, i int) { l.drawRow(s, box, i, isMain) }
		box.CutTop(l.scroll.Stack(s, paint.Box{X: box.X, Y: box.Y, W: box.W, H: box.H - bringBack - form.Tight}, l.rows(), row))
	}
	if n := len(l.list.Away); n > 0 {
		l.bringBack.Label, l.bringBack.Small = text.N("home.bring-back", n), true
		row := box.CutTop(bringBack).Inset(-control.Padding, 0)
		s.Put(l.bringBack, row.CutLeft(min(l.bringBack.WidthOn(s), row.W)))
	}
}

func (l *saveList) drawEntry(s *paint.Sheet, box *paint.Box, i int, main bool) {
	e, resume, putAway := l.list.Unfinished[i], l.resume.At(i).Saying("home.continue"), l.putAway.At(i).Saying("home.put-away")
	resume.Style = control.Plain
	if e.Err == nil {
		resume.About = l.settings.Match(e.State, people(e)...)
		putAway.About = resume.About
	}
	switch {
	case e.Err != nil:
		resume = nil
	case main:
		resume.Style = control.Main
	}
	form.WithButtons(s, box, resume, putAway, func(s *paint.Sheet, box *paint.Box) { l.drawWords(s, box, e) })
}

func (l *saveList) drawWords(s *paint.Sheet, box *paint.Box, e store.Entry) {
	if e.Err != nil {
		s.Paragraph(box, words.Path(filepath.Base(l.store.Path(e.Name))), paint.Small.Heavy())
		s.Paragraph(box, text.T("home.cannot-open", "Cause", words.Damage(e.Err)), paint.Small.In(paint.Rose))
		return
	}
	s.Paragraph(box, l.settings.Match(e.State, people(e)...), paint.Strong)
	s.Paragraph(box, progress(e), paint.Aside)
	s.Paragraph(box, played(e), paint.Aside)
}
