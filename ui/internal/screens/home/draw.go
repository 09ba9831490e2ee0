package home

import (
	"slices"

	"flotilla/game/store"
	"flotilla/ui/internal/play/badge"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const (
	tallest   = 720
	leftShare = 0.37
	// savesShare is the most of the left column that unfinished matches keep from the picture.
	savesShare = 0.7
)

// Draw implements [shell.Screen].
func (h *Screen) Draw(s *paint.Sheet, area paint.Box) {
	area = form.Centred(area, form.WidePage+2*form.Margin).Inset(form.Margin, 0)
	area.CutTop(form.Margin)
	area.CutBottom(form.Wide)
	area.H = min(area.H, tallest)
	left := area.CutLeft(area.W * leftShare)
	area.CutLeft(form.Margin)

	links := left.CutBottom(form.LowRow).Inset(-control.Padding, 0)
	title := left.CutTop(paint.Hero.Size + form.Gap)
	s.Text(title.CutLeft(s.Width(text.T("app.name"), paint.Hero)+form.Gap), text.T("app.name"), paint.Hero)
	s.Paragraph(&left, text.T("home.motto"), paint.Body.In(paint.Quiet))
	h.drawPerson(s, title, &left)
	left.CutTop(form.Wide)
	last, continues := h.continues()
	hunt := form.PanelHeight(s, left.W, h.drawHunt) + form.Gap
	drawPicture(s, &left, left.H-hunt-form.Pad-min(h.saves.height(s, left.W), left.H*savesShare))
	form.Panel(s, &left, h.drawHunt)
	left.CutTop(form.Gap)
	h.saves.draw(s, &left, func(name string) bool { return continues && name == last.Name })

	h.drawNewMatch(s, area)
	all := []*control.Button{h.matches.Saying("matches.title"), h.help.Saying("help.title"), h.preferences.Saying("settings.title")}
	form.Links(s, links, all...)
}

// drawPerson shows who is playing, at the right of a row, or with no room there at the top of a box.
func (h *Screen) drawPerson(s *paint.Sheet, row paint.Box, below *paint.Box) {
	people := h.saves.store.People()
	me := slices.IndexFunc(people, func(p store.Person) bool { return p.Key() == h.saves.store.Me().Key() })
	name := words.Persons(people)[me]
	const around = form.LowRow + form.Gap + form.Sign + 2*form.Tight
	h.person.Spoken, h.person.About = text.Later("people.title"), name
	h.person.Face = func(s *paint.Sheet, box paint.Box) {
		box = box.Inset(form.Tight, form.Tight)
		s.Picture(paint.Around(box.CutRight(form.Sign).Middle(), form.Sign, form.Sign), "marks/down", 1)
		badge.DrawPerson(s, &box, people, me)
		s.Text(box.Shifted(-form.Tiny, 0), name, paint.Strong)
	}
	width := around + s.Width(name, paint.Strong)
	if width > row.W {
		below.CutTop(form.Tight)
		row = below.CutTop(form.Row)
		width = row.W
	}
	s.Put(h.person, paint.Around(row.CutRight(width).Middle(), width, form.Row))
}

func (h *Screen) drawNewMatch(s *paint.Sheet, area paint.Box) {
	play := form.Bottom(&area, form.TallRow)
	levels := form.Bottom(&area, h.levelsHeight(s, area.W))

	form.Caption(s, &area, text.T("home.who"))
	h.drawOpponents(s, &area)
	area.CutTop(form.Gap)
	form.Caption(s, &area, text.T("home.game"))
	h.games.Draw(s, area)

	h.drawLevels(s, &levels, h.who)
	h.play.Style = control.Main
	if _, continues := h.continues(); continues {
		h.play.Style = control.Plain
	}
	s.Put(h.play.Saying("home.play"), play)
}

func (h *Screen) drawOpponents(s *paint.Sheet, area *paint.Box) {
	var height float32
	for i, column := range area.Columns(len(opponents), form.Tight) {
		content := func(s *paint.Sheet, box *paint.Box) {
			s.Paragraph(box, text.T(opponents[i].name), paint.Strong)
			s.Paragraph(box, text.T(opponents[i].about), paint.Aside)
		}
		height = max(height, s.Measure(column.W-2*form.Pad, content)+2*form.Tight)
		h.whos.Buttons[i].Face = func(s *paint.Sheet, box paint.Box) { content(s, new(box.Inset(form.Pad, form.Tight))) }
	}
	h.whos.Draw(s, area.CutTop(height))
}
