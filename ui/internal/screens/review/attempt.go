package review

import (
	"flotilla/game"
	"flotilla/game/review"
	"flotilla/ui/internal/play/aim"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/words"
)

// attempt is a second try at the shot that is shown.
type attempt struct {
	sights  aim.Sights
	cell    game.Cell // NoCell until one is taken
	refusal text.Message
}

// retries reports whether shots can be tried again: under these rules each is one cell.
func (r *Screen) retries() bool {
	firing := r.log.State().Rules.Firing
	return firing == game.Single || firing == game.Salvo
}

func (r *Screen) triable() bool { return r.retries() && r.judged[r.shot()] != nil }

// aiming reports whether the odds and the ships are hidden, and a cell is awaited.
func (r *Screen) aiming() bool { return r.attempt != nil && r.attempt.cell == game.NoCell }

func (r *Screen) tryOrStop() {
	was := r.aiming()
	r.stepTo(r.at)
	if was || !r.triable() {
		return
	}
	before := r.before()
	r.attempt = &attempt{sights: aim.New(r.seat, func() game.State { return before }), cell: game.NoCell}
	for r.attempt.sights.Ocean() != r.fire().Ocean {
		r.attempt.sights.NextOcean(1)
	}
	r.host.Kit().Canvas.Unfocus() // so that Enter takes a cell
}

// Typed implements [shell.Typist].
func (r *Screen) Typed(char input.Char) {
	if r.aiming() {
		r.attempt.sights.Type(aim.Char(char))
	}
}

func (r *Screen) hover(c game.Cell) {
	if r.aiming() {
		r.attempt.sights.Hover(r.fire().Ocean, c)
	}
}

func (r *Screen) enterAttempt() {
	cells, refusal := r.attempt.sights.Enter()
	if r.attempt.refusal = refusal; refusal == nil {
		r.take(cells[0])
	}
}

func (r *Screen) take(c game.Cell) {
	switch {
	case !r.aiming():
	case r.before().Sides[r.fire().Ocean].Target.AnyUnshot(c):
		r.attempt.cell, r.attempt.refusal = c, nil
	default:
		r.attempt.refusal = text.Later("review.try.spent", "Cell", c.String())
	}
}

// attemptVerdict says how good the cell that was taken is, beside the one that was fired at.
func (r *Screen) attemptVerdict() []string {
	shot, c := r.judged[r.shot()], r.attempt.cell
	position, fired := shot.Position, r.fire().Cells[0].String()
	if !position.Costed {
		return []string{
			text.T("review.chance", "Cell", c.String(), "Chance", text.Percent(position.Odds.At(c))), words.Hint(position.Hint),
		}
	}
	cost, comparison := position.Cost(c), "review.try.same"
	switch {
	case cost <= shot.Cost-review.Fine:
		comparison = "review.try.better"
	case cost >= shot.Cost+review.Fine:
		comparison = "review.try.worse"
	}
	return []string{
		text.T("review.cost", "Cell", c.String(), "Cost", words.Cost(cost)), words.Fault(position.Reason(c)), text.T(comparison, "Cell", fired),
	}
}
