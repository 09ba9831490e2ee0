package review

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"flotilla/game"
	"flotilla/game/ai"
)

// rounding is the least difference between two chances that counts as one.
const rounding = 1e-9

// Promise is the hits to expect of a shot on cells that are still open. For one cell it
// is that cell's chance.
func (p *Position) Promise(cells ...game.Cell) (hits float64) {
	for _, c := range cells {
		if p.isOpen(c) {
			hits += p.Odds.At(c)
		}
	}
	return hits
}

// Likeliest lists the open cells, the likeliest first.
func (p *Position) Likeliest() []game.Cell {
	open := slices.DeleteFunc(slices.Collect(game.Cells(p.target.Rules().Size)), func(c game.Cell) bool { return !p.isOpen(c) })
	slices.SortStableFunc(open, func(c, d game.Cell) int { return cmp.Compare(p.Odds.At(d), p.Odds.At(c)) })
	return open
}

// advise picks a shot where there are no costs: the likeliest, except for a volley.
func (p *Position) advise(state game.State, ocean game.Seat) []game.Cell {
	n, cells := state.CellsToCall(ocean), p.Likeliest()
	switch {
	case state.Rules.Firing == game.Triple:
		best := slices.MaxFunc(p.target.Triples(), func(a, b [3]game.Cell) int { return cmp.Compare(p.Promise(a[:]...), p.Promise(b[:]...)) })
		return best[:]
	case n > 1:
		// The likeliest cells touch, and so would all look for the same ship. The Captain
		// spreads them, but counts roughly: so sure hits come first, and sure misses last.
		called := slices.DeleteFunc(captainsVolley(state, ocean), p.isEmpty)
		rank := func(c game.Cell) int {
			if p.Odds.At(c) > 1-rounding {
				return 0
			} else if slices.Contains(called, c) {
				return 1
			}
			return 2
		}
		slices.SortStableFunc(cells, func(c, d game.Cell) int { return rank(c) - rank(d) })
	}
	return cells[:min(n, len(cells))]
}

// captainsVolley is the same for the same answers. The Captain is given no fleet.
func captainsVolley(state game.State, ocean game.Seat) []game.Cell {
	captain, _ := ai.New(ai.Hard, rand.New(rand.NewPCG(0, 0))) // the level is known
	state.Engaged = ocean
	return captain.Fire(game.View{State: state, Seat: (ocean + 1) % game.Seat(state.Rules.Seats), Fleet: game.Fleet{{}}}).Cells
}

// wasted returns the cells of a shot on which no ship could lie, if a better shot was to
// be had. A triple is wasted only as a whole, since its cells cannot be chosen apart.
func (p *Position) wasted(cells []game.Cell) []game.Cell {
	empty := slices.DeleteFunc(slices.Clone(cells), func(c game.Cell) bool { return p.isOpen(c) && !p.isEmpty(c) })
	passedOver := slices.ContainsFunc(p.Likeliest(), func(c game.Cell) bool { return p.Odds.At(c) > 0 && !slices.Contains(cells, c) })
	if len(empty) == 0 || !passedOver || p.target.Rules().Firing == game.Triple && len(empty) < len(cells) {
		return nil
	}
	return empty
}

// IsExpert reports whether an expert might have chosen a shot, or one cell of a volley.
func (p *Position) IsExpert(cells ...game.Cell) bool {
	const nearly = 0.95
	if p.Costed {
		return p.Cost(cells[0]) < Fine
	}
	promise := p.Promise(cells...)
	return promise > 0 && p.wasted(cells) == nil &&
		(promise >= nearly*p.Promise(p.Hint.Cells...) || len(cells) == 1 && slices.Contains(p.Hint.Cells, cells[0]))
}
