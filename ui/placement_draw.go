package ui

import (
	"errors"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// berth is a ship's row in the dock.
type berth struct {
	row  paint.Box
	pose pose
}

// splitBoard divides a screen's body into a large square board and a column
// beside it, in the middle of a window that is wider than they need.
func splitBoard(body paint.Box, leastColumn float32) (square, column paint.Box) {
	const between, widestColumn = 40, 440
	side := min(body.H, body.W-between-leastColumn)
	body = body.Inset(max(body.W-side-between-widestColumn, 0)/2, 0)
	body.H = min(body.H, max(side, 540))
	square = body.CutLeft(side)
	body.CutLeft(between)
	return square, body
}

func (p *placement) header() header {
	h := header{title: text.T("place.title"), line: p.refusal, refusal: p.refusal != "", context: p.w.session.name()}
	if len(p.w.session.views) > 1 {
		h.title = text.T("place.title.named", "Name", text.Player(p.view.State, p.view.Seat))
	}
	switch {
	case h.refusal:
	case p.hold != nil && p.hold.lifted:
		h.line = text.T("place.hint.held")
	case p.picked != game.NoShip && p.draft.Fleet[p.picked] == game.Docked:
		h.line = text.T("place.hint.docked", "Ship", text.Ship(p.view.Rules.Ships[p.picked].Kind, text.The))
	case p.draft.Whole():
		h.line = text.T("place.hint.whole")
	default:
		h.line = text.T("place.hint")
	}
	return h
}

func (p *placement) draw(s *paint.Sheet, area paint.Box) {
	if area != p.area { // a resize in mid-drag puts the ship back
		p.area, p.hold = area, nil
		clear(p.moves)
	}
	square, column := splitBoard(p.header().draw(s, area, 0), 340)
	p.grid = board.Fit(square, p.view.Rules.Size)
	board.Scene{Size: p.grid.Size}.Draw(s, p.grid)

	column.Y, column.H = p.grid.Y, max(p.grid.H, min(column.H-(p.grid.Y-column.Y), 500))
	main := column.CutBottom(54)
	column.CutBottom(16)
	small := column.CutBottom(buttonHeight).Columns(3, gap)
	column.CutBottom(18)
	if !p.view.Rules.Equal(game.Classic()) { // S5: seen before anyone places
		s.Paragraph(&column, rulesInBrief(p.view.Rules), paint.Body.Sized(13))
		column.CutTop(10)
	}
	if p.w.session.studied {
		s.Paragraph(&column, text.T("place.studied"), paint.Aside.Sized(13))
		column.CutTop(10)
	}
	p.dock = column
	p.drawDock(s)

	if !p.surface.Held() {
		s.Put(p.surface, s.Bounds)
	}
	p.shuffle.Label, p.undo.Label, p.clear.Label = text.T("place.shuffle"), text.T("place.undo"), text.T("place.clear")
	p.undo.Off, p.clear.Off = !p.draft.CanUndo(), p.draft.Empty()
	for i, button := range []*control.Button{p.shuffle, p.undo, p.clear} {
		s.Put(button, small[i])
	}
	if p.main.Label = text.T("place.rest"); p.draft.Whole() {
		p.main.Label = text.T("place.ready")
	}
	s.Put(p.main, main)
	putBack(s, area, p.back)

	p.drawShips(s)
	if p.surface.Held() {
		s.Put(p.surface, s.Bounds)
	}
}

func (p *placement) drawDock(s *paint.Sheet) {
	panel := paint.Panel
	if p.hold != nil && p.hold.lifted && p.dock.Has(p.hold.at) && p.draft.Fleet[p.hold.ship] != game.Docked {
		panel.Edge, panel.EdgeWidth = paint.Green, 2
	}
	s.Draw(p.dock, panel)
	inside := p.dock.Inset(22, 14)
	caption := inside.CutTop(26)
	caption.CutLeft(s.Text(caption, text.T("place.dock"), paint.Caption) + 12)
	if session := p.w.session; session.table != nil {
		s.Text(caption, placingWords(session.state, session.isHere), paint.Aside.Sized(13).Right())
	}

	ships := p.view.Rules.Ships
	columns := inside.Columns((len(ships)+4)/5, 16)
	rows := (len(ships) + len(columns) - 1) / len(columns)
	height := min(inside.H/float32(rows), 96)
	pitch := max(min(p.grid.Pitch, height-26), 12)
	for ship := range ships {
		pitch = min(pitch, columns[0].W/p.length(ship))
	}
	p.berths = p.berths[:0]
	for i, ship := range ships {
		row := columns[i/rows].CutTop(height)
		name := paint.Box{X: row.X, Y: row.Y + 2, W: row.W, H: 22}
		hull := paint.Box{X: row.X, Y: name.Bottom(), W: pitch * p.length(i), H: pitch}
		p.berths = append(p.berths, berth{row, pose{middle: hull.Middle(), pitch: pitch}})
		s.Put(p.stops[i], row)

		pen := paint.Strong.Sized(16)
		if place := p.draft.Fleet[i]; place != game.Docked {
			pen.Color = paint.Quiet
			cells := place.At.String()
			if ship.Length > 1 {
				cells += "–" + place.Cell(ship.Length-1).String()
			}
			name.CutRight(s.Text(name, cells, paint.Aside.Right().In(paint.Green)) + 6)
		}
		if i == p.picked {
			pen.Color = paint.Brass
		}
		s.Text(name, text.Ship(ship.Kind, text.Name), pen)
		s.Picture(hull, board.HullArt(ship), 0.13)
	}
}

func (p *placement) drawShips(s *paint.Sheet) {
	dragging := p.hold != nil && p.hold.lifted
	for ship, place := range p.draft.Fleet {
		if dragging && !p.view.Rules.Touch && !p.lifted(ship) && place != game.Docked {
			around := p.restPose(ship).box(p.length(ship)).Inset(-p.grid.Pitch, -p.grid.Pitch)
			s.Fill(around.Clip(p.grid.Box), paint.Fade(paint.Night, 0.4)) // where no ship may lie
		}
	}
	for ship := range p.moves {
		if p.lifted(ship) {
			continue
		}
		box := p.restPose(ship).box(p.length(ship))
		switch {
		case dragging || p.moves[ship].glide.Running():
		case ship == p.picked:
			s.Draw(box, paint.Shape{Fill: paint.Fade(paint.Brass, 0.1), Edge: paint.Brass, EdgeWidth: 2, Radius: 8})
		case ship == p.hovered:
			s.Draw(box, paint.Shape{Fill: paint.Fade(paint.Ink, 0.09), Radius: 8})
		}
		p.drawShip(s, ship)
	}
	if !dragging {
		return
	}
	place, overGrid := p.ghost()
	refusal := p.view.Rules.CheckPlace(p.draft.Fleet, p.hold.ship, place)
	span := p.grid.Span(place, p.view.Rules.Ships[p.hold.ship].Length).Clip(p.grid.Box)
	if overGrid {
		p.drawGhost(s, span, refusal)
	}
	p.drawShip(s, p.hold.ship)
	if overGrid && refusal != nil {
		bubble(s, span.Inset(0, -p.grid.Pitch*0.3), p.grid.Inset(-12, -12), p.reason(refusal))
	}
}

func (p *placement) drawShip(s *paint.Sheet, ship int) {
	now := p.pose(ship)
	box := paint.Around(now.middle, p.length(ship)*now.pitch, now.pitch)
	s.Turned(box, board.HullArt(p.view.Rules.Ships[ship]), 1, now.degrees)
}

// drawGhost shows where the held ship would land. A refusal has a bubble and a
// warning sign besides its colour.
func (p *placement) drawGhost(s *paint.Sheet, span paint.Box, err error) {
	refusal, refused := errors.AsType[game.PlaceError](err)
	colour := paint.Green
	if refused {
		colour = paint.Red
	}
	s.Draw(span, paint.Shape{Fill: paint.Fade(colour, 0.28), Edge: colour, EdgeWidth: 2, Radius: 8})
	if refused && refusal.Other != game.NoShip {
		clash := span.Clip(p.restPose(refusal.Other).box(p.length(refusal.Other)))
		s.Draw(clash, paint.Shape{Fill: paint.Fade(paint.Red, 0.6), Radius: 8})
	}
	if refused {
		s.Picture(paint.Around(fyne.NewPos(span.Right()-2, span.Y+2), 18, 18), "marks/warning", 1)
	}
}
