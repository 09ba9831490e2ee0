package review

import (
	"cmp"
	"slices"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/review/internal/hunter"
	"flotilla/game/review/internal/model"
)

// Costs, in shots.
const (
	// Dear is the least cost of a real mistake.
	Dear = 0.3
	// Fine is the cost below which a shot is about as good as any.
	Fine = 0.1
	// free is a cost too small for the estimate to tell from none.
	free = 0.02
)

// Position is one ocean before a shot. It never changes, and its methods are quick.
type Position struct {
	Odds ai.Odds // an estimate unless Odds.Exact
	Hint Hint
	// Costed is false under rules that offer no costs, and where no fleet fits a
	// liar's answers. Every cost is then 0.
	Costed bool

	target game.Target
	survey *hunter.Survey // nil unless Costed
	costs  hunter.Grid
	blind  float64 // what a cell picked blindly loses: in shots, or without costs in chance
}

// Look judges an ocean for the seat on turn, in a match that is in its battle. It
// may take a tenth of a second, so it does not belong on the window's goroutine.
func Look(state game.State, ocean game.Seat) *Position {
	target := state.Sides[ocean].Target
	p := &Position{Odds: ai.OddsOf(target, ai.Quick), target: target}
	if Offers(state.Rules).Costs && p.Odds.Likeliest() != game.NoCell {
		p.estimate()
	}
	if !p.Costed {
		p.Hint = Hint{Cells: p.advise(state, ocean), Likelier: game.NoCell}
		open := p.Likeliest()
		p.blind = p.Promise(p.Hint.Cells...)/float64(len(p.Hint.Cells)) - p.Promise(open...)/float64(len(open))
		return p
	}
	p.Hint = p.explainBest(p.best())
	return p
}

func (p *Position) estimate() {
	survey := hunter.Read(p.target)
	if survey.Top == game.NoCell {
		return
	}
	p.Costed, p.survey = true, survey
	p.costs, p.blind = costsOf(survey)
}

// costsOf estimates the cost of every open cell, and their mean.
func costsOf(s *hunter.Survey) (costs hunter.Grid, mean float64) {
	scales := model.ScalesOf(s)
	for _, c := range s.Open {
		costs[c.Row][c.Col] = model.Fitted().Cost(scales, c)
		mean += costs.At(c) / float64(len(s.Open))
	}
	return costs, mean
}

// best is the hunter's cell. Where it costs nothing to stay with a wounded ship, that
// is the better advice: it is plainer, and a ship that is sunk fires no salvo.
func (p *Position) best() game.Cell {
	s := p.survey
	possible := slices.DeleteFunc(slices.Clone(s.Open), func(c game.Cell) bool { return p.Odds.At(c) == 0 })
	likeliest := s.Chase.At(highest(possible, &s.Chase))
	plain := slices.DeleteFunc(slices.Clone(possible), func(c game.Cell) bool {
		return s.Chase.At(c) < likeliest-rounding || p.Cost(c) >= free || !p.isBesideWound(c)
	})
	if len(plain) > 0 {
		return highest(plain, &s.Worth)
	}
	return highest(possible, &s.Worth)
}

// highest returns the first of the cells with the highest number.
func highest(cells []game.Cell, by *hunter.Grid) game.Cell {
	return slices.MaxFunc(cells, func(a, b game.Cell) int { return cmp.Compare(by.At(a), by.At(b)) })
}

// Cost returns the shots that firing at a cell adds to the whole hunt, from 0 to 1.
// It is exactly 1 where no ship can lie, and on a cell that is not open.
func (p *Position) Cost(c game.Cell) float64 {
	switch {
	case !p.Costed:
		return 0
	case !p.isOpen(c) || p.Odds.Exact && p.Odds.At(c) == 0:
		return 1
	case slices.Contains(p.Hint.Cells, c):
		return 0
	}
	// The estimate rests on a rougher count than the odds. Only a miss can cost.
	return min(p.costs.At(c), 1-p.Odds.At(c))
}

func (p *Position) isOpen(c game.Cell) bool {
	return c.In(p.target.Rules().Size) && p.target.At(c).Peg == game.Unshot
}
