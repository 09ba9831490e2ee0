package result

import (
	"context"
	"image/color"
	"math"
	"strconv"

	"flotilla/game"
	"flotilla/game/review"
	"flotilla/ui/internal/play/badge"
	"flotilla/ui/internal/play/room"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// marks is what the review makes of the player's shots, and of the Admiral's.
type marks struct {
	stop    func()       // nil until they are asked for
	verdict game.Verdict // as it then stood: a fleet may be revealed later
	judged  bool         // the rest has come in
	summary review.Summary
	par     float64 // of the fleet that was sunk or is the day's; otherwise 0
	habit   words.Habit
}

// mark has them worked out. That takes every core, so it waits for the entrance to end.
func (e *Screen) mark() {
	state, you, habits := e.teller.State, e.teller.You, *e.session.Match().Habits()
	verdict, _ := state.Verdict()
	if e.entrance.Running() || len(state.Sides) > 2 || you == game.NoSeat || e.marks.stop != nil && e.marks.verdict == verdict {
		return
	}
	if e.marks.stop != nil {
		e.marks.stop()
	}
	e.marks = marks{verdict: verdict}
	e.marks.stop = e.host.Task(func(ctx context.Context, post func(func())) {
		habit := words.NoHabit
		if habits.Helped(state, you) {
			if habit = words.SamePlaces; habits.Remembers(state.Rules, state.Sides[you].Fleet) {
				habit = words.SameFleet
			}
		}
		par := e.history.Par(ctx, state, you)
		if summary, err := review.SumUp(ctx, state, you); err == nil {
			post(func() { e.marks.judged, e.marks.summary, e.marks.par, e.marks.habit = true, summary, par, habit })
		}
	})
}

// summed reports whether the player's hunt has a sum. One that was cut short has none.
func (e *Screen) summed() bool { return review.Sank(e.teller.State, e.teller.You) != nil }

// figures returns the player's terms, and what to say while none of them is picked.
func (e *Screen) figures() (terms []words.Term, usual string) {
	state, hunt := e.teller.State, e.marks.summary
	if e.summed() {
		sum := hunt.Sum(e.marks.par)
		all := words.Sum(sum, e.hunting())
		if best := e.feats.Best; best > 0 && !e.feats.NewBest {
			all[3].About += " " + text.T("result.best", "Shots", strconv.Itoa(best))
		}
		if max(sum.Luck, -sum.Luck) > sum.Mistakes {
			return all[:], all[2].About
		}
		return all[:], all[1].About
	}
	ships := len(state.Rules.Ships)
	sunk := strconv.Itoa(ships - state.Sides[1-e.teller.You].Target.Afloat())
	lost := int(math.Round(hunt.Lost))
	about := words.Mistakes(lost).About
	if !review.Offers(state.Rules).Costs {
		lost, about = hunt.Wasted, text.T("result.wasted.about")
	}
	return []words.Term{
		{Number: sunk + " / " + strconv.Itoa(ships), Name: text.T("result.ships"), About: text.T("result.ships.about")},
		{Number: strconv.Itoa(state.ShotsBy(e.teller.You)), Name: text.T("sum.shots"), About: text.T("result.shots.about")},
		{Number: strconv.Itoa(lost), Name: text.T("result.lost"), About: about},
	}, words.Encouragement(hunt)
}

// newTerm makes the button under a term, by which it is pointed at or focused.
func (e *Screen) newTerm(i int) *control.Button {
	term := e.host.Kit().Button(control.Link, func() {})
	term.OnHover = func(over bool) {
		if over {
			e.pointed = i
		} else if e.pointed == i {
			e.pointed = noTerm
		}
	}
	return term
}

const noTerm = -1

// drawFigures has the terms side by side, over the sentence of the one that is picked.
func (e *Screen) drawFigures(s *paint.Sheet, box *paint.Box) {
	terms, said := e.figures()
	colours := []color.NRGBA{paint.Ink, paint.Ink, paint.Ink}
	if e.summed() {
		colours = []color.NRGBA{paint.Ink, paint.Rose, paint.Rose, paint.Brass}
		if e.marks.summary.Sum(e.marks.par).Luck <= 0 {
			colours[2] = paint.Green
		}
	}
	namePen, pen := paint.Aside.Centred(), paint.Small.Centred()
	height, names := s.Height(said, box.W, pen), float32(0) // the tallest, so that nothing moves under the pointer
	for i, term := range terms {
		height, names = max(height, s.Height(term.About, box.W, pen)), max(names, s.Height(term.Name, box.W/float32(len(terms)), namePen))
		if i == e.pointed || e.pointed == noTerm && e.host.Kit().Canvas.Focused() == e.terms[i] {
			said = term.About
		}
	}
	for i, column := range box.CutTop(s.Line(paint.Title)+names+form.Tiny).Columns(len(terms), 0) {
		term := terms[i]
		if !e.marks.judged {
			term.Number, said = "…", text.T("review.working")
		}
		e.terms[i].Face = func(s *paint.Sheet, box paint.Box) {
			s.Text(box.CutTop(s.Line(paint.Title)), term.Number, paint.Title.Centred().In(colours[i]))
			s.Paragraph(&box, term.Name, namePen)
		}
		s.Put(e.terms[i], column)
		if e.summed() && i == len(terms)-1 {
			s.Text(paint.Box{X: column.X - form.Gap, Y: column.Y, W: 2 * form.Gap, H: s.Line(paint.Title)}, "=", paint.Heading.Centred().In(paint.Quiet))
		}
	}
	box.CutTop(form.Tiny)
	s.Label(box.CutTop(height), said, pen)
}

// drawRemark has the officer's badge beside the one line that the officer says.
func (e *Screen) drawRemark(s *paint.Sheet, box *paint.Box) {
	said := "…"
	if e.marks.judged || e.session.Match().Habits().Matches == 0 {
		said = text.T("remark.quoted", "Words", e.teller.Remark(e.marks.habit))
	}
	row := box.CutTop(max(form.LowRow, s.Height(said, box.W-form.LowRow-form.Gap, paint.Small)))
	s.Picture(paint.Around(row.CutLeft(form.LowRow).Middle(), form.LowRow, form.LowRow), badge.Of(e.rival(), paint.Brass), 1)
	row.CutLeft(form.Gap)
	s.Label(row, said, paint.Small)
}

// drawTally has a row of figures for each seat, best first.
func (e *Screen) drawTally(s *paint.Sheet, box *paint.Box) {
	rows := []form.TableRow{{Figures: []string{text.T("battle.shots"), text.T("result.hits"), text.T("result.accuracy")}, Pen: paint.Caption}}
	for _, standing := range e.teller.State.Standings() {
		shots, hits := e.teller.State.Tally(standing.Seat)
		accuracy := text.Percent(float64(hits) / float64(max(shots, 1)))
		row := form.TableRow{Name: e.teller.Name(standing.Seat), Figures: []string{strconv.Itoa(e.teller.State.ShotsBy(standing.Seat)), strconv.Itoa(hits), accuracy}, Pen: paint.Small}
		row.Pen.Bold = standing.Rank == 1
		rows = append(rows, row)
	}
	form.Table(s, box, rows)
}

func (e *Screen) drawStandings(s *paint.Sheet, box *paint.Box) {
	room.DrawStandings(s, box, e.teller, e.session.ScoreAt(e.teller.State).Wins, paint.Small)
}
