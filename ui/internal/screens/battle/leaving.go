package battle

import (
	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/play/leaving"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// leavingButtons has the one to leave by, and for a host the one that stops the match (L14).
func (b *Screen) leavingButtons() (buttons []*control.Button) {
	// It stays while the last shot is shown, or its going would tell the answer.
	ending := b.session.State().Phase == game.Over && b.playback.Settled().CanStop()
	if may := b.session.Table().May; may.Stop || may.Lead && ending {
		buttons = append(buttons, b.stop.Saying("stop.button"))
	}
	return append(buttons, b.leave.Saying("leave.button"))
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

func (b *Screen) askToLeave() {
	b.playback.Skip()
	b.followChair() // the question is for whoever has the screen then
	goHome := func() { b.host.Go(route.Home{}) }
	switch {
	case !b.playing():
		goHome()
	case !b.cover.Down():
		b.endPeek()
		b.host.Ask(leaving.Match(b.session, b.chair.Seat, goHome))
	}
}

func (b *Screen) askToStop() {
	b.host.Ask(shell.Question{
		Title: text.Later("stop.title"), Detail: text.Later("stop.detail"), Yes: "stop.yes", No: "stop.no",
		OnYes: func() { b.session.Do(table.Stop{}) }, While: func() bool { return b.session.Table().May.Stop },
	})
}
