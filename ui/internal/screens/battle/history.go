package battle

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/playback"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// cellByCell splits a shot into one for each of its cells.
func cellByCell(shot game.Shot) (single []game.Shot) {
	for i, cell := range shot.Fire.Cells {
		one := shot
		one.Fire.Cells, one.Answer.Replies = shot.Fire.Cells[i:i+1], shot.Answer.Replies[i:i+1]
		one.Answer.Sunk = slices.DeleteFunc(slices.Clone(shot.Answer.Sunk), func(s game.Sinking) bool { return s.Cell != cell })
		single = append(single, one)
	}
	return single
}

func everyCell(state game.State) (all []game.Shot) {
	for _, shot := range state.Shots {
		all = append(all, cellByCell(shot)...)
	}
	return all
}

// callsOf lists the shots, with a volley as one for each of its cells.
func callsOf(state game.State) []game.Shot {
	if state.Rules.Firing == game.Volley {
		return everyCell(state)
	}
	return state.Shots
}

// drawShots is the history between two seats: a row for each cell, newest first.
func (b *Screen) drawShots(s *paint.Sheet, box paint.Box) {
	all, teller := everyCell(b.playback.Shown), b.teller()
	b.history.Rows(s, box, len(all), form.ListRow, 0, func(s *paint.Sheet, row paint.Box, i int) {
		shot := all[len(all)-1-i]
		outcome, _ := words.OutcomeOf(shot)
		s.Picture(paint.Around(row.CutRight(form.Sign).Middle(), form.Icon, form.Icon), playback.OutcomeArt(outcome), 1)
		s.Text(row.CutRight(s.Width("M10", paint.Small.Heavy())+form.Tiny), shot.Fire.Cells[0].String(), paint.Small.Heavy())
		row.CutRight(form.Tiny)
		// Of two, a row with no name is plainly the other's.
		if name := teller.Name(shot.Fire.Seat); s.Fits(name, row.W, paint.Aside) || shot.Fire.Seat == b.seat {
			s.Text(row, name, paint.Aside)
		}
	})
}

// drawCalls is the history among teams, newest first.
func (b *Screen) drawCalls(s *paint.Sheet, box paint.Box) {
	calls, teller := callsOf(b.playback.Shown), b.teller()
	b.history.Rows(s, box, len(calls), form.ListRow, 0, func(s *paint.Sheet, row paint.Box, i int) {
		pen := paint.Aside
		if i == 0 {
			pen = paint.Small
		}
		drawCall(s, row, teller, calls[len(calls)-1-i], pen)
	})
}

// drawCall gives a call, and its answer as dots and a word.
func drawCall(s *paint.Sheet, row paint.Box, teller words.Teller, shot game.Shot, pen paint.Pen) {
	const dotsShare = 0.2
	outcome, ship := words.OutcomeOf(shot)
	said := outcome.String()
	if ship != game.NoShip {
		said += " " + text.Ship(teller.State.Rules.Ships[ship].Kind, text.Letter)
	}
	reds := playback.Flashes(shot, teller.State.Rules)
	dotsWidth, saidWidth := min(form.Gap*float32(len(reds)), row.W*dotsShare), max(s.Width(said, pen), form.TallRow)+form.Tight
	room := row.W - dotsWidth - saidWidth - form.Tight
	call := teller.Call(shot.Fire)
	if !s.Fits(call, room, pen) { // the row below says who was shot at last, and so who fired
		call = text.T("shot.call.short", "Target", teller.Name(shot.Fire.Ocean), "Cells", words.Cells(shot.Fire.Cells))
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
