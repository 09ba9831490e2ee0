package home

import (
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/play/badge"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// levelsHeight is never less than the computer's, so that nothing moves as another
// opponent is picked.
func (h *Screen) levelsHeight(s *paint.Sheet, width float32) (height float32) {
	for _, against := range []who{theComputer, h.who} {
		height = max(height, s.Measure(width, func(s *paint.Sheet, box *paint.Box) { h.drawLevels(s, box, against) }))
	}
	return height
}

func (h *Screen) drawLevels(s *paint.Sheet, box *paint.Box, against who) {
	if against != theComputer {
		form.Panel(s, box, func(s *paint.Sheet, box *paint.Box) { s.Paragraph(box, text.T(against.detail), paint.Aside) })
		return
	}
	about := words.AboutLevel(h.settings.Level)
	if h.settings.Level == ai.Admiral && h.settings.Learning {
		about = text.T("level.admiral.learning")
	}
	line := *box
	caption := line.CutLeft(s.Width(text.T("home.level"), paint.Caption) + form.Gap)
	s.Text(caption.CutTop(s.Line(paint.Aside)), text.T("home.level"), paint.Caption)
	s.Paragraph(&line, about, paint.Aside.Right())
	box.CutTop(line.Y - box.Y + form.Tiny)

	levels := ai.Levels()
	width := box.Columns(len(levels), form.Tight)[0].W - 2*form.Tight
	// The badge stands beside the rank if every rank leaves it room, and else under it.
	crowded := func(width float32) bool {
		return slices.ContainsFunc(levels, func(level game.Level) bool { return !s.Fits(words.Rank(level), width, paint.Strong) })
	}
	look := levelLook{pen: paint.Strong, beside: !crowded(width - form.LowRow)}
	if crowded(width) {
		look.pen = paint.Small.Heavy()
	}
	var height float32
	for i, level := range levels {
		content := func(s *paint.Sheet, box *paint.Box) { h.drawLevel(s, box, level, look) }
		height = max(height, s.Measure(width, content))
		h.levels.Buttons[i].Face = func(s *paint.Sheet, card paint.Box) { content(s, new(card.Inset(form.Tight, form.Tight))) }
	}
	h.levels.Draw(s, box.CutTop(height+2*form.Tight))
}

// levelLook is what the cards of the levels have in common.
type levelLook struct {
	pen    paint.Pen
	beside bool
}

// drawLevel is a card's face. The badge is brass once the level has been beaten.
func (h *Screen) drawLevel(s *paint.Sheet, box *paint.Box, level game.Level, look levelLook) {
	record, ink := h.records[level], paint.Faint
	if record.Beaten {
		ink = paint.Brass
	} else if level == h.settings.Level {
		ink = paint.Quiet
	}
	grade := words.Level(level)
	if grade == words.Rank(level) {
		grade = text.T("level.top")
	}
	names := box.CutTop(s.Line(paint.Strong) + s.Line(paint.Aside))
	if look.beside {
		s.Picture(paint.Around(names.CutLeft(form.LowRow).Middle(), form.Margin, form.Margin).Shifted(-2, 0), badge.Of(level, ink), 1)
	}
	s.Paragraph(&names, words.Rank(level), look.pen)
	if !look.beside {
		form.Mark(s, &names, badge.Of(level, ink), names.H)
	}
	s.Paragraph(&names, grade, paint.Aside)
	said := text.T("level.unmet")
	if record.Played > 0 {
		said = text.N("level.record", record.Won, "Played", strconv.Itoa(record.Played))
	}
	if h.records == nil { // they are being read
		box.CutTop(s.Line(paint.Aside))
		return
	}
	s.Paragraph(box, said, paint.Aside)
}
