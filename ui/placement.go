package ui

import (
	"errors"
	"math/rand/v2"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/draft"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
)

// arrows maps the arrow keys to steps on a grid.
var arrows = map[fyne.KeyName]game.Cell{
	fyne.KeyUp: {Row: -1}, fyne.KeyDown: {Row: 1}, fyne.KeyLeft: {Col: -1}, fyne.KeyRight: {Col: 1},
}

// placement is the screen on which a fleet is placed. This file has its
// commands and keys, placement_pointer.go the dragging, placement_pose.go the
// ships' motion, and placement_draw.go the picture.
type placement struct {
	w       *window
	view    game.View
	draft   draft.Draft
	rng     *rand.Rand
	picked  int    // the ship that the keys move, or game.NoShip
	refusal string // why the last move was not made

	hold       *hold // the ship under a pressed button, or nil
	hovered    int
	wheelSteps control.Wheel
	moves      []shipMotion // by ship

	// Where things were last drawn.
	area, dock paint.Box
	grid       board.Grid
	berths     []berth // by ship

	surface                          *control.Surface
	stops                            []*control.Stop // by ship
	shuffle, undo, clear, main, back *control.Button
}

func newPlacement(w *window) *placement {
	p := &placement{w: w, rng: match.NewRand()}
	p.surface = control.NewSurface(control.Gestures{
		Press: p.press, Move: p.move, Release: p.release, Secondary: p.secondary, Wheel: p.wheel,
		Grabbable: func() bool { return p.hold != nil || p.hovered != game.NoShip },
	})
	p.shuffle = w.kit.Button(control.Plain, "", p.shuffleFleet)
	p.undo = w.kit.Button(control.Plain, "", func() { p.apply(p.draft.Undo) })
	p.clear = w.kit.Button(control.Plain, "", func() { p.apply(p.draft.Clear) })
	p.shuffle.Repeats, p.undo.Repeats = true, true
	p.main = w.kit.Button(control.Main, "", p.enter)
	p.back = w.newBackButton(w.goHome)
	return p
}

func (p *placement) open(v game.View) {
	p.view, p.draft = v, draft.Draft{Rules: v.Rules, Fleet: v.Fleet}
	p.picked, p.hovered, p.hold, p.refusal = game.NoShip, game.NoShip, nil, ""
	p.moves = make([]shipMotion, len(v.Fleet))
	for ship := len(p.stops); ship < len(v.Fleet); ship++ {
		p.stops = append(p.stops, p.w.kit.Stop(func(focused bool) {
			if p.picked = game.NoShip; focused {
				p.picked = ship
			}
			p.w.root.Refresh()
		}))
	}
	p.w.show(p)
}

// edit is the one way to change the draft. It lets go of any held ship, saves
// the result, moves the ships there and words a refusal.
func (p *placement) edit(change func() error) (err error) {
	before := p.draft.Fleet
	p.glide(func() {
		p.hold = nil
		err = change()
	})
	p.refusal = p.reason(err)
	if !slices.Equal(before, p.draft.Fleet) {
		p.w.session.matchFor(p.view.Seat).Arrange(p.view.Seat, p.draft.Fleet)
		p.w.cue(sound.Drop)
	}
	p.w.redraw()
	return err
}

// apply is edit for a change that cannot be refused.
func (p *placement) apply(change func()) {
	_ = p.edit(func() error { change(); return nil })
}

// editShip is edit for a ship that should shake if it cannot move.
func (p *placement) editShip(ship int, change func() error) {
	if p.edit(change) != nil {
		p.w.clock.Run(&p.moves[ship].shake, shakeTime, nil)
	}
}

func (p *placement) reason(err error) string {
	refusal, isPlace := errors.AsType[game.PlaceError](err)
	switch {
	case err == nil:
		return ""
	case !isPlace:
		return text.T("place.no-room")
	case refusal.Obstacle == game.OffGrid:
		return text.T("place.off-grid")
	}
	other := text.Ship(p.view.Rules.Ships[refusal.Other].Kind, text.The)
	if refusal.Obstacle == game.Touches {
		return text.T("place.touches", "Ship", other)
	}
	return text.T("place.overlaps", "Ship", other)
}

func (p *placement) shuffleFleet() { _ = p.edit(func() error { return p.draft.Shuffle(p.rng) }) }

// turn turns a ship about one of its cells. A ship in the dock comes out upright.
func (p *placement) turn(ship, about int) {
	p.moves[ship].pivot = fyne.NewPos(float32(about)+0.5-p.length(ship)/2, 0)
	p.editShip(ship, func() error {
		if p.draft.Fleet[ship] == game.Docked {
			return p.draft.PutNear(ship, game.Place{Vertical: true})
		}
		return p.draft.Turn(ship, about)
	})
}

func (p *placement) enter() {
	if p.draft.Whole() {
		p.hold = nil
		p.w.ready(p.view.Seat, p.draft.Fleet)
	} else if p.edit(func() error { return p.draft.PlaceRest(p.rng) }) != nil {
		p.w.dialog.ask(question{
			title: text.T("place.crowded"), detail: text.T("place.crowded.detail"),
			yes: text.T("place.shuffle"), no: text.T("button.cancel"), onYes: p.shuffleFleet,
		})
	}
}

func (p *placement) escape() {
	if p.hold != nil {
		p.letGo()
	} else {
		p.w.goHome()
	}
}

// pickFirst picks the first ship if none is picked, and reports whether it did.
func (p *placement) pickFirst() bool {
	if p.picked != game.NoShip {
		return false
	}
	p.w.frame.Canvas().Focus(p.stops[0])
	return true
}

func (p *placement) key(name fyne.KeyName) {
	step, isArrow := arrows[name]
	switch ship := p.picked; {
	case p.hold != nil:
	case isArrow && !p.pickFirst():
		p.editShip(ship, func() error {
			if p.draft.Fleet[ship] == game.Docked {
				return p.draft.PutNear(ship, game.Place{})
			}
			return p.draft.Nudge(ship, step)
		})
	case (name == fyne.KeyDelete || name == fyne.KeyBackspace) && ship != game.NoShip:
		p.apply(func() { p.draft.Dock(ship) })
	}
}

func (p *placement) typed(r rune) {
	switch {
	case unicode.ToUpper(r) != 'R':
	case p.hold != nil:
		p.turnHeld()
	case !p.pickFirst():
		p.turn(p.picked, 0)
	}
}

func (p *placement) command(name fyne.KeyName) {
	if button := map[fyne.KeyName]*control.Button{fyne.KeyS: p.shuffle, fyne.KeyZ: p.undo, fyne.KeyL: p.clear}[name]; button != nil {
		p.letGo()
		button.Press()
	}
}
