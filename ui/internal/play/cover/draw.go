package cover

import (
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// Draw draws a cover that is down.
func (c *Cover) Draw(s *paint.Sheet, area paint.Box) {
	reason := c.reason
	page := form.Page{Header: form.Header{Title: reason.Game.String(), Line: []string{reason.News.String()}}, Back: c.back}
	page.Draw(s, area, func(body paint.Box) {
		if reason.Pegs != nil {
			var square paint.Box
			square, body = form.Split(body, form.Column)
			pegs := reason.Pegs()
			pegs.Draw(s, board.Fit(square, pegs.Size))
		}
		card := form.Centred(body, form.Column)
		card = paint.Around(card.Middle(), card.W, form.PanelHeight(s, card.W, c.drawCard))
		form.Panel(s, &card, c.drawCard)
	})
}

func (c *Cover) drawCard(s *paint.Sheet, box *paint.Box) {
	name := words.Player(c.reason.State, c.reason.Seat)
	box.CutTop(form.Pad)
	s.Paragraph(box, text.T("cover.title", "Name", name), paint.Title.Centred())
	box.CutTop(form.Gap)
	s.Paragraph(box, text.T(c.reason.Detail), paint.Body.In(paint.Quiet).Centred())
	box.CutTop(form.Wide)
	c.lift.Label = text.T("cover.lift", "Name", name)
	s.Put(c.lift, box.CutTop(form.TallRow))
	box.CutTop(form.Tight)
	s.Paragraph(box, text.T("cover.key"), paint.Aside.Centred())
	if c.reason.OnDeal != nil {
		box.CutTop(form.Gap)
		s.Put(c.deal.Saying("cover.deal"), box.CutTop(c.deal.HeightIn(s, box.W, form.Row)))
	}
}
