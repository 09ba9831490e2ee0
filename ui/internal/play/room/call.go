package room

import (
	"strconv"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// DrawCall fills a box with the shot at hand, or else the last: who called whom, the
// cell, and as far as it is out the answer, as dots and in words.
func (r Room) DrawCall(s *paint.Sheet, box paint.Box) {
	// The heights do not depend on the words, so that nothing jumps from shot to shot.
	cell := paint.Giant
	if box.H < form.Column {
		cell = paint.Hero
	}
	answer := box.CutBottom(max(s.Line(paint.Title), 2*s.Line(paint.Strong)))
	dots, cells, names := box.CutBottom(form.LowRow), box.CutBottom(cell.Size+form.Tight), box.CutBottom(2*s.Line(paint.Body))
	box.CutBottom(form.Tight)
	r.drawLamp(s, box)
	brief := cells
	brief.H = answer.Bottom() - cells.Y
	r.drawCall(s, callPlaces{names, cells, dots, answer, brief}, cell)
}

// DrawCallAcross is DrawCall for the band of [LayWide].
func (r Room) DrawCallAcross(s *paint.Sheet, band paint.Box) {
	r.drawLamp(s, r.Stage)
	thirds := band.Columns(3, form.Wide)
	dots := thirds[2].CutTop(form.LowRow)
	r.drawCall(s, callPlaces{thirds[0], thirds[1], dots, thirds[2], band}, paint.Giant)
}

// callPlaces is where the parts of a call go. The rules stand in brief before the first.
type callPlaces struct{ names, cells, dots, answer, brief paint.Box }

func (r Room) drawCall(s *paint.Sheet, at callPlaces, cell paint.Pen) {
	p := r.Playback
	shot, told := p.Shot, p.Told()
	if !p.ShowingShot() {
		if len(p.Shown.Shots) == 0 {
			s.Label(at.brief, words.Brief(p.Shown.Rules), paint.Aside.Centred())
			return
		}
		shot, told = p.Shown.Shots[len(p.Shown.Shots)-1], true
	}
	label(s, at.names, text.T("shot.calls", "Name", r.Teller.Name(shot.Fire.Seat), "Target", r.Teller.Name(shot.Fire.Ocean)), paint.Heading, paint.Body)
	label(s, at.cells, words.Cells(shot.Fire.Cells), cell, paint.Hero, paint.Title)
	reds := words.Flashes(shot, p.Shown.Rules)
	if !told {
		if p.Act == playback.Flashing {
			drawDots(s, at.dots, reds[:p.Flash])
		}
		return
	}
	drawDots(s, at.dots, reds)
	r.drawAnswer(s, at.answer, shot)
}

// DrawClock has the seconds that are left in a ring, while the clock runs for the turn
// that a playback shows.
func DrawClock(s *paint.Sheet, box paint.Box, clock table.Clock, p *playback.Playback, pen paint.Pen) {
	const hurry, ringShare = 5, 2.4
	if !clock.Running || clock.Turn != p.Settled().Turns {
		return
	}
	seconds := int(clock.Left.Seconds())
	pen.Color = paint.Brass
	if seconds <= hurry {
		pen.Color = paint.Rose
	}
	dial := paint.Around(box.Middle(), pen.Size*ringShare, pen.Size*ringShare)
	s.Ring(dial, pen.Color, 2)
	s.Text(dial, strconv.Itoa(seconds), pen.Centred())
}

// label sets words in the first pen in which they fit one line, or else wraps them
// in the last.
func label(s *paint.Sheet, box paint.Box, said string, pens ...paint.Pen) {
	for len(pens) > 1 && !s.Fits(said, box.W, pens[0]) {
		pens = pens[1:]
	}
	s.Label(box, said, pens[0].Centred())
}

func (r Room) drawAnswer(s *paint.Sheet, box paint.Box, shot game.Shot) {
	said, colour := r.Teller.Cry(shot), paint.Rose
	if len(shot.Fire.Cells) > 1 {
		said = r.Teller.Answer(shot)
	}
	if outcome, _ := words.OutcomeOf(shot); outcome == words.Miss {
		colour = paint.Ink
	}
	label(s, box, said, paint.Title.In(colour), paint.Strong.In(colour), paint.Caption.In(colour))
}

// drawDots has one for each flash. A white one is hollow, so that it differs in grey too.
func drawDots(s *paint.Sheet, box paint.Box, reds []bool) {
	pitch := min(box.W/float32(max(len(reds), 1)), box.H)
	row := form.Centred(box, pitch*float32(len(reds)))
	for _, red := range reds {
		dot := paint.Around(row.CutLeft(pitch).Middle(), pitch, pitch)
		if red {
			s.Picture(dot.Scaled(1.2), "marks/peg", 1)
		} else {
			s.Ring(dot.Scaled(0.68), paint.Ink, 3)
		}
	}
}
