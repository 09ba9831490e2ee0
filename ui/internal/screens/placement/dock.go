package placement

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/play/sea"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const (
	notesShare   = 0.25 // the most that the notes take of the column
	shipsAColumn = 5
	tallestSlot  = 96
	outlineAlpha = 0.13
)

func (p *Screen) drawNotes(s *paint.Sheet, box *paint.Box) {
	if !p.view.Rules.Equal(game.Classic()) { // S5: the rules are seen before anyone places
		s.Paragraph(box, words.Brief(p.view.Rules), paint.Small)
	}
	if habits := p.session.Match().Habits(); habits.Remembers(p.view.Rules, p.draft.Fleet) {
		form.Note(s, box, "marks/warning", text.T("place.remembered"), paint.Small.In(paint.Rose))
	} else if habits.Matches > 0 {
		s.Paragraph(box, text.T("place.studied"), paint.Aside)
	}
}

func (p *Screen) drawDock(s *paint.Sheet) {
	panel := paint.Panel
	if p.dragging() && p.dock.Has(p.pointer) && !p.docked(p.hold.ship) {
		panel.Edge, panel.EdgeWidth = paint.Green, 2
	}
	s.Draw(p.dock, panel)
	inside := p.dock.Inset(form.Pad, form.Gap)
	heading := paint.Box{X: inside.X, Y: inside.Y, W: inside.W, H: s.Line(paint.Aside)}
	heading.CutLeft(s.Text(heading, text.T("place.dock"), paint.Caption) + form.Gap)
	if p.session.Table().OnLAN() {
		if p.last != nil {
			heading = paint.Box{X: inside.X, Y: heading.Bottom() + form.Tiny, W: inside.W}
		}
		s.Paragraph(&heading, words.Placing(p.session.State(), p.session.Match().People()), paint.Aside.Right())
	}
	inside.CutTop(max(heading.Y-inside.Y, s.Line(paint.Aside)) + form.Tiny)

	ships := p.view.Rules.Ships
	columns := inside.Columns((len(ships)+shipsAColumn-1)/shipsAColumn, form.Pad)
	rows := (len(ships) + len(columns) - 1) / len(columns)
	height, pen := min(inside.H/float32(rows), tallestSlot), paint.Small.Heavy()
	pitch := max(min(p.grid.Pitch, height-s.Line(pen)-form.Tiny), form.Gap)
	for ship := range ships {
		pitch = min(pitch, columns[0].W/p.length(ship))
	}
	for i, ship := range ships {
		row := columns[i/rows].CutTop(height)
		s.Put(p.stops[i], row)
		p.drawName(s, row.CutTop(s.Line(pen)), i, pen)
		hull := paint.Box{X: row.X, Y: row.Y, W: pitch * p.length(i), H: pitch}
		p.slots[i] = pose{middle: hull.Middle(), pitch: pitch}
		s.Picture(hull, sea.HullArt(ship), outlineAlpha)
	}
}

// drawAgain offers last time's fleet, in the dock's heading.
func (p *Screen) drawAgain(s *paint.Sheet) {
	if p.last == nil {
		return
	}
	p.again.Saying("place.again").Small = true
	p.again.Off = slices.Equal(p.last, p.draft.Fleet)
	heading := p.dock.Inset(form.Tight, form.Tight)
	heading = heading.CutTop(s.Line(paint.Aside) + form.Tight)
	s.Put(p.again, heading.CutRight(p.again.WidthOn(s)))
}

// drawName names a ship, and where there is room says which cells it has.
func (p *Screen) drawName(s *paint.Sheet, line paint.Box, i int, pen paint.Pen) {
	ship, place := p.view.Rules.Ships[i], p.draft.Fleet[i]
	switch {
	case i == p.picked:
		pen.Color = paint.Brass
	case !p.docked(i):
		pen.Color = paint.Quiet
	}
	line.CutLeft(s.Text(line, words.Ship(ship.Kind, words.Name), pen) + form.Tight)
	cells := place.At.String()
	if ship.Length > 1 {
		cells += "–" + place.Cell(ship.Length-1).String()
	}
	if !p.docked(i) && s.Fits(cells, line.W, paint.Small) {
		s.Text(line, cells, paint.Small.Right().In(paint.Green))
	}
}
