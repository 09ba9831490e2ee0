package bigscreen

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/invite"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// scene leaves only the shot at hand on an ocean whose marks are hidden.
func (b *Screen) scene(ocean game.Seat) board.Scene {
	scene := b.playback.Scene(ocean)
	if b.NoMarks && !b.playback.Over() {
		scene.Hulls, scene.Last, scene.Shaded = nil, nil, nil
		scene.Pegs = slices.DeleteFunc(slices.Clone(scene.Pegs), func(peg board.Peg) bool {
			return !b.playback.ShowingShot() || b.playback.Shot.Fire.Ocean != ocean || !slices.Contains(b.playback.Shot.Fire.Cells, peg.Cell)
		})
	}
	return scene
}

// drawInvitation returns what is left beside the code for phones, which only a host has.
func (b *Screen) drawInvitation(s *paint.Sheet) paint.Box {
	const share = 0.36
	rest, link := s.Bounds, b.table.Phones().Link
	if link != "" {
		column := rest.CutRight(rest.W * share)
		column.CutRight(form.Margin)
		content := func(s *paint.Sheet, box *paint.Box) {
			s.Paragraph(box, text.T("phones.title"), paint.Title.Centred())
			box.CutTop(form.Gap)
			invite.DrawCode(s, box.CutTop(box.W), link)
			box.CutTop(form.Gap)
			s.Paragraph(box, text.T("phones.how"), paint.Body.Centred())
			s.Paragraph(box, link, paint.Aside.Centred())
		}
		column.CutTop((column.H - s.Measure(column.W, content)) / 2)
		content(s, &column)
	}
	return rest
}

// drawMoved says so for the rest of a match, since it shows a fleet to another phone.
func (b *Screen) drawMoved(s *paint.Sheet, box paint.Box) bool {
	moved := words.Voice{}.Moved(b.table.Table().People)
	s.Label(box, moved, paint.Aside.Centred().In(paint.Rose))
	return moved != ""
}
