package matches

import (
	"flotilla/game"
	"flotilla/game/history"
	"flotilla/ui/internal/play/files"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// nameOf says what was played, or names the file of a match that is damaged.
func (m *Screen) nameOf(match history.Match) string {
	if match.Err != nil {
		return words.Path(match.Name + files.Suffix)
	}
	return m.settings.Match(stateOf(match), match.Seat)
}

func whenPlayed(match history.Match) string {
	return match.Played.Local().Format(text.T("layout.year-date-time"))
}

// stateOf is as much of a match's state as naming its players takes.
func stateOf(match history.Match) (state game.State) {
	state.Rules, state.Day = match.Rules, match.Day
	for _, player := range match.Players {
		state.Sides = append(state.Sides, game.Side{Player: player})
	}
	return state
}

func (m *Screen) outcomeInWords(match history.Match) (paint.Art, string) {
	switch {
	case match.Err != nil:
		return "marks/warning", text.T("matches.damaged", "Cause", words.Cause(match.Err))
	case match.Stopped:
		return "", text.T("matches.stopped")
	case match.Abandoned:
		return "", text.T("matches.abandoned")
	case !match.Over():
		return "marks/wait", text.T("matches.unfinished")
	case match.Verdict == game.False:
		return "marks/warning", text.T("matches.false")
	case len(match.Winners) == 0:
		return "marks/wait", text.T("matches.undecided")
	case match.Rules.Hunt && match.Cleared:
		return "marks/tick", text.T("hunt.sunk")
	case match.Rules.Hunt:
		return "", text.T("hunt.given-up")
	case match.Won():
		return "marks/tick", text.T("matches.won")
	case match.Seat != game.NoSeat:
		return "", text.T("matches.lost")
	case len(match.Winners) > 1:
		return "", text.N("result.shared.many", len(match.Winners))
	}
	return "", text.T("result.they-won", "Name", words.Player(stateOf(match), match.Winners[0]))
}
