package ui

import (
	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/internal/control"
)

// hold is a ship under a pressed button. The draft does not change until the
// ship is dropped, so cancelling a drag is only forgetting the hold.
type hold struct {
	ship          int
	grip          fyne.Position // on the ship, as for pose.point
	pressedAt, at fyne.Position
	lifted        bool // it has become a drag, and is no longer a click
	vertical      bool
}

// shipAt returns the ship whose resting place is under a point.
func (p *placement) shipAt(at fyne.Position) int {
	for ship := range p.draft.Fleet {
		if p.restPose(ship).box(p.length(ship)).Has(at) {
			return ship
		}
	}
	return game.NoShip
}

// cellUnder returns which of a resting ship's cells is under a point.
func (p *placement) cellUnder(ship int, at fyne.Position) int {
	along := p.restPose(ship).grip(at).X + p.length(ship)/2
	return int(min(max(along, 0), p.length(ship)-1))
}

func (p *placement) press(at fyne.Position) {
	picked := p.picked
	p.w.frame.Canvas().Unfocus()
	p.picked = p.shipAt(at)
	if ship := p.picked; ship != game.NoShip {
		p.hold = &hold{ship: ship, grip: p.restPose(ship).grip(at), pressedAt: at, at: at, vertical: p.draft.Fleet[ship].Vertical}
	} else if cell := p.grid.CellAt(at); cell != game.NoCell && picked != game.NoShip && p.draft.Fleet[picked] == game.Docked {
		// A click on a ship in the dock and then on a cell does for a drag.
		p.picked = picked
		p.editShip(picked, func() error { return p.draft.PutNear(picked, game.Place{At: cell}) })
	}
	p.w.redraw()
}

func (p *placement) move(at fyne.Position) {
	if p.hold == nil {
		if ship := p.shipAt(at); ship != p.hovered {
			p.hovered = ship
			p.w.redraw()
		}
		return
	}
	p.hold.at = at
	if !p.hold.lifted && !control.Near(at, p.hold.pressedAt) {
		p.lift(p.hold.vertical)
	}
	p.w.redraw()
}

func (p *placement) lift(vertical bool) {
	p.refusal, p.moves[p.hold.ship].pivot = "", p.hold.grip
	p.glide(func() { p.hold.lifted, p.hold.vertical = true, vertical })
}

func (p *placement) turnHeld() {
	p.lift(!p.hold.vertical)
	p.w.redraw()
}

// letGo cancels a drag: the ship slides back.
func (p *placement) letGo() { p.glide(func() { p.hold = nil }) }

func (p *placement) release(at fyne.Position) {
	h := p.hold
	if h == nil {
		p.w.redraw()
		return
	}
	h.at = at
	place, overGrid := p.ghost()
	switch {
	case !h.lifted && p.draft.Fleet[h.ship] != game.Docked:
		p.turn(h.ship, p.cellUnder(h.ship, h.pressedAt))
	case !h.lifted || !p.area.Has(at):
		p.letGo()
	case p.dock.Has(at):
		p.apply(func() { p.draft.Dock(h.ship) })
	case overGrid:
		_ = p.edit(func() error { return p.draft.Put(h.ship, place) })
	default:
		_ = p.edit(func() error { return game.PlaceError{Obstacle: game.OffGrid} })
	}
	p.hovered = p.shipAt(at)
	p.w.redraw()
}

// ghost returns the cells nearest to the held ship, and whether any of them is
// on the grid.
func (p *placement) ghost() (place game.Place, overGrid bool) {
	h := p.hold
	stern := p.heldPose().point(fyne.NewPos(0.5-p.length(h.ship)/2, 0))
	place = game.Place{At: p.grid.Nearest(stern), Vertical: h.vertical}
	span := p.grid.Span(place, p.view.Rules.Ships[h.ship].Length)
	return place, !span.Clip(p.grid.Box).Inset(1, 1).Empty() && !p.dock.Has(h.at)
}

func (p *placement) secondary(at fyne.Position) {
	if p.hold != nil {
		p.turnHeld()
	} else if ship := p.shipAt(at); ship != game.NoShip && p.draft.Fleet[ship] != game.Docked {
		p.w.frame.Canvas().Unfocus()
		p.picked = ship
		p.turn(ship, p.cellUnder(ship, at))
	}
}

func (p *placement) wheel(at fyne.Position, _ float32) {
	if p.wheelSteps.Step(p.w.now()) {
		p.secondary(at)
	}
}
