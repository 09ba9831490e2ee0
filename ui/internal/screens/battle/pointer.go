package battle

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/words"
)

// slowDoubleClick is how long a second click on the cell just fired at is let go
// by. Nobody means to fire there again so soon.
const slowDoubleClick = time.Second

// click is one that has fired.
type click struct {
	at   fyne.Position
	when time.Time
}

func (b *Screen) now() time.Time { return b.host.Kit().Door.Now() }

func (b *Screen) newBoard(ocean game.Seat) *board.Board {
	act := b.host.Kit().Act
	var pressedAt fyne.Position
	var kind input.Click
	grid := board.New()
	grid.OnHover = func(c game.Cell) { act(func() { b.hover(ocean, c) }) }
	grid.OnTurn = func() { act(b.turnTriple) }
	grid.OnPress = func(at fyne.Position) bool {
		pressedAt, kind = at, b.kindOf(at)
		act(func() { b.press(kind) })
		return kind != input.Double
	}
	grid.OnClick = func(c game.Cell) { act(func() { b.click(ocean, c, pressedAt) }) }
	b.takeStrokes(grid, ocean)
	return grid
}

// Interrupt implements [shell.Interruptible].
func (b *Screen) Interrupt() { b.pressed = false }

func (b *Screen) hover(ocean game.Seat, c game.Cell) {
	if !b.armed && b.sights.Hover(ocean, c) {
		b.refuse(nil)
	}
}

// kindOf is the door's verdict on a click, but for two things that only the
// battle knows: a click that confirms is never an echo, and an echo may be slow.
func (b *Screen) kindOf(at fyne.Position) input.Click {
	switch kind := b.host.Kit().Door.Click(at); {
	case kind == input.Double && b.armed:
		return input.Single
	case kind == input.Single && input.Near(at, b.lastClick.at) && b.now().Sub(b.lastClick.when) < slowDoubleClick:
		return input.Double
	default:
		return kind
	}
}

// press finishes the animation. Whether the click may fire is settled before that,
// since finishing may pass the turn to someone else at this screen.
func (b *Screen) press(kind input.Click) {
	b.host.Kit().Canvas.Unfocus()
	pressed := kind == input.Single && b.mayFire()
	skipped := kind == input.Single && b.playback.Skip()
	b.pressed, b.skipped = pressed, skipped
}

func (b *Screen) click(ocean game.Seat, c game.Cell, at fyne.Position) {
	fires := b.pressed && b.mayFire()
	b.pressed = false
	if b.skipped && !fires && b.session.Shared() {
		return // it was made before the turn was shown to pass, so it aims nothing either
	}
	before, confirms := b.sights.Cells(), b.armed && ocean == b.sights.Ocean()
	if !b.sights.Point(ocean, c) {
		if fires && !b.skipped {
			b.refuse(b.wrongOcean(ocean))
		}
		return
	}
	cells := b.sights.Cells()
	confirms = confirms && slices.Equal(cells, before)
	b.refuse(nil)
	switch {
	case b.settings.Confirm && !confirms && b.open(cells) && b.wouldFire(c):
		b.armed = true
	case !fires, b.skipped && !b.open(cells):
	default:
		if b.open(cells) && b.wouldFire(c) {
			b.lastClick = click{at, b.now()}
		}
		b.playback.Skip()
		b.give(cells)
	}
}

// wouldFire is false for a cell that only joins a volley, or leaves it.
func (b *Screen) wouldFire(c game.Cell) bool {
	state, called := b.session.State(), b.sights.Called()
	return state.Rules.Firing != game.Volley || !slices.Contains(called, c) && len(called)+1 >= state.CellsToCall(b.sights.Ocean())
}

func (b *Screen) wrongOcean(ocean game.Seat) text.Message {
	if ocean == b.seat {
		return text.Later("battle.own-ocean")
	}
	if b.playback.Shown.Sides[ocean].Out() {
		return func() string { return b.teller().Exit(ocean) }
	}
	engaged := b.sights.Ocean()
	return func() string { return text.T("battle.engaged", "Name", words.Player(b.playback.Shown, engaged)) }
}
