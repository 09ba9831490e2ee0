package result

import (
	"context"
	"strconv"

	"flotilla/game/review"
	"flotilla/ui/internal/play/room"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// figure is a number under its name, with a remark.
type figure struct {
	name, number, remark string
	good                 bool
}

func accuracy(shots, hits int) string {
	if shots == 0 {
		return "–"
	}
	return text.Percent(float64(hits) / float64(shots))
}

// marks is the review's figures for the player.
type marks struct {
	asked   bool
	summary *review.Summary // nil until it is worked out
	form    float64         // the Skill of the last few matches
	hasForm bool
}

// mark has them worked out. That takes every core, so it waits for the entrance to end.
func (e *Screen) mark() {
	state, you, past := e.teller.State, e.teller.You, e.past
	if e.marks.asked || !e.weighed || e.entrance.Running() || len(state.Sides) > 2 || state.ShotsBy(you) == 0 {
		return
	}
	e.marks.asked = true
	e.host.Task(func(ctx context.Context, post func(func())) {
		if sum, err := review.SumUp(ctx, state, you); err == nil {
			form, known := past.Form(ctx, e.store, state.Setup)
			post(func() { e.marks = marks{true, &sum, form, known && !words.Coached(state)} })
		}
	})
}

const unknown = "…"

func (e *Screen) figures() []figure {
	state, you, sum := e.teller.State, e.teller.You, e.marks.summary
	luck := figure{name: text.T("review.luck"), number: unknown, remark: text.T("result.luck")}
	if sum != nil {
		luck.number = words.Luck(sum.Luck)
	} else if state.ShotsBy(you) == 0 {
		luck.number = "–"
	}
	return []figure{e.shots(), e.skill(), luck}
}

func (e *Screen) shots() figure {
	shots := figure{name: text.T("battle.shots"), number: strconv.Itoa(e.teller.State.ShotsBy(e.teller.You)), good: e.feats.NewBest}
	switch {
	case e.hunting():
		shots.remark, shots.good = e.parRemark(), e.nothingHidden() && float64(len(e.teller.State.Shots)) < e.hunt.par
	case e.feats.NewBest:
		shots.remark = text.T("result.new-best")
	case e.feats.Best > 0:
		shots.remark = text.T("result.best", "Shots", strconv.Itoa(e.feats.Best))
	}
	return shots
}

// skill gives way to the accuracy where there is none.
func (e *Screen) skill() figure {
	state, sum := e.teller.State, e.marks.summary
	if !review.Offers(state.Rules).Costs || state.ShotsBy(e.teller.You) == 0 || sum != nil && !sum.HasSkill {
		return figure{name: text.T("result.accuracy"), number: accuracy(state.Tally(e.teller.You))}
	}
	skill := figure{name: text.T("review.skill"), number: unknown}
	if sum == nil {
		return skill
	}
	skill.number = text.Percent(sum.Skill)
	if usual := text.Percent(e.marks.form); e.marks.hasForm {
		skill.good = sum.Skill > e.marks.form && usual != skill.number
		skill.remark = text.T("result.usual", "Skill", usual)
		if skill.good {
			skill.remark = text.T("result.up", "Skill", usual)
		}
	}
	return skill
}

// drawFigures has the player's own, side by side.
func (e *Screen) drawFigures(s *paint.Sheet, box *paint.Box) {
	figures, bottom := e.figures(), box.Y
	for i, column := range box.Columns(len(figures), form.Tiny) {
		remark := paint.Aside.Centred()
		if figures[i].good {
			remark.Color = paint.Green
		}
		s.Paragraph(&column, figures[i].name, paint.Caption.Centred())
		s.Paragraph(&column, figures[i].number, paint.Title.Centred())
		s.Paragraph(&column, figures[i].remark, remark)
		bottom = max(bottom, column.Y)
	}
	box.CutTop(bottom - box.Y)
}

// drawTally has a row of figures for each seat, best first.
func (e *Screen) drawTally(s *paint.Sheet, box *paint.Box) {
	rows := []form.TableRow{{Figures: []string{text.T("battle.shots"), text.T("result.hits"), text.T("result.accuracy")}, Pen: paint.Caption}}
	for _, standing := range e.teller.State.Standings() {
		shots, hits := e.teller.State.Tally(standing.Seat)
		row := form.TableRow{Name: e.teller.Name(standing.Seat), Figures: []string{strconv.Itoa(shots), strconv.Itoa(hits), accuracy(shots, hits)}, Pen: paint.Small}
		row.Pen.Bold = standing.Rank == 1
		rows = append(rows, row)
	}
	form.Table(s, box, rows)
}

func (e *Screen) drawStandings(s *paint.Sheet, box *paint.Box) {
	room.DrawStandings(s, box, e.teller, e.session.ScoreAt(e.teller.State).Wins, paint.Small)
}
