package battle

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/motion"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/playback"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

const (
	widestTable = 1.95 // its width over its height
	belowHeight = 190  // of what is under the row of grids, among four
	belowShare  = 0.24 // of the width, where there is height to spare
	ownShare    = 0.34
)

// drawTeams lays a table of teams out: a row of grids under the ceiling, and the
// calls below. Among four, one person's own grid goes below too, and leaves more
// room for the others. At a shared screen no grid ever changes place.
func (b *Screen) drawTeams(s *paint.Sheet, body paint.Box, ceiling float32) {
	seats := b.rules().Seats
	ownBelow := seats == game.MaxSeats && !b.session.Shared()
	inRow := b.sights.Rivals()
	if !ownBelow {
		inRow = slices.Sorted(slices.Values(append(inRow, b.seat)))
	}
	body = form.Centred(body, widestTable*body.H)
	plateHeight := s.Line(paint.Strong) + s.Line(paint.Aside)
	below := float32(belowHeight - form.Wide*(game.MaxSeats-seats))
	side := min(body.Columns(len(inRow), form.Pad)[0].W, body.H-plateHeight-below)
	row := form.Centred(body.CutTop(plateHeight+side), float32(len(inRow))*(side+form.Row))
	body.CutTop(form.Tight)

	var plates [game.MaxSeats]paint.Box
	for i, column := range row.Columns(len(inRow), form.Pad) {
		column = form.Centred(column, side)
		plate := column.CutTop(plateHeight)
		g := b.putBoard(s, inRow[i], column)
		plates[inRow[i]] = paint.Box{X: g.X, Y: plate.Y, W: column.Right() - g.X, H: plate.H}
	}
	if ownBelow {
		body.H = min(body.H, max(body.W*belowShare, belowHeight))
		b.putBoard(s, b.seat, body.CutLeft(body.H))
	}
	body.CutLeft(form.Wide)
	own := body.CutLeft(body.W * ownShare)
	if ownBelow {
		plates[b.seat] = own.CutTop(plateHeight + s.Line(paint.Strong))
	}
	body.CutLeft(form.Pad)
	for seat := range game.Seat(seats) {
		b.drawPlate(s, plates[seat], seat, ceiling)
	}
	b.drawTurnMarker(s, plates)
	b.drawBelow(s, own, body, ownBelow)
}

// drawBelow fills what is under the grids: a narrow box for this machine's own
// buttons, and a wide one for the calls or the standings.
func (b *Screen) drawBelow(s *paint.Sheet, own, wide paint.Box, ownBelow bool) {
	switch {
	case b.playback.Over():
		wide.H = min(wide.H, form.PanelHeight(s, wide.W, b.drawStandings))
		b.labelResultButtons()
		own.H = max(wide.Bottom()-own.Y, 2*form.Row+form.Gap)
		s.Put(b.rematch, form.Bottom(&own, form.Row))
		form.Buttons(s, own.CutBottom(form.Row), b.toHome, b.review)
		b.fleets.Flow(s, form.Frame(s, wide), b.drawStandings)
		return
	case b.session.Shared():
		b.peek.Label = text.T("battle.peek", "Name", text.Player(b.playback.Shown, b.seat))
		if b.exposed {
			b.peek.Saying("battle.hide")
		}
		s.Put(b.peek, own.CutTop(b.peek.HeightIn(s, own.W, form.Row)))
	case !ownBelow:
		b.fleets.Flow(s, own, func(s *paint.Sheet, box *paint.Box) { s.Paragraph(box, words.Brief(b.rules()), paint.Aside) })
	}
	b.drawCalls(s, wide)
}

// edge frames the grid that is shot at, in the colour of its lamp while it is lit.
func (b *Screen) edge(seat game.Seat) color.NRGBA {
	switch p := &b.playback; {
	case !b.teams():
	case p.UnderFire(seat) && p.Act == playback.Flashing:
		return paint.Fade(lampColour(p.Red), 0.25+0.75*b.lampLight())
	case p.UnderFire(seat):
		return paint.Fade(paint.Quiet, 0.5)
	case b.myTurn() && b.sights.Ocean() == seat:
		return paint.Fade(paint.Brass, 0.55)
	}
	return color.NRGBA{}
}

// drawPlate draws a team's name, its lamp and its ships afloat.
func (b *Screen) drawPlate(s *paint.Sheet, plate paint.Box, seat game.Seat, ceiling float32) {
	t := b.teller()
	name, pen := t.Name(seat), paint.Strong
	if !s.Fits(name, plate.W, pen) {
		pen = paint.Caption.In(paint.Ink)
	}
	afloat := text.N("battle.afloat", t.State.Sides[seat].Target.Afloat())
	if seat == t.You {
		afloat = text.T("battle.you", "Name", afloat)
	}
	if seat == b.turnShown() {
		pen.Color = paint.Brass
	}
	s.Text(plate.CutTop(s.Line(paint.Strong)), name, pen)
	line := plate.CutTop(s.Line(paint.Aside))
	if b.rules().Signals == game.Lamps {
		b.drawLamp(s, line.CutLeft(form.Sign), seat, ceiling)
		line.CutLeft(form.Tight)
	}
	s.Text(line, afloat, paint.Aside)
}

// turnShown is the seat that the screen gives the turn to.
func (b *Screen) turnShown() game.Seat {
	if b.playback.Act == playback.Passing {
		return b.playback.Shown.Turn
	}
	return b.playback.Settled().Turn
}

// drawTurnMarker points at the team on turn, and travels as the turn passes (L7).
func (b *Screen) drawTurnMarker(s *paint.Sheet, plates [game.MaxSeats]paint.Box) {
	p, turn := &b.playback, b.turnShown()
	if turn == game.NoSeat {
		return
	}
	at := func(seat game.Seat) fyne.Position {
		return fyne.NewPos(plates[seat].X-form.Gap, plates[seat].Y+s.Line(paint.Strong)/2)
	}
	to, size := at(turn), float32(form.Sign)
	if p.Act == playback.Passing {
		from, t := at(p.Shot.Fire.Seat), motion.EaseOut(p.Progress())
		to, size = fyne.NewPos(motion.Mix(from.X, to.X, t), motion.Mix(from.Y, to.Y, t)), size+form.Gap*motion.Swell(t)
	}
	s.Picture(paint.Around(to, size, size), "marks/turn", 1)
}
