package help

import (
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
)

const (
	pictureSide  = 230
	panelsAcross = 2
	keyShare     = 0.38
)

// Draw implements [shell.Screen].
func (h *Screen) Draw(s *paint.Sheet, area paint.Box) {
	page := form.Page{Header: form.Header{Title: text.T("help.title"), Line: []string{text.T(h.page.line)}}, Back: h.back, Width: form.WidePage}
	page.Draw(s, area, func(body paint.Box) {
		h.tabs.Small = true
		h.tabs.Draw(s, body.CutTop(form.LowRow))
		body.CutTop(form.Gap)
		last := form.Bottom(&body, form.Row)
		switch {
		case h.page == tacticsPage:
			h.drawLessons(s, body, h.tactics)
		case h.page == notesPage:
			h.scroll.Flow(s, body, func(s *paint.Sheet, box *paint.Box) { drawPanels(s, box, notes, lesson.drawWords) })
		case h.page.lessons != nil:
			h.drawLessons(s, body, h.page.lessons())
		default:
			groups := h.commands()
			h.scroll.Flow(s, body, func(s *paint.Sheet, box *paint.Box) { drawPanels(s, box, groups, h.drawGroup) })
		}
		s.Put(h.done, form.Right(s, &last, h.done.Saying("help.done")))
	})
}

func (h *Screen) drawLessons(s *paint.Sheet, box paint.Box, lessons []lesson) {
	var height float32
	for i, card := range box.Columns(len(lessons), form.Gap) {
		height = max(height, form.PanelHeight(s, card.W, lessons[i].draw))
	}
	h.scroll.Draw(s, box, height, func(s *paint.Sheet, content paint.Box) {
		for i, card := range content.Columns(len(lessons), form.Gap) {
			lessons[i].draw(s, new(form.Frame(s, card)))
		}
	})
}

func (l lesson) draw(s *paint.Sheet, box *paint.Box) {
	picture := form.Centred(box.CutTop(pictureSide), pictureSide)
	picture = picture.Shifted(-form.Tight, 0)
	if l.live == nil {
		l.scene.Draw(s, board.Fit(picture, pondSize))
	} else {
		l.live.put(s, picture)
		status, pen := l.live.status(), paint.Small.Centred().In(paint.Brass)
		s.Label(box.CutTop(max(2*s.Line(pen), s.Height(status, box.W, pen))), status, pen)
		box.CutTop(-form.Tight)
	}
	box.CutTop(form.Gap)
	l.drawWords(s, box)
}

func (l lesson) drawWords(s *paint.Sheet, box *paint.Box) {
	s.Paragraph(box, text.T(l.title), paint.Strong)
	box.CutTop(form.Tiny)
	s.Paragraph(box, text.T(l.detail), paint.Aside)
}

// drawPanels puts a panel for each item under the column that is shortest so far.
func drawPanels[T any](s *paint.Sheet, box *paint.Box, items []T, draw func(T, *paint.Sheet, *paint.Box)) {
	columns := box.Columns(panelsAcross, form.Gap)
	for _, item := range items {
		shortest := &columns[0]
		for i := range columns {
			if columns[i].Y < shortest.Y {
				shortest = &columns[i]
			}
		}
		form.Panel(s, shortest, func(s *paint.Sheet, box *paint.Box) { draw(item, s, box) })
		shortest.CutTop(form.Gap)
	}
	for _, column := range columns {
		box.CutTop(max(column.Y-form.Gap-box.Y, 0))
	}
}

func (h *Screen) drawGroup(group shell.Group, s *paint.Sheet, box *paint.Box) {
	s.Paragraph(box, group.Title.String(), paint.Strong)
	box.CutTop(form.Tiny)
	for _, command := range group.Commands {
		label := *box
		keys := label.CutLeft(box.W * keyShare)
		label.CutLeft(form.Tight)
		s.Paragraph(&keys, command.Spell(h.host.Kit().Door.OS), paint.Small.In(paint.Brass))
		s.Paragraph(&label, command.Label.String(), paint.Small)
		box.CutTop(max(keys.Y, label.Y) - box.Y)
	}
}
