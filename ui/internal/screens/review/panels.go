package review

import (
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/review"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const chartHeight = 100

// drawPanels fills the column beside the whole match.
func (r *Screen) drawPanels(s *paint.Sheet, column paint.Box) {
	row, buttons := form.Bottom(&column, form.Row), []*control.Button{r.save.Saying("copy.button")}
	if r.askable() {
		r.main.Saying("review.ask.again").Style = control.Main
		buttons = append(buttons, r.main)
	}
	if !r.log.State().Rules.Hunt {
		r.drawSeats(s, &column)
	}
	r.panels.Flow(s, column, func(s *paint.Sheet, box *paint.Box) {
		for i, shot := range r.listed() {
			content, card := r.cardOf(shot), r.cards.At(i)
			card.Chosen = shot.Number == r.shot()
			card.Face = func(s *paint.Sheet, box paint.Box) { content(s, new(box.Inset(form.Pad, form.Tight))) }
			s.Put(card, box.CutTop(s.Measure(box.W-2*form.Pad, content)+2*form.Tight))
			box.CutTop(form.Tight)
		}
		if r.hunt().curve != nil {
			r.drawChances(s, form.Frame(s, box.CutTop(chartHeight)))
			box.CutTop(form.Tight)
		}
		r.drawNotes(s, box)
	})
	form.Buttons(s, row, buttons...)
}

// listed is the shots that have a card: the seat's best, and its worst.
func (r *Screen) listed() (shots []review.Shot) {
	sum := r.hunt().summary
	if sum == nil {
		return nil
	}
	if sum.Best != nil {
		shots = append(shots, *sum.Best)
	}
	return append(shots, sum.Worst()...)
}

func (r *Screen) cardOf(shot review.Shot) form.Content {
	cells, remark, why, colour := shot.Wrong, "", words.Fault(shot.Reason), paint.Rose
	if shot.Wrong == nil {
		cells, remark, why, colour = shot.Fire.Cells, text.T("review.best"), text.T("review.best.about"), paint.Green
	} else if shot.Position.Costed {
		remark = words.Cost(shot.Cost)
	}
	title := text.T(r.forVolley("review.card.volley", "review.card"), "Shot", strconv.Itoa(slices.Index(r.hunt().shots, shot.Number)+1), "Cell", words.Cells(cells))
	return func(s *paint.Sheet, box *paint.Box) {
		line := box.CutTop(max(s.Line(paint.Strong), s.Height(title, box.W-s.Width(remark, paint.Small)-form.Tight, paint.Strong)))
		line.CutRight(s.Text(line, remark, paint.Small.Right().In(colour)) + form.Tight)
		s.Label(line, title, paint.Strong)
		s.Paragraph(box, why, paint.Aside)
	}
}

// drawNotes has what else there is to say of the seat, and of the match.
func (r *Screen) drawNotes(s *paint.Sheet, box *paint.Box) {
	state, own := r.log.State(), r.hunt()
	switch {
	case own.summary == nil:
		form.Progress(s, box.CutTop(form.Pad), len(own.judged), len(own.shots))
	case !review.Offers(state.Rules).Costs && own.summary.Wasted == 0:
		s.Paragraph(box, text.T("review.no-costs")+" "+text.T("tip.none"), paint.Small)
	case !review.Offers(state.Rules).Costs:
		s.Paragraph(box, text.T("review.no-costs")+" "+text.N("review.mistakes", own.summary.Wasted), paint.Small)
	case own.par > 0:
		terms := words.Sum(own.summary.Sum(own.par), state.Rules.Hunt)
		s.Paragraph(box, words.Terms(terms[:3]...)+" = "+text.N("matches.shots", len(own.shots)), paint.Small)
	case len(own.summary.Mistakes) == 0:
		s.Paragraph(box, text.T("tip.none"), paint.Small)
	}
	if state.Sides[r.seat].Level == ai.Admiral {
		s.Paragraph(box, text.T("review.admiral"), paint.Aside)
	}
	if words.Coached(state) {
		s.Paragraph(box, text.T("coach.used"), paint.Aside)
	}
	people := slices.DeleteFunc(slices.Clone(state.Sides), func(side game.Side) bool { return side.Level != "" })
	if verdict, _ := state.Verdict(); verdict != game.Verified || len(people) > 1 {
		form.Note(s, box, playback.VerdictArt(verdict), words.Verdict(state), paint.Aside)
	}
}
