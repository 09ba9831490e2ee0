package ui

import (
	"slices"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
)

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

// calling says what the table waits for, to a player who is on another screen.
func (b *battle) calling() string {
	switch status := b.w.session.status; {
	case !b.isOpen || len(b.w.visits) == 0:
	case b.myTurn():
		return b.turnLine()
	case slices.ContainsFunc(status.Seats, func(seat lan.Seat) bool { return seat.Rematch }):
		return text.T("result.rematch.asked")
	}
	return ""
}
