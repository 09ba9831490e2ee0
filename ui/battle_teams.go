package ui

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/motion"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// drawTeams lays a table of teams out: a row of grids under the ceiling, and the
// calls below. Among four, one person's own grid goes below too, and leaves more
// room for the others. At a shared screen no grid ever changes place.
func (b *battle) drawTeams(s *paint.Sheet, body paint.Box, ceiling float32, put func(game.Seat, paint.Box) board.Grid) {
	const nameHeight, between, belowHeight = 40, 16, 190
	state := b.playback.shown
	ownBelow := state.Rules.Seats == game.MaxSeats && !b.shared()
	inRow := b.rivals
	if !ownBelow {
		inRow = slices.Sorted(slices.Values(append([]game.Seat{b.seat}, b.rivals...)))
	}
	body = body.Inset(max(body.W-1.95*body.H, 0)/2, 0)
	below := float32(belowHeight - 24*(game.MaxSeats-state.Rules.Seats))
	side := min(body.Columns(len(inRow), between)[0].W, body.H-nameHeight-below)
	row := body.CutTop(nameHeight + side)
	body.CutTop(6)
	body.H = min(body.H, max(body.W*0.24, belowHeight))

	var plates [game.MaxSeats]paint.Box
	row = row.Inset(max(row.W-float32(len(inRow))*(side+3*between), 0)/2, 0)
	for i, column := range row.Columns(len(inRow), between) {
		column = column.Inset((column.W-side)/2, 0)
		plate := column.CutTop(nameHeight)
		g := put(inRow[i], column)
		plates[inRow[i]] = paint.Box{X: g.X, Y: plate.Y, W: g.W, H: plate.H}
	}
	if ownBelow {
		put(b.seat, body.CutLeft(body.H))
	}
	body.CutLeft(22)
	own := body.CutLeft(min(body.W*0.38, 290))
	if own.CutTop(10); ownBelow {
		plates[b.seat] = own.CutTop(nameHeight)
	}
	body.CutLeft(26)
	for seat := range game.Seat(state.Rules.Seats) {
		b.drawPlate(s, plates[seat], seat, ceiling)
	}
	b.drawTurnMarker(s, plates)

	if b.playback.over() {
		rematch := own.CutBottom(buttonHeight)
		own.CutBottom(8)
		b.drawResultButtons(s, own.CutBottom(buttonHeight), rematch)
		b.drawStandings(s, body.Inset(0, 2))
		return
	}
	if b.shared() {
		if b.peek.Label = text.T("battle.peek", "Name", text.Player(state, b.seat)); b.exposed {
			b.peek.Label = text.T("battle.hide")
		}
		own.CutTop(4)
		s.Put(b.peek, own.CutTop(buttonHeight))
	} else if !ownBelow {
		s.Paragraph(&own, rulesInBrief(state.Rules), paint.Aside.Sized(13))
	}
	body.CutTop(14)
	body.CutRight(10)
	calls := callsOf(state)
	b.drawHistory(s, body, historyRows{len(calls), func(s *paint.Sheet, row paint.Box, i int) { b.drawCall(s, row, calls[i], i == len(calls)-1) }})
}

// callsOf lists the shots, with a volley as one for each of its cells.
func callsOf(state game.State) (calls []game.Shot) {
	if state.Rules.Firing != game.Volley {
		return state.Shots
	}
	for _, shot := range state.Shots {
		calls = append(calls, cellByCell(shot)...)
	}
	return calls
}

// edge frames the grid that is shot at, in the colour of its lamp while it is lit.
func (b *battle) edge(seat game.Seat) color.NRGBA {
	switch p := &b.playback; {
	case !teamPlay(p.shown.Rules):
	case p.showingShot() && p.shot.Fire.Ocean == seat && p.act == flashing:
		return paint.Fade(lampColour(p.red), 0.25+0.75*b.lampLight())
	case p.showingShot() && p.shot.Fire.Ocean == seat:
		return paint.Fade(paint.Quiet, 0.5)
	case b.myTurn() && b.target() == seat:
		return paint.Fade(paint.Brass, 0.55)
	}
	return color.NRGBA{}
}

func lampColour(red bool) color.NRGBA {
	if red {
		return paint.Red
	}
	return paint.Ink
}

// lampLight is how bright the lamp is: it is dark for a while after each flash,
// so that they can be counted.
func (b *battle) lampLight() float32 {
	t := b.playback.tween.Progress()
	if b.playback.flash == 0 {
		return motion.Swell(t)
	}
	return motion.EaseOut(motion.Swell(motion.Part(t, 0, 0.75)))
}

// drawPlate draws a team's name, its lamp and its ships afloat.
func (b *battle) drawPlate(s *paint.Sheet, plate paint.Box, seat game.Seat, ceiling float32) {
	p, t := &b.playback, b.teller()
	const roomy = 260 // on a narrower plate the count goes under the name
	afloat, small := text.N("battle.afloat", p.shown.Sides[seat].Target.Afloat()), paint.Aside.Sized(13)
	narrow := plate.W < roomy
	if !narrow {
		s.Text(plate.CutRight(58), afloat, small.Right())
	}
	if p.shown.Rules.Signals == game.Lamps {
		b.drawLamp(s, paint.Around(plate.CutRight(28).Middle(), 22, 32), seat, ceiling)
	}
	if narrow {
		s.Text(plate.CutBottom(17), afloat, small)
	}
	name, pen := t.name(seat), paint.Strong.Sized(16)
	if seat == t.you {
		name = text.T("battle.you", "Name", name)
	}
	if seat == b.turnShown() {
		pen.Color = paint.Brass
	}
	s.Text(plate, name, pen)
}

func (b *battle) drawLamp(s *paint.Sheet, lamp paint.Box, seat game.Seat, ceiling float32) {
	p, bulb := &b.playback, lamp.CutTop(12)
	s.Draw(lamp.Inset(4, 0), paint.Shape{Fill: paint.Fade(paint.Steel, 0.7), Radius: 3})
	s.Draw(bulb, paint.Shape{Fill: paint.PanelEdge, Radius: 4})
	if p.act != flashing || p.shot.Fire.Ocean != seat {
		return
	}
	colour, light, x := "white", b.lampLight(), bulb.Middle().X
	if p.red {
		colour = "red"
	}
	s.Picture(paint.Around(fyne.NewPos(x, ceiling), 520, 240), paint.Art("marks/glow-"+colour), light)
	beam := paint.Box{X: x - 60, Y: max(bulb.Y-110, ceiling), W: 120}
	beam.H = bulb.Y - beam.Y
	s.Picture(beam, paint.Art("marks/beam-"+colour), light)
	s.Draw(bulb, paint.Shape{Fill: paint.Fade(lampColour(p.red), light), Radius: 4})
}

// turnShown is the seat that the screen gives the turn to.
func (b *battle) turnShown() game.Seat {
	if p := &b.playback; p.showingShot() && p.act != passing {
		return p.shot.Fire.Seat
	}
	return b.playback.shown.Turn
}

// drawTurnMarker points at the team on turn, and travels as the turn passes (L7).
func (b *battle) drawTurnMarker(s *paint.Sheet, plates [game.MaxSeats]paint.Box) {
	p, turn := &b.playback, b.turnShown()
	if turn == game.NoSeat {
		return
	}
	at := func(seat game.Seat) fyne.Position { return fyne.NewPos(plates[seat].X-12, plates[seat].Y+16) }
	to, size := at(turn), float32(14)
	if p.act == passing {
		from, t := at(p.shot.Fire.Seat), motion.EaseOut(p.tween.Progress())
		to, size = fyne.NewPos(motion.Mix(from.X, to.X, t), motion.Mix(from.Y, to.Y, t)), 14+12*motion.Swell(t)
	}
	s.Picture(paint.Around(to, size, size), "marks/turn", 1)
}

// drawCall is a row of the history: the call, and its answer as dots and a word.
func (b *battle) drawCall(s *paint.Sheet, row paint.Box, shot game.Shot, newest bool) {
	state, pen := b.playback.shown, paint.Aside
	if newest {
		pen.Color = paint.Ink
	}
	word, ship := outcome(shot)
	words := text.T("outcome." + word)
	if ship != game.NoShip {
		words += " " + text.Ship(state.Rules.Ships[ship].Kind, text.Letter)
	}
	s.Text(row.CutRight(60), words, pen.Right())
	reds := flashes(shot, state.Rules)
	dots := row.CutRight(max(min(13*float32(len(reds)), row.W*0.3), 39))
	step := min(dots.W/float32(len(reds)), 13)
	for _, red := range reds {
		dot := paint.Around(dots.CutLeft(step).Middle(), step-2, step-2)
		if red {
			s.Draw(dot, paint.Shape{Fill: paint.Red, Radius: paint.Round})
		} else {
			s.Ring(dot, paint.Ink, 2) // hollow, so that it differs in grey too
		}
	}
	row.CutRight(8)
	call := b.teller().call(shot.Fire)
	if s.Width(call, pen) > row.W { // the row below says who was shot at last, and so who fired
		call = text.T("shot.call.short", "Target", b.teller().name(shot.Fire.Ocean), "Cells", cellList(shot.Fire.Cells))
	}
	s.Text(row, call, pen)
}
