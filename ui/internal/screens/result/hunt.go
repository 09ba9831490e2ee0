package result

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

func (e *Screen) hunting() bool { return e.teller.State.Rules.Hunt }

// repeated reports whether the day had been hunted before.
func (e *Screen) repeated() bool {
	state := e.teller.State
	_, tried := e.past.Before(state.Setup).Hunt(state.HuntDay())
	return tried
}

// huntFeat says how the hunt counts.
func (e *Screen) huntFeat() string {
	state := e.teller.State
	switch {
	case !e.read:
	case e.repeated():
		return text.T("hunt.repeated")
	case e.nothingHidden():
		return text.N("hunt.days", 1+e.past.DaysInARow(state.HuntDay().Plus(-1)))
	}
	return ""
}

// copyable reports whether all that a copy says has been worked out.
func (e *Screen) copyable() bool { return e.read && e.marks.judged }

func (e *Screen) copyHunt() {
	fyne.CurrentApp().Clipboard().SetContent(e.toSend())
	e.copied = true
}

// toSend is the hunt in a few lines for a friend. It has the answers in their order,
// and so gives no cell away.
func (e *Screen) toSend() string {
	const perLine = 10
	state, sum := e.teller.State, e.marks.summary.Sum(e.marks.par)
	score := text.N("matches.shots", len(state.Shots)) + " (" + text.T("hunt.par", "Par", strconv.Itoa(sum.Expert)) + ")"
	if !e.nothingHidden() {
		score = text.T("hunt.given-up") + " · " + score
	}
	lines := []string{text.T("hunt.copy.title", "Day", state.HuntDay().String()), score}
	if terms := words.Sum(sum, true); e.summed() {
		lines = append(lines, words.Terms(terms[1:3]...))
	}
	for shots := range slices.Chunk(state.Shots, perLine) {
		var line strings.Builder
		for _, shot := range shots {
			outcome, _ := words.OutcomeOf(shot)
			line.WriteString([...]string{words.Miss: "⚪", words.Hit: "🔴", words.Sunk: "💥"}[outcome]) // all in Fyne's own font
		}
		lines = append(lines, line.String())
	}
	return strings.TrimSpace(strings.Join(append(lines, e.huntFeat()), "\n"))
}
