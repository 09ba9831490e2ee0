package home

import (
	"path/filepath"

	"flotilla/game/store"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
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
	if len(l.list.Unfinished) > 0 {
		height += s.Line(paint.Caption) + form.Tight
	}
	for i := range min(len(l.list.Unfinished), few) {
		height += form.PanelHeight(s, width, func(s *paint.Sheet, box *paint.Box) { l.drawEntry(s, box, i, false) }) + form.Tight
	}
	return height
}

// draw cuts the list off the top of a box. A function says which match Enter continues.
func (l *saveList) draw(s *paint.Sheet, box *paint.Box, isMain func(name string) bool) {
	var bringBack float32
	if len(l.list.Away) > 0 {
		bringBack = form.Row
	}
	if l.problem != nil {
		form.Note(s, box, "marks/warning", text.T("folder.unreadable", "Cause", text.Cause(l.problem)), paint.Small.In(paint.Rose))
		box.CutTop(form.Gap)
	}
	if entries := l.list.Unfinished; len(entries) > 0 {
		form.Caption(s, box, text.T("home.unfinished"))
		row := func(s *paint.Sheet, box *paint.Box, i int) {
			if i == mostListed {
				s.Paragraph(box, text.N("home.more", len(entries)-mostListed), paint.Aside)
				return
			}
			form.Panel(s, box, func(s *paint.Sheet, box *paint.Box) { l.drawEntry(s, box, i, isMain(entries[i].Name)) })
		}
		box.CutTop(l.scroll.Stack(s, paint.Box{X: box.X, Y: box.Y, W: box.W, H: box.H - bringBack - form.Tight}, min(len(entries), mostListed+1), row))
	}
	if n := len(l.list.Away); n > 0 {
		l.bringBack.Label, l.bringBack.Small = text.N("home.bring-back", n), true
		row := box.CutTop(bringBack).Inset(-control.Padding, 0)
		s.Put(l.bringBack, row.CutLeft(min(l.bringBack.WidthOn(s), row.W)))
	}
}

func (l *saveList) drawEntry(s *paint.Sheet, box *paint.Box, i int, main bool) {
	e, resume, putAway := l.list.Unfinished[i], l.resume.At(i).Saying("home.continue"), l.putAway.At(i).Saying("home.put-away")
	resume.Style, putAway.Small = control.Plain, true
	if main {
		resume.Style = control.Main
	}
	said := *box
	buttons := said.CutRight(max(resume.WidthOn(s), putAway.WidthOn(s)))
	said.CutRight(form.Tight)
	l.drawWords(s, &said, e)
	if e.Err == nil {
		s.Put(resume, buttons.CutTop(form.LowRow))
	}
	s.Put(putAway, buttons.CutTop(s.Line(paint.Body)))
	box.CutTop(max(said.Y, buttons.Y) - box.Y)
}

func (l *saveList) drawWords(s *paint.Sheet, box *paint.Box, e store.Entry) {
	if e.Err != nil {
		s.Paragraph(box, words.Path(filepath.Base(l.store.Path(e.Name))), paint.Small.Heavy())
		s.Paragraph(box, text.T("home.cannot-open", "Cause", text.Damage(e.Err)), paint.Small.In(paint.Rose))
		return
	}
	s.Paragraph(box, l.settings.Match(e.State, people(e)...), paint.Strong)
	s.Paragraph(box, progress(e), paint.Aside)
	s.Paragraph(box, played(e), paint.Aside)
}
