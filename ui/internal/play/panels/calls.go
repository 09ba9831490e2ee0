package panels

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// DrawCalls has a row for each call, among teams.
func (l *Shots) DrawCalls(s *paint.Sheet, box paint.Box, teller words.Teller) {
	calls := slices.Clone(words.Calls(teller.State))
	slices.Reverse(calls)
	l.list(s, box, calls, func(s *paint.Sheet, row paint.Box, i int) {
		pen := paint.Aside
		if i == 0 {
			pen = paint.Small
		}
		drawCall(s, row, teller, calls[i], pen)
	})
}

// drawCall gives a call, and its answer as dots and a word.
func drawCall(s *paint.Sheet, row paint.Box, teller words.Teller, shot game.Shot, pen paint.Pen) {
	const dotsShare = 0.2
	outcome, ship := words.OutcomeOf(shot)
	said := outcome.String()
	if ship != game.NoShip {
		said += " " + words.Ship(teller.State.Rules.Ships[ship].Kind, words.Letter)
	}
	reds := words.Flashes(shot, teller.State.Rules)
	dotsWidth, saidWidth := min(form.Gap*float32(len(reds)), row.W*dotsShare), max(s.Width(said, pen), form.TallRow)+form.Tight
	room := row.W - dotsWidth - saidWidth - form.Tight
	target, cells := teller.Name(shot.Fire.Ocean), words.Cells(shot.Fire.Cells)
	call := text.T("shot.call.row", "Name", teller.Name(shot.Fire.Seat), "Target", target, "Cells", cells)
	if !s.Fits(call, room, pen) { // the row below says who was shot at last, and so who fired
		call = text.T("shot.call.short", "Target", target, "Cells", cells)
	}
	if s.Fits(call, room, pen) { // the word gives way next, since the dots say the same
		s.Text(row.CutRight(saidWidth), said, pen.Right())
	}
	dots := row.CutRight(dotsWidth)
	step := dots.W / float32(len(reds))
	for _, red := range reds {
		dot := paint.Around(dots.CutLeft(step).Middle(), step-1, step-1)
		if red {
			s.Draw(dot, paint.Shape{Fill: paint.Red, Radius: paint.Round})
		} else {
			s.Ring(dot, paint.Ink, 2) // hollow, so that it differs in grey too
		}
	}
	row.CutRight(form.Tight)
	s.Text(row, call, pen)
}
