package opener

import (
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// Draw implements [shell.Screen].
func (o *Screen) Draw(s *paint.Sheet, area paint.Box) {
	page := form.Page{Header: form.Header{Title: text.T("menu.open"), Line: []string{words.Path(o.folder)}}, Back: o.back, Width: form.NarrowPage}
	if o.problem != nil {
		page.Refusal = text.T("opener.unreadable", "Cause", words.Cause(o.problem))
	}
	page.Draw(s, area, func(body paint.Box) {
		last := form.Bottom(&body, form.Row)
		s.Put(o.path, body.CutTop(form.LowRow))
		body.CutTop(form.Gap)
		o.list.Draw(s, body, form.Row, o.drawEntry)
		o.main.Label = text.Either(o.entries[o.list.Chosen()].isMatch, "review.button", "opener.open")
		s.Put(o.main, form.Right(s, &last, o.main))
		s.Label(last, text.T("opener.drop"), paint.Aside)
	})
}

func (o *Screen) drawEntry(s *paint.Sheet, row paint.Box, i int) {
	art, name := paint.Art("marks/folder"), words.Path(o.entries[i].name)
	if o.entries[i].isMatch {
		art = "icon"
	} else if o.entries[i] == parent {
		art, name = "marks/back", text.T("opener.up")
	}
	form.Mark(s, &row, art, form.Icon)
	s.Text(row, name, paint.Body)
}
