// Package placement is the screen on which a fleet is placed. This file has its
// commands, pointer.go the dragging, pose.go the ships' motion, and draw.go the
// picture.
package placement

import (
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/cover"
	"flotilla/ui/internal/play/draft"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// Screen places one seat's fleet.
type Screen struct {
	host     shell.Host
	session  *session.Session
	settings *settings.File
	store    *store.Store
	cover    *cover.Cover
	rng      *rand.Rand

	view    game.View
	draft   draft.Draft
	last    game.Fleet // as it was placed last time, or nil
	picked  int        // the ship that the keys move, or game.NoShip
	upright bool       // the picked ship has been turned in the dock
	refusal error      // why the last move was not made

	hold    *hold // the ship under a pressed button, or nil
	pointer fyne.Position
	wheel   input.Wheel
	moves   []shipMotion // by ship

	// Where things were last drawn.
	area, dock paint.Box
	grid       board.Grid
	slots      []pose // in the dock, by ship

	surface                                 *control.Surface
	stops                                   [game.MaxShips]*control.Stop
	notes                                   *form.Scroll
	shuffle, undo, clear, again, main, back *control.Button
}

// New returns the screen.
func New(host shell.Host, s *session.Session, chosen *settings.File, saves *store.Store) *Screen {
	kit := host.Kit()
	p := &Screen{host: host, session: s, settings: chosen, store: saves, cover: cover.New(kit), rng: match.NewRand(), notes: form.NewScroll(kit)}
	p.surface = kit.Surface(text.Later("name.placing"), input.Gestures{
		Press: p.press, Move: p.move, Drag: p.move, Release: p.release, Cancel: p.letGo, Secondary: p.secondary, Wheel: p.flick,
	})
	for ship := range p.stops {
		p.stops[ship] = kit.Stop(func() string { return words.Ship(p.view.Rules.Ships[ship].Kind, words.Name) })
		p.stops[ship].OnFocus = func() {
			p.letGo()
			p.pick(ship)
		}
	}
	p.shuffle = kit.Button(control.Plain, p.shuffleFleet)
	p.undo = kit.Button(control.Plain, func() { p.apply(p.draft.Undo) })
	p.clear = kit.Button(control.Plain, func() { p.apply(p.draft.Clear) })
	p.again = kit.Button(control.Link, p.placeAsLastTime)
	p.shuffle.Repeats, p.undo.Repeats = true, true
	p.main, p.back = kit.Button(control.Main, p.finish), form.NewBack(kit, p.goHome)
	return p
}

// Open implements [shell.Routed].
func (p *Screen) Open(r route.Placement) {
	p.view, _ = p.session.Match().View(r.Seat)
	p.draft = draft.Draft{Rules: p.view.Rules, Fleet: p.view.Fleet}
	p.picked, p.upright, p.hold, p.refusal, p.pointer = game.NoShip, false, nil, nil, fyne.Position{}
	p.moves, p.slots = make([]shipMotion, len(p.view.Fleet)), make([]pose, len(p.view.Fleet))
	person, _ := p.store.Person(p.view.Sides[r.Seat].Key)
	p.last = person.LastFleet(p.view.Rules)
	p.cover.Remove()
	if p.session.Match().Shared() {
		p.cover.Drop(cover.Reason{
			Game:  func() string { return p.settings.Game(p.view.Rules) },
			State: p.view.State, Seat: r.Seat, Detail: "cover.place", OnLift: func() {}, OnLeave: p.goHome, OnDeal: p.dealUnseen,
		})
	}
}

// Commands implements [shell.Screen].
func (p *Screen) Commands() shell.Group {
	handFree := func() bool { return p.hold == nil }
	return shell.Group{Title: text.Later("keys.placing"), Commands: p.cover.Over(
		shell.On(input.Enter, "", p.finish),
		shell.On(input.Escape, "", p.escape),
		shell.OnAny([]input.Key{input.Tab}, "keys.pick", nil),
		shell.OnAny(input.Arrows, "keys.move", p.nudge).If(handFree),
		shell.On(input.Key{Name: fyne.KeyR}, "keys.turn", p.turnPicked),
		shell.On(input.Delete, "keys.dock", p.dockPicked).If(handFree),
		shell.On(input.Backspace, "", p.dockPicked).If(handFree),
		shell.On(input.Ctrl(fyne.KeyS), "place.shuffle", p.shuffleFleet),
		shell.On(input.Ctrl(fyne.KeyR), "place.again", p.placeAsLastTime).If(func() bool { return p.last != nil }),
		shell.On(input.Ctrl(fyne.KeyZ), "place.undo", func() { p.apply(p.draft.Undo) }),
		shell.On(input.Ctrl(fyne.KeyL), "place.clear", func() { p.apply(p.draft.Clear) }),
	)}
}

// Typed implements [shell.Typist].
func (p *Screen) Typed(char input.Char) { p.cover.Typed(char) }

// Follow implements [shell.Follower]. A ship is let go of as Tab moves on to a button.
func (p *Screen) Follow() {
	if _, onButton := p.host.Kit().Canvas.Focused().(*control.Button); onButton {
		p.pick(game.NoShip)
	}
}

func (p *Screen) goHome() { p.host.Go(route.Home{}) }

// pick lets go of any other ship, since Tab moves the focus in the middle of a drag too.
func (p *Screen) pick(ship int) {
	if ship != p.picked {
		p.glide(func() { p.picked, p.upright, p.hold = ship, false, nil })
	}
}

func (p *Screen) docked(ship int) bool { return p.draft.Fleet[ship] == game.Docked }

// edit is the one way to change the draft. It lets go of any held ship, saves
// the result, moves the ships there and notes a refusal.
func (p *Screen) edit(change func() error) {
	before := p.draft.Fleet
	p.glide(func() {
		p.hold = nil
		p.refusal = change()
		p.upright = p.upright && p.docked(p.picked)
	})
	if !slices.Equal(before, p.draft.Fleet) {
		p.session.Match().Arrange(p.view.Seat, p.draft.Fleet)
		p.host.Cue(sound.Drop)
	}
}

// apply is edit for a change that cannot be refused.
func (p *Screen) apply(change func()) {
	p.edit(func() error {
		change()
		return nil
	})
}

// editShip is edit for a ship that should shake if it cannot move.
func (p *Screen) editShip(ship int, change func() error) {
	p.edit(change)
	if p.refusal != nil {
		p.host.Clock().Run(&p.moves[ship].shake, shakeTime, nil)
	}
}

func (p *Screen) shuffleFleet() { p.edit(func() error { return p.draft.Shuffle(p.rng) }) }

func (p *Screen) dealUnseen() {
	if err := p.draft.Shuffle(p.rng); err == nil { // rules are checked to have room
		p.session.Match().Ready(p.view.Seat, p.draft.Fleet)
	}
}

func (p *Screen) placeAsLastTime() { p.edit(func() error { return p.draft.Adopt(p.last) }) }

// turn turns a ship about one of its cells, or in the dock where it lies.
func (p *Screen) turn(ship, about int) {
	if p.docked(ship) {
		p.moves[ship].pivot = fyne.Position{}
		p.glide(func() { p.upright = !p.upright })
		return
	}
	p.moves[ship].pivot = fyne.NewPos(float32(about)+0.5-p.length(ship)/2, 0)
	p.editShip(ship, func() error { return p.draft.Turn(ship, about) })
}

// finish places the rest, or with none left is Ready.
func (p *Screen) finish() {
	if p.draft.Whole() {
		p.hold = nil
		p.store.KeepFleet(p.view.Sides[p.view.Seat].Key, p.view.Rules, p.draft.Fleet)
		p.session.Match().Ready(p.view.Seat, p.draft.Fleet)
		return
	}
	p.edit(func() error { return p.draft.PlaceRest(p.rng) })
	if p.refusal != nil {
		p.host.Ask(shell.Question{
			Title: text.Later("place.crowded"), Detail: text.Later("place.crowded.detail"),
			Yes: "place.shuffle", No: "button.cancel", OnYes: p.shuffleFleet, Harmless: true,
		})
	}
}

func (p *Screen) escape() {
	switch {
	case p.hold != nil:
		p.letGo()
	case p.picked != game.NoShip:
		p.host.Kit().Canvas.Unfocus()
		p.pick(game.NoShip)
	default:
		p.goHome()
	}
}

// pickFirst picks the first ship if none is picked, and reports whether it did.
func (p *Screen) pickFirst() bool {
	if p.picked != game.NoShip {
		return false
	}
	p.host.Kit().Canvas.Focus(p.stops[0])
	p.pick(0)
	return true
}

func (p *Screen) nudge(key input.Key) {
	if p.pickFirst() {
		return
	}
	ship := p.picked
	down, right := key.Step()
	p.editShip(ship, func() error {
		if p.docked(ship) {
			return p.draft.PutNear(ship, game.Place{Vertical: p.upright})
		}
		return p.draft.Nudge(ship, game.Cell{Row: down, Col: right})
	})
}

func (p *Screen) turnPicked() {
	switch {
	case p.hold != nil:
		p.turnHeld()
	case !p.pickFirst():
		p.turn(p.picked, 0)
	}
}

func (p *Screen) dockPicked() {
	if p.picked != game.NoShip {
		p.apply(func() { p.draft.Dock(p.picked) })
	}
}
