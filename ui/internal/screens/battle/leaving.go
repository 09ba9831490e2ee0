package battle

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// canStandIn reports whether others would wait for a person who steps away.
func (b *Screen) canStandIn() bool {
	return b.teams() && !b.session.Match().Solo() && !slices.Contains(b.session.Match().StandIns(), b.chair.Seat)
}

// leavingButtons has the one to resign or step away by, and none for a watcher.
func (b *Screen) leavingButtons() []*control.Button {
	if len(b.session.Match().People()) == 0 {
		return nil
	}
	b.resign.Label, b.resign.Off = text.Either(b.canStandIn(), "standin.button", "resign.button"), !b.playing()
	return []*control.Button{b.resign}
}

// backButtons end a stand-in, one for each.
func (b *Screen) backButtons() (buttons []*control.Button) {
	for _, seat := range b.session.Match().StandIns() {
		if !b.playback.Shown.Sides[seat].Out() {
			button := b.comeBack.At(int(seat))
			button.Label, button.Small = text.T("standin.back", "Name", words.Player(b.playback.Shown, seat)), true
			buttons = append(buttons, button)
		}
	}
	return buttons
}

func (b *Screen) askToResign() {
	b.playback.Skip()
	b.followChair() // the question is for whoever has the screen then
	seat := b.chair.Seat
	if !b.playing() || b.cover.Down() {
		return
	}
	b.endPeek()
	q := shell.Question{
		Title: text.Later("resign.title"), Detail: b.costOfResigning, Yes: "resign.button", No: "resign.keep",
		OnYes: func() { b.session.Match().Resign(seat) },
		While: func() bool { return b.session.State().Phase != game.Over },
	}
	named := func(id string) text.Message {
		return func() string { return text.T(id, "Name", words.Player(b.playback.Shown, seat)) }
	}
	switch {
	case b.canStandIn():
		q.Title = named("standin.title")
		q.Detail = func() string {
			return text.T("standin.detail") + "\n" + text.T("standin.or-resign") + " " + b.costOfResigning()
		}
		q.Yes, q.OnYes, q.Other, q.OnOther = "standin.yes", func() { b.session.Match().StandIn(seat, true) }, q.Yes, q.OnYes
	case b.session.Match().Shared():
		q.Title = named("resign.title.named")
	}
	b.host.Ask(q)
}

func (b *Screen) costOfResigning() string {
	if b.rules().Hunt {
		return text.T("resign.detail.hunt")
	}
	return text.Either(b.session.State().PlaysOn(), "resign.detail.team", "resign.detail")
}
