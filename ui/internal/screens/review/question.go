package review

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"flotilla/game"
	"flotilla/game/review"
	"flotilla/ui/internal/play/aim"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/heat"
	"flotilla/ui/internal/play/panels"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const splashTime = 500 * time.Millisecond

// question asks for a better shot than one of the worst. The hidden ships stay hidden
// even after the answer, since they would give the next question away.
type question struct {
	number  int // among the worst
	sights  aim.Sights
	refusal text.Message

	answered bool
	cells    []game.Cell // that the player took; nil if the answer was asked for
	after    game.State  // the match, had those been fired at
	splash   motion.Tween
}

// ask puts the question about one of the worst shots. After the last, it shows the whole match.
func (r *Screen) ask(number int) {
	worst := r.hunt().summary.Worst()
	if number == len(worst) {
		r.showAll()
		return
	}
	r.stepToShot(worst[number].Number)
	aimed := r.before()
	if aimed.Rules.Firing == game.Volley { // only one of its cells is chosen again
		aimed.Rules.Firing = game.Single
	}
	aimed.Engaged = r.fire().Ocean
	r.question = &question{number: number, sights: aim.New(r.seat, func() game.State { return aimed }), after: r.before()}
	r.host.Kit().Canvas.Unfocus() // so that Enter takes a cell
}

// showAll leaves the questions for the seat's best shot, if there was one.
func (r *Screen) showAll() {
	if sum := r.hunt().summary; sum != nil && sum.Best != nil {
		r.stepToShot(sum.Best.Number)
	} else {
		r.stepTo(0)
	}
}

// askable reports whether the seat is a person's, with a mistake to ask about.
func (r *Screen) askable() bool {
	sum := r.hunt().summary
	return sum != nil && len(sum.Mistakes) > 0 && r.log.State().Sides[r.seat].Level == ""
}

// aiming reports whether the odds are hidden, and a cell is awaited.
func (r *Screen) aiming() bool { return r.question != nil && !r.question.answered }

// goOn is the main button: it starts the questions, gives one up, or puts the next.
func (r *Screen) goOn() {
	switch q := r.question; {
	case q == nil:
		r.ask(0)
	case q.answered:
		r.ask(q.number + 1)
	default:
		q.answered, q.refusal = true, nil
	}
}

// Typed implements [shell.Typist].
func (r *Screen) Typed(char input.Char) {
	if r.aiming() {
		r.question.sights.Type(aim.Char(char))
		r.host.Kit().Canvas.Unfocus()
	}
}

func (r *Screen) click(c game.Cell) {
	if r.aiming() && r.question.sights.Point(r.fire().Ocean, c) {
		r.take()
	}
}

// wrong is the cell or the triple that is to be bettered, and kept the rest of its volley.
func (r *Screen) wrong() (wrong, kept []game.Cell) {
	wrong = r.judged[r.shot()].Wrong
	if r.log.State().Rules.Firing == game.Volley {
		wrong = wrong[:1]
	}
	return wrong, slices.DeleteFunc(slices.Clone(r.fire().Cells), func(c game.Cell) bool { return slices.Contains(wrong, c) })
}

// take fires at what the sights are on, and has the real fleet answer.
func (r *Screen) take() {
	q, fire := r.question, r.fire()
	cells, refusal := q.sights.Enter()
	if q.refusal = refusal; refusal != nil {
		return
	}
	_, kept := r.wrong()
	if fire.Cells = slices.Concat(cells, kept); q.after.Check(fire) != nil {
		q.refusal = text.Later("review.ask.spent", "Cell", words.Cells(cells))
		return
	}
	q.answered, q.cells = true, cells
	if fleet := r.log.State().Sides[fire.Ocean].Fleet; fleet != nil { // one that was never revealed cannot answer
		called, _ := q.after.Apply(fire) // it has been checked
		q.after, _ = called.Apply(game.View{State: called, Seat: fire.Ocean, Fleet: fleet}.Answer())
	}
	if shot, fired := r.attempt(); fired {
		outcome, _ := words.OutcomeOf(shot)
		r.host.Cue([...]sound.Effect{words.Miss: sound.Splash, words.Hit: sound.Hit, words.Sunk: sound.Sinking}[outcome])
		r.host.Clock().Run(&q.splash, splashTime, nil)
	}
}

// attempt is the shot that the player took, without the rest of its volley, and its answer.
func (r *Screen) attempt() (shot game.Shot, fired bool) {
	q := r.question
	if len(q.after.Shots) == r.shot() {
		return shot, false
	}
	if shot = q.after.Shots[r.shot()]; len(q.cells) == 1 {
		shot = words.CellOf(shot, 0)
	}
	shot.Answer.Replies = slices.Clone(shot.Answer.Replies)
	for i, c := range shot.Fire.Cells { // a triple may cover an old hit, which is no news
		shot.Answer.Replies[i].Hit = shot.Answer.Replies[i].Hit && r.before().Sides[shot.Fire.Ocean].Target.AnyUnshot(c)
	}
	return shot, true
}

// questionScene is the ocean as the shooter knew it, and after the answer its odds.
func (r *Screen) questionScene() board.Scene {
	q, ocean := r.question, r.fire().Ocean
	chart := playback.NewChart(q.after, ocean, playback.Viewer{Seat: r.seat})
	wrong, kept := r.wrong()
	scene := board.Scene{Size: q.after.Rules.Size, Hulls: chart.Hulls, Pegs: chart.Pegs, Last: wrong}
	if !q.answered {
		scene.Called, scene.Aim = kept, &board.Aim{Cells: q.sights.Cells(), Dim: !q.sights.Taken()}
		return scene
	}
	position := r.judged[r.shot()].Position
	scene.Best, scene.Heat = position.Hint.Cells, heat.Review(r.before().Sides[ocean].Target, position, slices.Concat(wrong, q.cells)...)
	if shot, _ := r.attempt(); q.splash.Running() {
		for i, c := range shot.Fire.Cells {
			scene.Bursts = append(scene.Bursts, board.Burst{Cell: c, Hit: shot.Answer.Replies[i].Hit, T: q.splash.Progress()})
		}
	}
	return scene
}

// drawQuestion fills the column beside the board.
func (r *Screen) drawQuestion(s *paint.Sheet, column paint.Box) {
	q, questions := r.question, len(r.hunt().summary.Worst())
	buttons := []*control.Button{r.all, r.main}
	switch r.main.Style = control.Main; {
	case !q.answered:
		r.main.Saying("review.ask.show").Style = control.Plain
	case q.number+1 < questions:
		r.main.Label = text.T("review.ask.next", "Number", strconv.Itoa(q.number+2), "All", strconv.Itoa(questions))
	default:
		buttons = []*control.Button{r.main.Saying("review.all")}
	}
	row := form.Bottom(&column, form.Row)
	r.panels.Flow(s, column, func(s *paint.Sheet, box *paint.Box) {
		form.Panel(s, box, r.drawAsking)
		box.CutTop(form.Tight)
		if q.answered {
			form.Panel(s, box, r.drawAnswer)
			return
		}
		const fleetHeight = 200
		ocean := r.fire().Ocean
		panels.DrawFleets(s, form.Frame(s, box.CutTop(fleetHeight)), q.after.Rules, panels.Fleet{
			Heading: words.Ocean(q.after, ocean), Afloat: q.after.Sides[ocean].Target.Afloat(),
			Ships: r.charts.Of(q.after, ocean, playback.Viewer{Seat: r.seat}).Ships,
		})
	})
	form.Buttons(s, row, buttons...)
}

// drawAsking has the question, and once it is answered what was wrong with the shot.
func (r *Screen) drawAsking(s *paint.Sheet, box *paint.Box) {
	shot, q := r.judged[r.shot()], r.question
	wrong, _ := r.wrong()
	caption := text.T("review.ask.count", "Number", strconv.Itoa(q.number+1), "All", strconv.Itoa(len(r.hunt().summary.Worst())))
	if r.seat != r.you {
		caption += " · " + r.teller().Name(r.seat)
	}
	s.Paragraph(box, caption, paint.Caption)
	s.Paragraph(box, text.T(r.forVolley("review.ask.fired.volley", "review.ask.fired"), "Shot", strconv.Itoa(r.at+1), "Cell", words.Cells(wrong)), paint.Heading)
	switch {
	case !q.answered:
		s.Paragraph(box, text.Either(len(wrong) > 1, "review.ask.triple", "review.ask"), paint.Body)
	case shot.Reason.Fault == review.NoShip, shot.Reason.Fault == review.NoNewHit:
		s.Paragraph(box, words.Fault(shot.Reason), paint.Body)
	default:
		s.Paragraph(box, words.Chance(shot.Position, wrong)+" "+words.Fault(shot.Reason), paint.Body)
	}
}

// drawAnswer says how good the player's choice was, whatever its peg, and what was best.
func (r *Screen) drawAnswer(s *paint.Sheet, box *paint.Box) {
	shot, cells := r.judged[r.shot()], r.question.cells
	if cells != nil {
		id, colour := "review.ask.no-better", paint.Rose
		if shot.Position.IsExpert(cells...) {
			id, colour = "review.ask.expert", paint.Green
		} else if shot.Improves(cells...) {
			id, colour = "review.ask.better", paint.Brass
		}
		s.Paragraph(box, text.T(id, "Cell", words.Cells(cells)), paint.Heading.In(colour))
		said := words.Chance(shot.Position, cells)
		if attempt, fired := r.attempt(); fired {
			outcome, _ := words.OutcomeOf(attempt)
			said += " " + text.Either(outcome == words.Miss, "review.ask.missed", "review.ask.hit")
		}
		s.Paragraph(box, strings.TrimSpace(said), paint.Body)
		box.CutTop(form.Tight)
	}
	s.Paragraph(box, words.Hint(shot.Position), paint.Body)
	if !shot.Position.Odds.Exact {
		s.Paragraph(box, text.T("odds.estimate"), paint.Aside)
	}
}
