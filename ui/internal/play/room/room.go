// Package room draws a table of teams: a grid for each in the corners, and between
// them the lamp and the call, large enough for the back of a room. It is given
// only what a playback shows, and takes no input.
package room

import (
	"image/color"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const leastStage, mostStage = 340, 460

// Room is one picture of the table.
type Room struct {
	Playback *playback.Playback
	Teller   words.Teller
	// Stage is the column between the grids.
	Stage paint.Box
	// Steady has the lamp only on or off, and the room unlit, while another window
	// lights it. Nothing then moves here during a flash, which leaves the frames to that one.
	Steady bool

	plates, boards [game.MaxSeats]paint.Box
}

// Lay shares an area out. No grid ever changes its place during a match.
func Lay(s *paint.Sheet, area paint.Box, p *playback.Playback, teller words.Teller) Room {
	r := Room{Playback: p, Teller: teller}
	seats, plate := p.Shown.Rules.Seats, s.Line(paint.Strong)
	rows := float32((seats + 1) / 2)
	area = area.Inset(form.Margin, form.Pad)
	area.CutRight(form.Wide) // for the menu's button, as the letters leave room for Back
	side := min(area.H/rows-plate, (area.W-leastStage)/2-form.Gap)
	area = form.Centred(area, 2*(side+form.Gap)+mostStage)
	sides := []paint.Box{area.CutLeft(side), area.CutRight(side)}
	r.Stage = area.Inset(form.Gap, 0)
	for seat := range seats {
		column := &sides[seat%2]
		place := paint.Around(column.CutTop(area.H/rows).Middle(), side, side+plate)
		r.plates[seat], r.boards[seat] = place.CutTop(plate), place
	}
	return r
}

// LayWide is Lay for two seats, with the grids as large as they can be. The stage
// between them has room only for the lamp, so the call goes in a band under them.
func LayWide(s *paint.Sheet, area paint.Box, p *playback.Playback, teller words.Teller) (r Room, band paint.Box) {
	const bandHeight, lampWidth = 150, 76
	r = Room{Playback: p, Teller: teller}
	area, plate := area.Inset(form.Pad, form.Pad), s.Line(paint.Strong)
	side := min(area.H-bandHeight-plate, (area.W-lampWidth)/2)
	area = paint.Around(area.Middle(), 2*side+lampWidth, side+plate+bandHeight)
	band = area.CutBottom(bandHeight)
	for seat, place := range []paint.Box{area.CutLeft(side), area.CutRight(side)} {
		r.plates[seat], r.boards[seat] = place.CutTop(plate), place
	}
	r.Stage = area
	return r, band
}

// Turn is the seat that the picture gives the turn to.
func (r Room) Turn() game.Seat {
	if r.Playback.Act == playback.Passing {
		return r.Playback.Shown.Turn
	}
	return r.Playback.Settled().Turn
}

// edge frames the grid that is shot at, in the colour of its lamp while that is lit.
func (r Room) edge(seat game.Seat) color.NRGBA {
	switch p := r.Playback; {
	case p.UnderFire(seat) && p.Act == playback.Flashing:
		return paint.Fade(lampColour(p.Red), 0.25+0.75*r.light())
	case p.UnderFire(seat):
		return paint.Fade(paint.Quiet, 0.5)
	}
	return color.NRGBA{}
}

// drawPlates names each team over its grid, with a pip for each ship.
func (r Room) drawPlates(s *paint.Sheet) {
	rules := r.Playback.Shown.Rules
	for seat := range game.Seat(rules.Seats) {
		grid, plate := board.Fit(r.boards[seat], rules.Size), r.plates[seat]
		plate.X, plate.W = grid.X, grid.W
		name, pen := r.Teller.Name(seat), paint.Strong
		if seat == r.Turn() {
			pen.Color = paint.Brass
			form.Mark(s, &plate, "marks/turn", form.Gap)
		}
		if side := r.Playback.Shown.Sides[seat]; side.Out() && !r.Playback.Over() {
			pen.Color = paint.Quiet
			s.Fill(grid.Box, paint.Fade(paint.Blackout, 0.6))
			form.Aside(s, &plate, text.T("team.out"))
		} else {
			drawPips(s, &plate, side.Target.Afloat(), len(rules.Ships))
		}
		if you := text.T("battle.you", "Name", name); seat == r.Teller.You && s.Fits(you, plate.W, pen) {
			name = you
		}
		if !s.Fits(name, plate.W, pen) {
			pen.Size = paint.Caption.Size
		}
		s.Label(plate, name, pen)
	}
}

// drawPips cuts them off the right of a row. A lost ship's is hollow.
func drawPips(s *paint.Sheet, row *paint.Box, afloat, ships int) {
	const share, thickness = 0.25, 7
	pitch := min(row.W*share/float32(ships), form.Pad)
	pips := row.CutRight(pitch * float32(ships))
	row.CutRight(form.Tiny)
	for i := range ships {
		pip := paint.Around(pips.CutLeft(pitch).Middle(), pitch*0.8, thickness)
		if i < afloat {
			s.Draw(pip, paint.Shape{Fill: paint.Ink, Radius: paint.Round})
		} else {
			s.Ring(pip, paint.Faint, 1)
		}
	}
}
