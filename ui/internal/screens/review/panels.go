package review

import (
	"slices"
	"strconv"

	"flotilla/game/review"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const leastChart = 100

// drawPanels gives the chart whatever room the words leave.
func (r *Screen) drawPanels(s *paint.Sheet, box paint.Box) {
	summary := form.PanelHeight(s, box.W, r.drawSummary)
	r.panels.Draw(s, box, s.Measure(box.W, r.drawDearest)+leastChart+form.Tight+summary, func(s *paint.Sheet, content paint.Box) {
		r.drawDearest(s, &content)
		form.Panel(s, new(content.CutBottom(summary)), r.drawSummary)
		content.CutBottom(form.Tight)
		if r.chances != nil {
			r.drawChances(s, form.Frame(s, content))
		} else {
			r.drawRace(s, form.Frame(s, content))
		}
	})
}

// drawDearest has a card for each of the shots that cost the most, or says why there is none.
func (r *Screen) drawDearest(s *paint.Sheet, box *paint.Box) {
	own := r.hunt()
	note := func(content form.Content) {
		form.Panel(s, box, content)
		box.CutTop(form.Tight)
	}
	say := func(id string) {
		note(func(s *paint.Sheet, box *paint.Box) { s.Paragraph(box, text.T(id), paint.Small) })
	}
	switch {
	case own.summary == nil:
		note(func(s *paint.Sheet, box *paint.Box) {
			s.Paragraph(box, text.T("review.working"), paint.Aside)
			form.Progress(s, box.CutTop(form.Pad), len(own.judged), len(own.shots))
		})
	case !review.Offers(r.log.State().Rules).Costs:
		say("review.no-costs")
	case len(own.summary.Dearest) == 0 && !own.summary.HasSkill:
		say("review.too-few")
	case len(own.summary.Dearest) == 0:
		say("review.flawless")
	default:
		s.Paragraph(box, text.T("review.dearest"), paint.Caption)
		box.CutTop(form.Tiny)
		for i, number := range own.summary.Dearest {
			content, card := r.cardOf(number), r.cards.At(i)
			card.Chosen = number == r.shot()
			card.Face = func(s *paint.Sheet, box paint.Box) { content(s, new(box.Inset(form.Pad, form.Tight))) }
			s.Put(card, box.CutTop(s.Measure(box.W-2*form.Pad, content)+2*form.Tight))
			box.CutTop(form.Tight)
		}
	}
}

func (r *Screen) cardOf(number int) form.Content {
	shot, cells := r.judged[number], r.log.State().Shots[number].Fire.Cells
	title := text.T("review.card", "Shot", strconv.Itoa(slices.Index(r.hunt().shots, number)+1), "Cell", words.Cells(cells))
	why := words.Fault(shot.Reason)
	if outcome, _ := words.OutcomeOf(r.log.State().Shots[number]); outcome != words.Miss {
		why += " " + text.T("review.lucky")
	}
	return func(s *paint.Sheet, box *paint.Box) {
		line := box.CutTop(s.Line(paint.Strong))
		line.CutLeft(s.Text(line, title, paint.Strong))
		s.Text(line, words.Cost(shot.Cost), paint.Small.Right().In(paint.Rose))
		s.Paragraph(box, why, paint.Aside)
	}
}

// drawSummary has the seat's figures, and what else there is to say of the match.
func (r *Screen) drawSummary(s *paint.Sheet, box *paint.Box) {
	state, own := r.log.State(), r.hunt()
	if sum := own.summary; sum != nil {
		s.Paragraph(box, words.Marks(*sum), paint.Strong)
	}
	if own.hiding != nil {
		s.Paragraph(box, words.Hiding(*own.hiding), paint.Small)
	}
	if words.Coached(state) {
		s.Paragraph(box, text.T("coach.used"), paint.Aside)
	}
	verdict, _ := state.Verdict()
	form.Note(s, box, playback.VerdictArt(verdict), words.Verdict(state), paint.Aside)
}
