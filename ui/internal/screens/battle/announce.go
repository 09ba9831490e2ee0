package battle

import (
	"slices"
	"time"

	"flotilla/game"
	"flotilla/ui/internal/playback"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
)

// soundStep sounds each answer as its peg lands, and no sooner.
func (b *Screen) soundStep() {
	switch p := &b.playback; {
	case p.Act == playback.Sinking:
		b.host.Cue(sound.Sinking)
	case p.Act != playback.Landing || p.Cell == playback.AllCells:
	case p.Shot.Answer.Replies[p.Cell].Hit:
		b.host.Cue(sound.Hit)
	default:
		b.host.Cue(sound.Splash)
	}
}

// announced is what the player has been alerted to.
type announced struct {
	turn   int       // the shots before the last turn that was announced
	end    bool      // who has won
	result time.Time // when the result appeared, or zero
}

// resultFor returns how long the result has been up.
func (a announced) resultFor(now time.Time) time.Duration {
	if a.result.IsZero() {
		return 0
	}
	return now.Sub(a.result)
}

// announce sounds a turn that has come, and the end.
func (b *Screen) announce() {
	state := b.playback.Shown
	if b.playback.Over() && b.announced.result.IsZero() {
		b.announced.result = b.now()
	}
	switch verdict, _ := state.Verdict(); {
	case b.playback.Over() && !b.announced.end && (verdict != game.Unrevealed || state.Rules.Seats == 2):
		b.announced.end = true
		if slices.ContainsFunc(state.Winners(), b.session.IsHere) {
			b.host.Cue(sound.Win)
		} else {
			b.host.Cue(sound.Loss)
		}
	case b.myTurn() && state.Engaged == game.NoSeat && b.announced.turn != len(state.Shots):
		// The computer answers at once, so against it only the first turn is news.
		if !b.session.Solo() || b.announced.turn < 0 {
			b.host.Cue(sound.YourTurn)
		}
		b.announced.turn = len(state.Shots)
		if b.session.OnLAN() {
			// It names no player: on Windows, Fyne puts the text into a script.
			b.host.Notify(text.T("battle.your-turn"))
		}
	}
}
