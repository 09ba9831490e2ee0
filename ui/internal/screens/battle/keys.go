package battle

import (
	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/internal/play/aim"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/shell"
)

// Commands implements [shell.Screen].
func (b *Screen) Commands() shell.Group {
	firesTriples := func() bool { return b.rules().Firing == game.Triple }
	hasTwoLists := func() bool { return !b.rules().Hunt }
	return shell.Group{Title: text.Later("keys.battle"), Commands: b.cover.Over(
		shell.OnAny(input.Arrows, "keys.aim", b.steer),
		shell.OnAny([]input.Key{{Name: "B7"}}, "keys.type", nil),
		shell.On(input.Enter, "keys.fire", func() { b.mayShoot(b.trigger.Pull) }),
		shell.On(input.Escape, "", b.escape),
		shell.On(input.Backspace, "", b.trigger.Backspace),
		shell.OnAny([]input.Key{input.PageUp, input.PageDown}, "keys.team", b.nextOcean),
		shell.On(input.Key{Name: fyne.KeyR}, "keys.triple", b.trigger.TurnTriple).If(firesTriples),
		shell.On(input.Key{Name: fyne.KeyP}, "keys.pencil", b.pencilAimed).If(b.playing),
		shell.On(input.Ctrl(fyne.KeyL), "keys.shots", b.toggleList).If(hasTwoLists),
		shell.OnAny([]input.Key{input.Ctrl(fyne.KeyUp), input.Ctrl(fyne.KeyDown)}, "keys.history", b.scrollList),
		shell.On(input.Ctrl(fyne.KeyI), "coach.hint", b.coach.askForHint).If(b.coach.offered),
		shell.On(input.Ctrl(fyne.KeyK), "coach.show", b.coach.toggleOdds).If(b.coach.offered),
		shell.On(input.Ctrl(fyne.KeyF), "keys.peek", b.peek.Press).If(b.canPeek),
		shell.On(input.Ctrl(fyne.KeyR), "keys.leave", b.askToLeave).If(b.playing),
	)}
}

// Typed implements [shell.Typist].
func (b *Screen) Typed(char input.Char) {
	if b.cover.Down() {
		b.cover.Typed(char)
		return
	}
	if b.trigger.Type(aim.Char(char)); b.trigger.Typed() != "" {
		b.takeKeys()
	}
}

// mayShoot makes a gesture. If that sends a shot, it waits a moment for the answer, so
// that the very next frame has the peg.
func (b *Screen) mayShoot(gesture func()) {
	awaited, shots := b.session.Match().Awaits(b.chair.Seat), len(b.session.State().Shots)
	if gesture(); awaited && !b.session.Match().Awaits(b.chair.Seat) {
		b.host.Await(func() bool { return len(b.session.State().Shots) > shots })
	}
}

func (b *Screen) escape() {
	switch {
	case b.trigger.Escape():
	case b.pencil.InHand:
		b.pencil.InHand = false
	case !b.endPeek():
		b.goHome()
	}
}

// takeKeys takes the focus from any button, so that Enter fires and the space in
// "B 7" presses nothing.
func (b *Screen) takeKeys() {
	b.host.Kit().Canvas.Unfocus()
	b.trigger.Refuse(nil)
}

func (b *Screen) steer(key input.Key) {
	b.takeKeys()
	b.trigger.Steer(key.Step())
}

func (b *Screen) nextOcean(key input.Key) {
	down, _ := key.Step()
	b.takeKeys()
	b.trigger.NextOcean(down)
}
