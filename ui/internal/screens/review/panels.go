package review

import (
	"strconv"
	"strings"

	"flotilla/ui/internal/form"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/playback"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

const (
	leastRace = 130
	// judgementLines is how many lines are kept for a shot, so that the panels
	// under it stand still from one to the next.
	judgementLines = 3
)

// drawPanels gives the race whatever room the words leave.
func (r *Screen) drawPanels(s *paint.Sheet, box paint.Box) {
	panels := func(s *paint.Sheet, box *paint.Box) {
		for _, content := range []form.Content{r.drawJudgement, r.drawSummary} {
			form.Panel(s, box, content)
			box.CutTop(form.Tight)
		}
	}
	r.panels.Draw(s, box, s.Measure(box.W, panels)+leastRace, func(s *paint.Sheet, content paint.Box) {
		panels(s, &content)
		r.drawRace(s, form.Frame(s, content))
	})
}

// drawJudgement says how the shot compared.
func (r *Screen) drawJudgement(s *paint.Sheet, box *paint.Box) {
	outcome, _ := words.OutcomeOf(r.log.State().Shots[r.shot()])
	title, sentences := r.judgement()
	first := paint.Box{X: box.X, Y: box.Y, W: box.W, H: s.Line(paint.Strong)}
	first.CutRight(s.Text(first, outcome.String(), paint.Body.Right()))
	s.Picture(paint.Around(first.CutRight(form.Icon).Middle(), form.Icon, form.Icon), playback.OutcomeArt(outcome), 1)
	s.Paragraph(&first, title, paint.Strong)
	box.CutTop(first.Y - box.Y + form.Tiny)
	said := strings.Join(sentences, " ")
	s.Paragraph(new(box.CutTop(max(s.Height(said, box.W, paint.Aside), judgementLines*s.Line(paint.Aside)))), said, paint.Aside)
}

func (r *Screen) judgement() (title string, sentences []string) {
	state := r.log.State()
	shot, j := state.Shots[r.shot()], r.judged[r.shot()]
	cells, single := words.Cells(shot.Fire.Cells), len(shot.Fire.Cells) == 1
	if j == nil {
		return cells, []string{text.T("review.working")}
	}
	if state.Rules.Seats > 2 {
		sentences = append(sentences, r.teller().Call(shot.Fire)+".")
	}
	title = text.T("review.promise", "Cells", cells, "Hits", text.Tenths(j.Expected))
	if single {
		title = text.T("review.chance", "Cell", cells, "Chance", text.Percent(j.Expected))
	}
	switch {
	case j.Likeliest():
		sentences = append(sentences, text.T("review.likeliest"))
	case single:
		sentences = append(sentences, text.T("review.best", "Cell", j.Best[0].String(), "Chance", text.Percent(j.Promise)),
			text.N("review.better", j.Better, "Open", strconv.Itoa(j.Open)))
	default:
		sentences = append(sentences, text.T("review.best.many", "Hits", text.Tenths(j.Promise)))
	}
	if !j.Odds.Exact {
		sentences = append(sentences, text.T("odds.estimate"))
	}
	if state.Sides[r.seat].Level != "" && state.Rules.Seats == 2 {
		sentences = append(sentences, text.T("review.computer"))
	}
	return title, sentences
}

// drawSummary tells the seat's luck from its skill.
func (r *Screen) drawSummary(s *paint.Sheet, box *paint.Box) {
	sum, judged := r.summary()
	if shots := len(r.shots[r.seat]); judged < shots {
		s.Paragraph(box, text.T("review.working"), paint.Aside)
		form.Progress(s, box.CutTop(form.Pad), judged, shots)
		return
	}
	luck := text.Tenths(sum.Luck)
	if !strings.HasPrefix(luck, "-") {
		luck = "+" + luck
	}
	figures := []struct{ caption, value string }{
		{"review.skill", text.Percent(sum.Skill)},
		{"review.luck", strings.Replace(luck, "-", "–", 1)},
		{"review.top", strconv.Itoa(sum.Likeliest) + " / " + strconv.Itoa(sum.Shots)},
	}
	bottom := box.Y
	for i, tile := range box.Columns(len(figures), form.Tight) {
		s.Paragraph(&tile, text.T(figures[i].caption), paint.Caption)
		s.Paragraph(&tile, figures[i].value, paint.Title)
		bottom = max(bottom, tile.Y)
	}
	box.CutTop(bottom - box.Y)
	about := text.T("review.summary")
	if !sum.Exact {
		about += " " + text.T("odds.estimate")
	}
	s.Paragraph(box, about, paint.Aside)
}
