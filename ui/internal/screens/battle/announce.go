package battle

import (
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
)

// step sounds and says each answer as its peg lands, and no sooner.
func (b *Screen) step() {
	p := &b.playback
	b.callOut()
	hit, sinking := sound.Hit, sound.Sinking
	if p.Shot.Fire.Ocean == b.teller().You {
		hit, sinking = sound.Struck, sound.Foundering
	}
	switch {
	case p.Act == playback.Sinking:
		b.host.Cue(sinking)
	case p.Act != playback.Landing || p.Cell == playback.AllCells:
	case p.Shot.Answer.Replies[p.Cell].Hit:
		b.host.Cue(hit)
	default:
		b.host.Cue(sound.Splash)
	}
}

// announceTurn sounds a turn that has come.
func (b *Screen) announceTurn() {
	state := b.playback.Shown
	if !b.myTurn() || b.announced == state.Turns {
		return
	}
	// The computer answers at once, so against it only the first turn is news.
	if !b.session.Match().Solo() || b.announced == 0 {
		b.host.Cue(sound.YourTurn)
	}
	b.announced = state.Turns
	if b.session.Table().OnLAN() {
		// It names no player: on Windows, Fyne puts the text into a script.
		b.host.Notify(text.T("battle.your-turn"))
	}
}
