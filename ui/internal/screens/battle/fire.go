package battle

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
)

// mostWaiting is more shots than anyone gives while a computer makes one move.
const mostWaiting = 16

// trigger is what stands between the sights and the match.
type trigger struct {
	waiting   []order
	steered   bool // an arrow has moved the aim in the seat's own turn, since the last Enter
	armed     bool // with Confirm each shot, the first click has been made
	pressed   bool // the button is down, and its release may fire
	skipped   bool // that press has finished an animation
	lastClick click

	notice   text.Message // why the last try fired nothing
	reminded bool         // the notice is about the aimed cell
}

// order is a shot that the player has given, or a cell of a volley.
type order struct {
	ocean game.Seat
	cells []game.Cell
	after int // how many shots had been answered
}

// againstOneComputer reports whether nobody but a computer can be kept waiting.
func (b *Screen) againstOneComputer() bool { return b.session.Solo() && b.rules().Seats == 2 }

// othersFiredSince reports whether any shot after the first n is another seat's.
func (b *Screen) othersFiredSince(n int) bool {
	return slices.ContainsFunc(b.session.State().Shots[n:], func(shot game.Shot) bool { return shot.Fire.Seat != b.seat })
}

// mayFire reports whether a shot that is given now counts. The match decides that,
// not the picture, except where people share the screen: there the picture says
// whose shot it is.
func (b *Screen) mayFire() bool {
	switch {
	case b.cover.Down():
		return false
	case b.againstOneComputer():
		return b.session.State().Phase != game.Over
	case b.session.Shared() && b.othersFiredSince(len(b.playback.Settled().Shots)):
		return false
	}
	return b.session.OnTurn(b.seat)
}

// open reports whether a shot has a cell that is not spent, as far as the match knows.
func (b *Screen) open(cells []game.Cell) bool {
	return b.session.State().Sides[b.sights.Ocean()].Target.AnyUnshot(cells...)
}

// give fires at some cells as soon as the match takes a shot, or says why not. Ask
// mayFire first, and then finish the animation.
func (b *Screen) give(cells []game.Cell) {
	state := b.session.State()
	shots := [][]game.Cell{cells}
	if state.Rules.Firing == game.Volley {
		shots = slices.Collect(slices.Chunk(cells, 1))
	}
	b.refuse(nil)
	for _, shot := range shots {
		switch {
		case !b.open(shot):
			b.remind(shot[0])
		case len(b.waiting) < mostWaiting:
			b.waiting = append(b.waiting, order{b.sights.Ocean(), shot, len(state.Shots)})
		}
	}
	if b.fireWaiting() {
		// The very next frame should have the peg.
		b.host.Await(func() bool { return len(b.session.State().Shots) > len(state.Shots) })
	}
}

// fireWaiting gives the match the oldest order that it waits for, and reports
// whether there was one. Orders lapse as the turn passes to anyone but a lone computer.
func (b *Screen) fireWaiting() (fired bool) {
	if len(b.waiting) > 0 && (!b.mayFire() || !b.againstOneComputer() && b.othersFiredSince(b.waiting[0].after)) {
		b.waiting = nil
	}
	for len(b.waiting) > 0 && b.session.Awaits(b.seat) {
		next := b.waiting[0]
		b.waiting = b.waiting[1:]
		fired = b.fire(next)
	}
	return fired
}

// fire drops an order that is no longer legal.
func (b *Screen) fire(o order) (fired bool) {
	state := b.session.State()
	shot := game.Fire{Seat: b.seat, Ocean: o.ocean, Cells: o.cells}
	if state.Rules.Firing == game.Volley && state.Sides[o.ocean].Target.AnyUnshot(o.cells...) {
		shot.Cells = b.sights.Call(o.cells[0], state.CellsToCall(o.ocean))
	}
	if state.Check(shot) != nil {
		return false
	}
	if b.inTheOpen() {
		b.exposed = false
	}
	b.session.Fire(shot)
	return true
}

// refuse says why nothing was fired, or with nil takes that back. Either way the
// next click starts afresh.
func (b *Screen) refuse(why text.Message) { b.notice, b.reminded, b.armed = why, false, false }

// remind says that a cell is spent, which costs neither a turn nor a shot (C5).
func (b *Screen) remind(c game.Cell) {
	switch state := b.session.State(); {
	case state.Rules.Firing == game.Triple:
		b.notice = text.Later("battle.repeat.triple")
	case state.Sides[b.sights.Ocean()].Target.At(c).Peg == game.Water:
		b.notice = text.Later("battle.repeat.water", "Cell", c.String())
	default:
		b.notice = text.Later("battle.repeat", "Cell", c.String())
	}
	b.reminded = true
}

// enter fires at the typed cell, or else at the aimed one. During an animation,
// Enter with no cell of its own only finishes that.
func (b *Screen) enter() {
	typed, may := b.sights.Typed() != "", b.mayFire()
	meant := typed || b.steered
	b.steered = false
	cells, refusal := b.sights.Enter()
	skipped := b.playback.Skip()
	switch {
	case b.playback.Over():
		if !typed && !skipped {
			b.ending.Enter()
		}
	case skipped && !meant:
	case refusal != nil && (may || typed):
		b.refuse(refusal)
	case may:
		b.give(cells)
	}
}

func (b *Screen) escape() {
	switch {
	case !b.playback.Over() && b.sights.Cancel():
	case b.armed || len(b.waiting) > 0:
		b.armed, b.waiting = false, nil
	case b.pencil.InHand && !b.playback.Over():
		b.pencil.InHand = false
	case b.exposed && b.canPeek():
		b.exposed = false
	default:
		b.goHome()
	}
}

// Typed implements [shell.Typist]. A cell is taken on the result too, so that the
// Enter after it is not a rematch.
func (b *Screen) Typed(char input.Char) {
	if b.cover.Down() {
		b.cover.Typed(char)
		return
	}
	b.sights.Type(char)
	if b.sights.Typed() != "" {
		b.takeKeys()
	}
}

// takeKeys takes the focus from any button, so that Enter fires and the space in
// "B 7" presses nothing.
func (b *Screen) takeKeys() {
	b.host.Kit().Canvas.Unfocus()
	b.refuse(nil)
}

func (b *Screen) steer(key input.Key) {
	b.takeKeys()
	b.sights.Step(key.Step())
	b.steered = b.mayFire()
}

func (b *Screen) nextOcean(key input.Key) {
	down, _ := key.Step()
	b.takeKeys()
	b.sights.NextOcean(down)
	b.flipped = b.playback.Over() && !b.flipped
}

func (b *Screen) turnTriple() {
	b.sights.Turn()
	b.notice, b.reminded = nil, false
}
