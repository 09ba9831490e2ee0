package review

import "flotilla/game"

// Merit is what speaks for the best shot.
type Merit int

// The merits. Each is true of the position as its comment words it.
const (
	// Likeliest has as high a chance as any cell.
	Likeliest Merit = iota
	// ContinuesLine is next to two hits in a row on a ship afloat, or between two.
	ContinuesLine
	// BesideHit is next to a hit on a ship afloat.
	BesideHit
	// NearHit is not next to one, but may hit a wounded ship, and if it misses it still
	// helps the search for the others.
	NearHit
	// OnLattice keeps to every Step-th diagonal, as the misses so far mostly have. The
	// shortest ship still to find cannot slip between them.
	OnLattice
	// BestSearch is not the likeliest, but does most to shorten the whole hunt.
	BestSearch
)

// Hint is the best shot of a position. Where there are costs, it costs nothing.
// Elsewhere it is the likeliest, or in a volley the Captain's choice.
type Hint struct {
	Cells []game.Cell // one, except in a volley or a triple
	Merit Merit
	Step  int // for OnLattice
	// Likelier is the likeliest cell if its chance reads higher than the hint's, which
	// then needs saying. Otherwise it is NoCell.
	Likelier game.Cell
}

func (p *Position) explainBest(c game.Cell) Hint {
	h := Hint{Cells: []game.Cell{c}, Likelier: game.NoCell}
	if top := p.Odds.Likeliest(); p.isLikelier(top, c) {
		h.Likelier = top
	}
	switch lattice, onLattice := p.sweepThrough(c); {
	case p.lineAt(c) != nil:
		h.Merit = ContinuesLine
	case p.isBesideWound(c):
		h.Merit = BesideHit
	case p.survey.Chase.At(c) > p.survey.Chance(c)/2 && p.survey.Search.At(c) > 0:
		h.Merit = NearHit
	case p.Odds.At(c) >= p.Odds.At(p.Odds.Likeliest())-rounding:
		h.Merit = Likeliest
	case onLattice:
		h.Merit, h.Step = OnLattice, lattice.Step
	default:
		h.Merit = BestSearch
	}
	return h
}
