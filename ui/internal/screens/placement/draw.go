package placement

import (
	"errors"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/sea"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// followerAlpha is for the ship that follows the pointer before it is placed.
const followerAlpha = 0.6

func (p *Screen) header() form.Header {
	h := form.Header{Title: text.T("place.title"), Line: []string{p.hint()}, Context: p.settings.Match(p.view.State, p.session.Match().People()...)}
	if p.session.Match().Shared() {
		h.Title = text.T("place.title.named", "Name", words.Player(p.view.State, p.view.Seat))
	}
	if p.refusal != nil {
		h.Refusal = words.Voice{}.Misplaced(p.view.Rules, p.refusal)
	}
	return h
}

func (p *Screen) hint() string {
	switch {
	case p.dragging():
		return text.T("place.hint.held")
	case p.picked != game.NoShip && p.docked(p.picked):
		return text.T("place.hint.docked", "Ship", words.Ship(p.view.Rules.Ships[p.picked].Kind, words.The))
	case p.draft.Whole():
		return text.T("place.hint.whole")
	}
	return text.T("place.hint")
}

func (p *Screen) dragging() bool { return p.hold != nil && p.hold.lifted }

// Draw implements [shell.Screen].
func (p *Screen) Draw(s *paint.Sheet, area paint.Box) {
	if p.cover.Down() {
		p.cover.Draw(s, area)
		return
	}
	if area != p.area { // the pointer is no longer where it took hold, so the ship goes back
		p.area, p.hold = area, nil
		clear(p.moves)
	}
	form.Page{Header: p.header(), Back: p.back}.Draw(s, area, func(body paint.Box) {
		square, column := form.Split(body, form.Column)
		p.grid = board.Fit(square, p.view.Rules.Size)
		board.Scene{Size: p.grid.Size}.Draw(s, p.grid)

		column.CutTop(p.grid.Y - column.Y)
		main, edits := form.Bottom(&column, form.TallRow), form.Bottom(&column, form.Row)
		notes := column.CutTop(min(s.Measure(column.W, p.drawNotes), column.H*notesShare))
		if !notes.Empty() {
			column.CutTop(form.Tight)
		}
		p.dock = column
		p.drawDock(s)
		p.surface.On.Hand = p.hold != nil || p.shipAt(p.pointer) != game.NoShip
		s.Put(p.surface, s.Bounds)
		if !notes.Empty() {
			p.notes.Flow(s, notes, p.drawNotes)
		}
		p.undo.Off, p.clear.Off = !p.draft.CanUndo(), p.draft.Empty()
		form.Buttons(s, edits, p.shuffle.Saying("place.shuffle"), p.undo.Saying("place.undo"), p.clear.Saying("place.clear"))
		p.drawAgain(s)
		p.main.Label = text.Either(p.draft.Whole(), "place.ready", "place.rest")
		s.Put(p.main, main)
	})
	p.drawShips(s)
}

func (p *Screen) drawShips(s *paint.Sheet) {
	place, overGrid := p.ghost()
	if (p.dragging() || overGrid) && !p.view.Rules.Touch {
		p.shadeAroundShips(s)
	}
	hovered := p.shipAt(p.pointer)
	for ship := range p.moves {
		if p.lifted(ship) {
			continue
		}
		box := p.restPose(ship).box(p.length(ship))
		switch {
		case p.dragging() || p.moves[ship].glide.Running():
		case ship == p.picked:
			s.Draw(box, paint.Shape{Fill: paint.Fade(paint.Brass, 0.1), Edge: paint.Brass, EdgeWidth: 2, Radius: form.Tight})
		case ship == hovered:
			s.Draw(box, paint.Shape{Fill: paint.Fade(paint.Ink, 0.09), Radius: form.Tight})
		}
		if !p.docked(ship) {
			sea.Wake(s, box, p.moves[ship].wake.Progress())
		}
		p.drawShip(s, ship, p.pose(ship), 1)
	}
	if overGrid {
		p.drawGhost(s, place)
	} else if p.dragging() {
		p.drawShip(s, p.picked, p.pose(p.picked), 1)
	}
}

// shadeAroundShips shows where no ship may lie.
func (p *Screen) shadeAroundShips(s *paint.Sheet) {
	for ship := range p.draft.Fleet {
		if !p.lifted(ship) && !p.docked(ship) {
			around := p.restPose(ship).box(p.length(ship)).Inset(-p.grid.Pitch, -p.grid.Pitch)
			s.Fill(around.Clip(p.grid.Box), paint.Fade(paint.Night, 0.4))
		}
	}
}

func (p *Screen) drawShip(s *paint.Sheet, ship int, at pose, alpha float32) {
	box, art := paint.Around(at.middle, p.length(ship)*at.pitch, at.pitch), sea.HullArt(p.view.Rules.Ships[ship])
	if p.moves[ship].glide.Running() {
		s.Sprite(paint.Stamp{Box: box, Art: art, Degrees: at.degrees, Fade: 1 - alpha}, p.grid.Pitch)
	} else {
		s.Turned(box, art, alpha, at.degrees)
	}
}

// drawGhost shows where the picked ship would land, and the ship over it. A
// refusal has a bubble and a warning sign besides its colour.
func (p *Screen) drawGhost(s *paint.Sheet, place game.Place) {
	ship := p.picked
	span := p.grid.Span(place, p.view.Rules.Ships[ship].Length)
	refusal, refused := errors.AsType[game.PlaceError](p.view.Rules.CheckPlace(p.draft.Fleet, ship, place))
	colour := paint.Green
	if refused {
		colour = paint.Red
	}
	s.Draw(span, paint.Shape{Fill: paint.Fade(colour, 0.28), Edge: colour, EdgeWidth: 2, Radius: form.Tight})
	if refused && refusal.Other != game.NoShip {
		clash := span.Clip(p.restPose(refusal.Other).box(p.length(refusal.Other)))
		s.Draw(clash, paint.Shape{Fill: paint.Fade(paint.Red, 0.6), Radius: form.Tight})
	}
	if p.dragging() {
		p.drawShip(s, ship, p.pose(ship), 1)
	} else {
		p.drawShip(s, ship, pose{span.Middle(), p.grid.Pitch, degreesOf(place.Vertical)}, followerAlpha)
	}
	if refused {
		s.Picture(paint.Around(fyne.NewPos(span.Right(), span.Y), form.Sign, form.Sign), "marks/warning", 1)
		form.Bubble(s, span.Inset(0, -form.Gap), p.grid.Inset(-form.Gap, -form.Gap), words.Voice{}.Misplaced(p.view.Rules, refusal))
	}
}
