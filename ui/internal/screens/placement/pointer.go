package placement

import (
	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/internal/toolkit/input"
)

// hold is a ship under a pressed button. The draft does not change until the
// ship is dropped, so cancelling a drag is only forgetting the hold.
type hold struct {
	ship      int
	grip      fyne.Position // on the ship, as for pose.point
	pressedAt fyne.Position
	lifted    bool // it has become a drag, and is no longer a click
	vertical  bool
}

// shipAt returns the ship whose resting place is under a point.
func (p *Screen) shipAt(at fyne.Position) int {
	for ship := range p.draft.Fleet {
		if p.restPose(ship).box(p.length(ship)).Has(at) {
			return ship
		}
	}
	return game.NoShip
}

// cellUnder returns which of a resting ship's cells is under a point.
func (p *Screen) cellUnder(ship int, at fyne.Position) int {
	along := p.restPose(ship).grip(at).X + p.length(ship)/2
	return int(min(max(along, 0), p.length(ship)-1))
}

func (p *Screen) press(point input.Point) {
	if point.Click == input.Double && p.picked == game.NoShip { // its first half was on another screen
		return
	}
	at := point.At
	p.pointer = at
	if place, follows := p.ghost(); follows {
		// A click on a ship in the dock and then on a cell does for a drag.
		ship := p.picked
		p.editShip(ship, func() error { return p.draft.Put(ship, place) })
		return
	}
	ship := p.shipAt(at)
	p.pick(ship)
	if ship != game.NoShip {
		rest := p.restPose(ship)
		p.hold = &hold{ship: ship, grip: rest.grip(at), pressedAt: at, vertical: rest.degrees != 0}
	}
}

func (p *Screen) move(point input.Point) {
	p.pointer = point.At
	if h := p.hold; h != nil && !h.lifted && !point.Steady {
		p.lift(h.vertical)
	}
}

func (p *Screen) lift(vertical bool) {
	p.refusal, p.moves[p.hold.ship].pivot = nil, p.hold.grip
	p.glide(func() { p.hold.lifted, p.hold.vertical = true, vertical })
}

func (p *Screen) turnHeld() { p.lift(!p.hold.vertical) }

// letGo cancels a drag: the ship slides back.
func (p *Screen) letGo() { p.glide(func() { p.hold = nil }) }

func (p *Screen) release(point input.Point) {
	h, at := p.hold, point.At
	if h == nil {
		return
	}
	p.pointer = at
	place, overGrid := p.ghost()
	switch {
	case !h.lifted && !p.docked(h.ship):
		p.turn(h.ship, p.cellUnder(h.ship, h.pressedAt))
	case !h.lifted || !p.area.Has(at):
		p.letGo()
	case p.dock.Has(at):
		p.apply(func() { p.draft.Dock(h.ship) })
	case overGrid:
		p.edit(func() error { return p.draft.Put(h.ship, place) })
	default:
		p.edit(func() error { return game.PlaceError{Obstacle: game.OffGrid} })
	}
}

// ghost returns where the picked ship would land, and whether it is on its way
// there: dragged over the sea, or picked in the dock while the pointer is over it.
func (p *Screen) ghost() (place game.Place, overGrid bool) {
	switch h := p.hold; {
	case h != nil && h.lifted:
		stern := p.heldPose().point(fyne.NewPos(0.5-p.length(h.ship)/2, 0))
		place = game.Place{At: p.grid.Nearest(stern), Vertical: h.vertical}
		span := p.grid.Span(place, p.view.Rules.Ships[h.ship].Length)
		return p.inside(h.ship, place), !span.Clip(p.grid.Box).Inset(1, 1).Empty() && !p.dock.Has(p.pointer)
	case h == nil && p.picked != game.NoShip && p.docked(p.picked):
		place = game.Place{At: p.grid.Nearest(p.pointer), Vertical: p.upright}
		return p.inside(p.picked, place), p.grid.Has(p.pointer) && p.shipAt(p.pointer) == game.NoShip
	}
	return game.Docked, false
}

// inside returns the nearest place at which a ship does not hang over the edge.
func (p *Screen) inside(ship int, place game.Place) game.Place {
	reach := place.Cell(p.view.Rules.Ships[ship].Length - 1).Minus(place.At)
	last := p.view.Rules.Size - 1
	place.At = game.Cell{Row: max(min(place.At.Row, last-reach.Row), 0), Col: max(min(place.At.Col, last-reach.Col), 0)}
	return place
}

func (p *Screen) secondary(point input.Point) {
	at := point.At
	p.pointer = at
	_, follows := p.ghost()
	switch ship := p.shipAt(at); {
	case p.hold != nil:
		p.turnHeld()
	case follows:
		p.turn(p.picked, 0)
	case ship != game.NoShip:
		p.host.Kit().Canvas.Unfocus()
		p.pick(ship)
		p.turn(ship, p.cellUnder(ship, at))
	}
}

func (p *Screen) flick(at input.Point, _ float32) {
	if p.wheel.Flick(p.host.Kit().Door.Now()) {
		p.secondary(at)
	}
}
