package playback

import (
	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// OutcomeArt is the peg that stands for an outcome in a list.
func OutcomeArt(outcome words.Outcome) paint.Art {
	return paint.Art([...]board.Mark{words.Miss: board.Miss, words.Hit: board.Hit, words.Sunk: board.Sunk}[outcome])
}

// VerdictArt is the sign beside a verdict.
func VerdictArt(verdict game.Verdict) paint.Art {
	switch verdict {
	case game.Verified:
		return "marks/tick"
	case game.False:
		return "marks/warning"
	default:
		return "marks/wait"
	}
}
