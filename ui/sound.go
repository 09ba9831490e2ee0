package ui

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
)

// byWeight orders the sounds from the least to the most important.
var byWeight = []sound.Effect{sound.Drop, sound.YourTurn, sound.Splash, sound.Hit, sound.Sinking, sound.Loss, sound.Win}

// cue asks for a sound with the next redraw. A game by lamplight is silent (L8).
func (w *window) cue(effect sound.Effect) {
	if w.session == nil || w.session.state.Rules.Signals != game.Lamps {
		w.cues = append(w.cues, effect)
	}
}

// playCue plays the weightiest of the cues, since skipping an animation passes
// many at once.
func (w *window) playCue() {
	if len(w.cues) > 0 && !w.settings.Silent {
		weightiest := slices.MaxFunc(w.cues, func(a, b sound.Effect) int { return slices.Index(byWeight, a) - slices.Index(byWeight, b) })
		w.play(weightiest, float64(w.settings.Volume)/100)
	}
	w.cues = w.cues[:0]
}

func (w *window) toggleSound() {
	w.settings.Silent = !w.settings.Silent
	w.cue(sound.Drop)
	w.saveSettings()
}

// soundStep sounds each answer as its peg lands, and no sooner.
func (b *battle) soundStep() {
	switch p := &b.playback; {
	case p.act == sinking:
		b.w.cue(sound.Sinking)
	case p.act != landing || p.cell == allCells:
	case p.shot.Answer.Replies[p.cell].Hit:
		b.w.cue(sound.Hit)
	default:
		b.w.cue(sound.Splash)
	}
}

// herald is what the player has been alerted to.
type herald struct {
	turn int // the shots before the last turn that was announced
	end  bool
}

// herald announces a turn that has come, and the end.
func (b *battle) herald() {
	state, session := b.playback.shown, b.w.session
	switch verdict, _ := state.Verdict(); {
	case b.playback.over() && !b.heralded.end && (verdict != game.Unrevealed || state.Rules.Seats == 2):
		b.heralded.end = true
		if slices.ContainsFunc(state.Winners(), session.isHere) {
			b.w.cue(sound.Win)
		} else {
			b.w.cue(sound.Loss)
		}
	case b.myTurn() && state.Engaged == game.NoSeat && b.heralded.turn != len(state.Shots):
		// The computer answers at once, so against it only the first turn is news.
		if !session.solo() || b.heralded.turn < 0 {
			b.w.cue(sound.YourTurn)
		}
		if b.heralded.turn = len(state.Shots); session.table != nil && b.w.unseen {
			// It names no player: on Windows, Fyne puts the text into a script.
			b.w.notify(text.T("battle.your-turn"))
		}
	}
}
