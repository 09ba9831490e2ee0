package result

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"flotilla/game/review"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// hunt is what only the result of a hunt has.
type hunt struct {
	par    float64 // 0 until it is worked out
	copied bool
}

// openHunt has par worked out.
func (e *Screen) openHunt() {
	state := e.session.State()
	e.hunt = hunt{}
	if !state.Rules.Hunt {
		return
	}
	e.host.Task(func(ctx context.Context, post func(func())) {
		if par, err := review.Par(ctx, state.HuntDay().Fleet()); err == nil {
			post(func() { e.hunt.par = par })
		}
	})
}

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

func (e *Screen) parRemark() string {
	if e.hunt.par == 0 {
		return unknown
	}
	return text.T("hunt.par", "Par", text.Tenths(e.hunt.par))
}

// copyable reports whether all that a copy says has been worked out.
func (e *Screen) copyable() bool {
	return e.hunt.par > 0 && e.read && (e.marks.summary != nil || len(e.teller.State.Shots) == 0)
}

func (e *Screen) copyHunt() {
	fyne.CurrentApp().Clipboard().SetContent(e.toSend())
	e.hunt.copied = true
}

// toSend is the hunt in a few lines for a friend. It has the answers in their order,
// and so gives no cell away.
func (e *Screen) toSend() string {
	const perLine = 10
	state := e.teller.State
	score := text.N("matches.shots", len(state.Shots)) + " (" + e.parRemark() + ")"
	if !e.nothingHidden() {
		score = text.T("hunt.given-up") + " · " + score
	}
	lines := []string{text.T("hunt.copy.title", "Day", state.HuntDay().String()), score}
	if sum := e.marks.summary; sum != nil {
		lines = append(lines, words.Marks(*sum))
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
