package aim

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// press is the pointer's button, from going down to its release.
type press struct {
	aims    bool // its release moves the aim
	fires   bool // and may fire
	skipped bool // it has finished an animation
}

// Pass moves the aim with the pointer, unless a first click holds it.
func (t *Trigger) Pass(ocean game.Seat, c game.Cell) {
	if !t.Armed && t.Hover(ocean, c) {
		t.Refuse(nil)
	}
}

// Press begins a click, and finishes the animation. One that is not meant, such as
// the click that brings the window forward, only aims.
func (t *Trigger) Press(meant bool) {
	fires := meant && t.mayFire()
	skipped := meant && t.screen.Skip()
	// At a shared screen, a press from before the turn was shown to pass aims nothing either.
	t.press = press{aims: fires || !skipped || !t.table.Shared(), fires: fires, skipped: skipped}
}

// LetGo ends a press that is not to become a click.
func (t *Trigger) LetGo() { t.press = press{} }

// Release ends a click on a cell, and reports whether it has given a whole shot.
// With confirm, that takes a second click on the same cell.
func (t *Trigger) Release(ocean game.Seat, c game.Cell, confirm bool) (given bool) {
	press, before, armed := t.press, t.Cells(), t.Armed && ocean == t.Ocean()
	t.LetGo()
	fires := press.fires && t.mayFire()
	if !press.aims {
		return false
	}
	if !t.Point(ocean, c) {
		if fires && !press.skipped {
			t.Refuse(t.wrongOcean(ocean))
		}
		return false
	}
	cells := t.Cells()
	whole := t.Open(cells) && t.completes(c)
	t.Refuse(nil)
	t.Armed = confirm && whole && (!armed || !slices.Equal(cells, before))
	if t.Armed || !fires || press.skipped && !t.Open(cells) {
		return false
	}
	t.screen.Skip()
	t.give(cells)
	return whole
}

// completes is false for a cell that only joins a volley, or leaves it.
func (t *Trigger) completes(c game.Cell) bool {
	state := t.table.State()
	return state.Rules.Firing != game.Volley || !slices.Contains(t.called, c) && len(t.called)+1 >= state.CellsToCall(t.Ocean())
}

func (t *Trigger) wrongOcean(ocean game.Seat) text.Message {
	state, engaged := t.shown(), t.Ocean()
	switch {
	case ocean == t.seat:
		return text.Later("battle.own-ocean")
	case state.Sides[ocean].Out():
		return func() string { return words.Teller{State: state, You: game.NoSeat}.Exit(ocean) }
	}
	return func() string { return text.T("battle.engaged", "Name", words.Player(state, engaged)) }
}
