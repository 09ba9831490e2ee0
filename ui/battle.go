package ui

import (
	"errors"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/text"
)

// battle is the screen on which shots are traded, and on which the result then
// appears. This file takes the player's input; battle_playback.go paces the
// match, and the other battle files draw it.
type battle struct {
	w        *window
	playback playback

	aim         game.Cell
	typing      typing
	aimedBefore game.Cell // where the aim returns to while the typing names no cell
	fired       bool      // a shot is on its way to the match
	notice      string    // why the last try fired nothing
	reminder    game.Cell // the cell that the notice is about, or game.NoCell
	scrolled    int       // how many shots the history is turned back

	target, ocean                 *board.Board
	backdrop, history             *control.Surface
	resign, back, rematch, goHome *control.Button
}

func newBattle(w *window) *battle {
	b := &battle{w: w, playback: playback{clock: w.clock}, target: board.New(), ocean: board.New()}
	b.target.OnHover = func(c game.Cell) {
		b.moveAim(c)
		w.redraw()
	}
	b.target.OnPress = func(at fyne.Position) bool { return !w.kit.Echo(at) && !b.skip() && b.myTurn() }
	b.target.OnClick = func(c game.Cell) {
		b.moveAim(c)
		b.fire()
		w.redraw()
	}
	b.ocean.OnPress = func(at fyne.Position) bool { return !w.kit.Echo(at) && !b.skip() && b.myTurn() }
	b.ocean.OnClick = func(game.Cell) {
		b.notice, b.reminder = text.T("battle.own-ocean"), game.NoCell
		w.redraw()
	}
	skip := func(fyne.Position) { b.skip() }
	b.backdrop = control.NewSurface(control.Gestures{Press: skip})
	b.history = control.NewSurface(control.Gestures{Press: skip, Wheel: func(_ fyne.Position, up float32) {
		b.scroll(up < 0)
		w.redraw()
	}})
	b.resign = w.kit.Button(control.Link, "", b.unlessSkipping(b.askToResign))
	b.back = w.newBackButton(b.unlessSkipping(w.goHome))
	b.goHome = w.kit.Button(control.Plain, "", b.unlessSkipping(w.goHome))
	b.rematch = w.kit.Button(control.Main, "", b.unlessSkipping(func() { w.startMatch(match.Rematch(b.playback.shown.State)) }))
	return b
}

func (b *battle) open(v game.View) {
	b.playback.start(v)
	b.aim = game.Cell{Row: (v.Rules.Size - 1) / 2, Col: (v.Rules.Size - 1) / 2}
	if last, ok := lastShotAt(v, enemyOf(v)); ok {
		b.aim = last.Fire.Cells[0]
	}
	b.typing, b.fired, b.notice, b.reminder, b.scrolled = nil, false, "", game.NoCell, 0
	b.w.show(b)
}

func (b *battle) update(u match.Update) {
	b.fired, b.scrolled = false, 0
	if u.Refused != nil {
		b.notice = text.T("battle.refused", "Cause", text.Cause(u.Refused))
	}
	if u.View.Phase == game.Over {
		b.w.dialog.close()
	}
	b.playback.push(u.View)
}

// myTurn is true just when the screen says so.
func (b *battle) myTurn() bool {
	v := b.playback.shown
	return !b.playback.busy() && !b.fired && v.Phase == game.Battle && v.Turn == v.Seat && v.Called == nil
}

func (b *battle) skip() bool {
	skipped := b.playback.skip()
	if skipped {
		b.w.redraw()
	}
	return skipped
}

// unlessSkipping makes a button that, during an animation, only finishes it.
func (b *battle) unlessSkipping(action func()) func() {
	return func() {
		if !b.skip() {
			action()
		}
	}
}

func (b *battle) moveAim(c game.Cell) {
	if c.In(b.playback.shown.Rules.Size) {
		b.aim, b.typing, b.notice, b.reminder = c, nil, "", game.NoCell
	}
}

// fire shoots at the aimed cell, or says why not. Out of turn it does nothing,
// then or later.
func (b *battle) fire() {
	if !b.myTurn() {
		return
	}
	v := b.playback.shown
	b.notice, b.reminder = "", game.NoCell
	shot := game.Fire{Seat: v.Seat, Ocean: enemyOf(v), Cells: []game.Cell{b.aim}}
	if errors.Is(v.Check(shot), game.ErrAlreadyShot) {
		b.notice, b.reminder = text.T("battle.repeat", "Cell", b.aim.String()), b.aim
		return
	}
	b.fired = true
	b.w.session.match.Fire(shot.Ocean, shot.Cells...)
}

func (b *battle) askToResign() {
	if b.playback.shown.Phase == game.Over {
		return
	}
	b.w.dialog.ask(question{
		title: text.T("resign.title"), detail: text.T("resign.detail"),
		yes: text.T("resign.button"), no: text.T("resign.keep"), onYes: b.w.session.match.Resign,
	})
}

func (b *battle) enter() {
	typed := string(b.typing)
	b.typing = nil
	size := b.playback.shown.Rules.Size
	_, err := game.ParseCell(typed, size)
	switch {
	case b.skip():
	case b.playback.over():
		b.rematch.Press()
	case typed != "" && err != nil:
		last := game.Cell{Row: size - 1, Col: size - 1}.String()
		b.notice, b.reminder = text.T("battle.not-a-cell", "Typed", typed, "Letter", last[:1], "Number", last[1:]), game.NoCell
	default:
		b.fire()
	}
}

func (b *battle) escape() {
	if len(b.typing) > 0 {
		b.retype(nil)
	} else {
		b.w.goHome()
	}
}

func (b *battle) key(name fyne.KeyName) {
	if step, isArrow := arrows[name]; isArrow {
		b.moveAim(b.aim.Plus(step))
	} else if name == fyne.KeyBackspace && len(b.typing) > 0 {
		b.retype(b.typing.backspace())
	}
}

func (b *battle) typed(r rune) {
	if t := b.typing.with(r); len(t) > 0 && !b.playback.over() {
		b.w.frame.Canvas().Unfocus() // so that the space in "B 7" presses no button
		b.retype(t)
	}
}

// retype changes the typed cell. The aim follows it while it names a cell.
func (b *battle) retype(t typing) {
	if len(b.typing) == 0 {
		b.aimedBefore = b.aim
	}
	c, err := game.ParseCell(string(t), b.playback.shown.Rules.Size)
	if err != nil {
		c = b.aimedBefore
	}
	b.moveAim(c)
	b.typing = t
}

func (b *battle) command(name fyne.KeyName) {
	switch name {
	case fyne.KeyR:
		b.skip()
		b.askToResign()
	case fyne.KeyUp, fyne.KeyDown:
		b.scroll(name == fyne.KeyDown)
	default:
	}
}

func (b *battle) scroll(older bool) {
	if b.scrolled--; older {
		b.scrolled += 2
	}
}
