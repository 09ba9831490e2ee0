package daily

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/history"
	"flotilla/game/review"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// Standing says how a hunt counts that is over, or nothing.
func Standing(past history.Career, day game.Day, began time.Time, cleared bool) string {
	switch first, tried := past.Hunt(day); {
	case day.IsZero():
		return text.T("hunt.practice.about")
	case tried && first.Played.Before(began):
		return text.T("hunt.repeated")
	case day != game.DayOf(began):
		return text.T("hunt.late.about")
	case cleared:
		return text.N("hunt.days", 1+past.DaysInARow(day.Plus(-1)))
	}
	return ""
}

// Copy puts a day's hunt on the clipboard, in a few lines for a friend. They have the
// answers in their order, and so give no cell away.
func Copy(past history.Career, hunt game.State, sum review.Sum) {
	const perLine = 10
	score := text.N("matches.shots", len(hunt.Shots)) + " (" + text.T("hunt.par", "Par", strconv.Itoa(sum.Expert)) + ")"
	lines := []string{text.T("hunt.copy.title", "Day", hunt.Day.String())}
	cleared := hunt.Sides[game.Quarry].Target.Afloat() == 0
	if terms := words.Sum(sum, true); cleared {
		lines = append(lines, score, words.Terms(terms[1:3]...))
	} else {
		lines = append(lines, text.T("hunt.given-up")+" · "+score)
	}
	for shots := range slices.Chunk(hunt.Shots, perLine) {
		var line strings.Builder
		for _, shot := range shots {
			outcome, _ := words.OutcomeOf(shot)
			line.WriteString([...]string{words.Miss: "⚪", words.Hit: "🔴", words.Sunk: "💥"}[outcome]) // all in Fyne's own font
		}
		lines = append(lines, line.String())
	}
	lines = append(lines, Standing(past, hunt.Day, hunt.Date, cleared))
	fyne.CurrentApp().Clipboard().SetContent(strings.TrimSpace(strings.Join(lines, "\n")))
}
