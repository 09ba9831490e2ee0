package preferences

import (
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
)

// Draw implements [shell.Screen].
func (p *Screen) Draw(s *paint.Sheet, area paint.Box) {
	page := form.Page{Header: form.Header{Title: text.T("settings.title"), Line: []string{text.T("settings.line")}}, Back: p.back, Width: form.NarrowPage}
	page.Draw(s, area, func(body paint.Box) {
		last := form.Bottom(&body, form.Row)
		p.scroll.Flow(s, body, p.drawRows)
		s.Put(p.done, form.Right(s, &last, p.done.Saying("button.done")))
	})
}

func (p *Screen) drawRows(s *paint.Sheet, box *paint.Box) {
	width := float32(form.Column)
	for _, r := range p.rows {
		width = max(width, r.choices.Width(s))
	}
	for i, r := range p.rows {
		if i > 0 {
			box.CutTop(form.Tight)
		}
		words := func(s *paint.Sheet, box *paint.Box) {
			s.Paragraph(box, text.T(r.title), paint.Strong)
			s.Paragraph(box, text.T(r.about), paint.Aside)
		}
		card := box.CutTop(s.Measure(box.W-width-3*form.Pad, words) + 2*form.Tight)
		s.Draw(card, paint.Panel)
		card = card.Inset(form.Pad, form.Tight)
		choices := card.CutRight(width)
		card.CutRight(form.Pad)
		words(s, &card)
		r.choices.About = text.T(r.title)
		r.choices.Draw(s, form.Low(choices))
	}
}
