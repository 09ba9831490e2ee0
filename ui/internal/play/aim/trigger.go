package aim

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/text"
)

// mostWaiting is more shots than anyone gives while a computer makes one move.
const mostWaiting = 16

// Table is the match as it stands, whatever the picture shows.
type Table interface {
	State() game.State
	OnTurn(game.Seat) bool
	Awaits(game.Seat) bool // a shot, and no answer to an earlier one
	Shared() bool
	Solo() bool
}

// Screen is what a trigger needs from the screen that has it.
type Screen struct {
	Shown   func() game.State
	Settled func() game.State // the last state that has been shown in full
	Skip    func() bool       // finishes the animation, and reports whether there was one
	Fire    func(game.Fire)
}

// Trigger turns one seat's gestures into shots: keys.go has those of the keyboard,
// and pointer.go those of the pointer. Each seat that takes the screen gets a new one.
type Trigger struct {
	Sights
	Armed    bool         // with Confirm each shot, the first click has been made
	Notice   text.Message // why the last try fired nothing
	Reminded bool         // the notice is about the aimed cell

	table  Table
	screen Screen

	press   press
	steered bool    // an arrow has moved the aim in the seat's own turn, since the last Enter
	waiting []order // given, and not yet taken by the match
	calling int     // the turn in which the cells of a volley were called
}

// order is a shot that the player has given, or a cell of a volley.
type order struct {
	ocean game.Seat
	cells []game.Cell
	after int // how many shots had been answered
}

// NewTrigger returns a trigger with nothing aimed.
func NewTrigger(seat game.Seat, table Table, screen Screen) Trigger {
	return Trigger{Sights: New(seat, screen.Shown), table: table, screen: screen}
}

// Follow brings the trigger up to the match, and fires an order that it now waits for.
func (t *Trigger) Follow() {
	if t.gone(t.ocean) {
		t.ocean, t.called, t.taken = t.Rivals()[0], nil, false
	}
	if t.table.State().Turns != t.calling {
		t.called = nil
	}
	t.fireWaiting()
}

// Drop forgets the shot in the making, whichever gesture was making it.
func (t *Trigger) Drop() {
	t.Cancel()
	t.Refuse(nil)
	t.called, t.waiting, t.steered, t.press = nil, nil, false, press{}
}

// Refuse says why nothing was fired, or with nil takes that back. Either way the
// next click starts afresh.
func (t *Trigger) Refuse(why text.Message) { t.Notice, t.Reminded, t.Armed = why, false, false }

// Open reports whether a shot has a cell that is not spent, as far as the match knows.
func (t *Trigger) Open(cells []game.Cell) bool {
	return t.table.State().Sides[t.Ocean()].Target.AnyUnshot(cells...)
}

// againstOneComputer reports whether nobody but a computer can be kept waiting.
func (t *Trigger) againstOneComputer() bool { return t.table.Solo() && t.shown().Rules.Seats == 2 }

// othersFiredSince reports whether any shot after the first n is another seat's.
func (t *Trigger) othersFiredSince(n int) bool {
	return slices.ContainsFunc(t.table.State().Shots[n:], func(shot game.Shot) bool { return shot.Fire.Seat != t.seat })
}

// mayFire reports whether a shot that is given now counts. The match decides that,
// not the picture, except where people share the screen: there the picture says
// whose shot it is. So ask before finishing the animation.
func (t *Trigger) mayFire() bool {
	switch {
	case t.againstOneComputer():
		return t.table.State().Phase != game.Over
	case t.table.Shared() && t.othersFiredSince(len(t.screen.Settled().Shots)):
		return false
	}
	return t.table.OnTurn(t.seat)
}

// give fires at some cells as soon as the match takes a shot, or says why not.
func (t *Trigger) give(cells []game.Cell) {
	state, size := t.table.State(), len(cells)
	if state.Rules.Firing == game.Volley {
		size = 1
	}
	t.Refuse(nil)
	for shot := range slices.Chunk(cells, size) {
		switch {
		case !t.Open(shot):
			t.remind(shot[0])
		case len(t.waiting) < mostWaiting:
			t.waiting = append(t.waiting, order{t.Ocean(), shot, len(state.Shots)})
		}
	}
	t.fireWaiting()
}

// fireWaiting gives the match the orders that it waits for, and drops those that are
// no longer legal. All lapse as the turn passes to anyone but a lone computer.
func (t *Trigger) fireWaiting() {
	if len(t.waiting) > 0 && (!t.mayFire() || !t.againstOneComputer() && t.othersFiredSince(t.waiting[0].after)) {
		t.waiting = nil
	}
	for len(t.waiting) > 0 && t.table.Awaits(t.seat) {
		state, next := t.table.State(), t.waiting[0]
		t.waiting = t.waiting[1:]
		shot := game.Fire{Seat: t.seat, Ocean: next.ocean, Cells: next.cells}
		if state.Rules.Firing == game.Volley && state.Sides[next.ocean].Target.AnyUnshot(next.cells...) {
			shot.Cells, t.calling = t.call(next.cells[0], state.CellsToCall(next.ocean)), state.Turns
		}
		if state.Check(shot) == nil {
			t.screen.Fire(shot)
		}
	}
}

// remind says that a cell is spent, which costs neither a turn nor a shot (C5).
func (t *Trigger) remind(c game.Cell) {
	switch state := t.table.State(); {
	case state.Rules.Firing == game.Triple:
		t.Notice = text.Later("battle.repeat.triple")
	case state.Sides[t.Ocean()].Target.At(c).Peg == game.Water:
		t.Notice = text.Later("battle.repeat.water", "Cell", c.String())
	default:
		t.Notice = text.Later("battle.repeat", "Cell", c.String())
	}
	t.Reminded = true
}
