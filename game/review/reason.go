package review

import (
	"math"
	"slices"

	"flotilla/game"
)

// Fault is what was wrong with a shot, if anything.
type Fault int

// The faults. Each is true of the position as its comment words it.
const (
	// Unjudged is a cell that is not open, and every cell of a position without costs.
	Unjudged Fault = iota
	// AsGood costs less than [Fine].
	AsGood
	// NoShip is a cell where no ship afloat could lie.
	NoShip
	// NoNewHit is a triple, each of whose cells was that or had been shot already.
	NoNewHit
	// LeftLine was beside a line of hits that the better, likelier cell continues.
	LeftLine
	// LessRoom was near a wounded ship, which was likelier to lie on the better cell.
	LessRoom
	// OffLattice left every Step-th diagonal, which the misses so far had mostly kept
	// to and the search should still. With a Step of 2 that is a checkerboard.
	OffLattice
	// BesideMisses was next to a miss, and the better cell was likelier.
	BesideMisses
	// OnEdge was on the border, and the better cell was likelier.
	OnEdge
	// LessLikely had less chance than the better cell.
	LessLikely
	// SlowerSearch was about as likely to hit as the better cell, or likelier, but a
	// miss there does less for the rest of the hunt.
	SlowerSearch
)

// Reason is why a cell cost what it did. The better cell is the position's hint.
type Reason struct {
	Fault Fault
	Step  int // for OffLattice
}

// isLikelier reports whether one cell's chance is above another's, as the board shows them.
func (p *Position) isLikelier(c, than game.Cell) bool {
	return math.Round(100*p.Odds.At(c)) > math.Round(100*p.Odds.At(than))
}

// Reason explains the cost of a cell.
func (p *Position) Reason(c game.Cell) (r Reason) {
	if !p.Costed || !p.isOpen(c) {
		return r
	}
	better := p.Hint.Cells[0]
	likelier := p.isLikelier(better, c)
	// A shot away from a wounded ship is at fault as a search, and not for leaving the
	// ship. So it is held against the cell where the search was best served.
	searching := p.survey.Chase.At(c) < p.survey.Chance(c)/2
	rival := highest(p.survey.Open, &p.survey.Search)
	thin := likelier && searching && p.isLikelier(rival, c)
	switch lattice, swept := p.sweepThrough(rival); {
	case p.Cost(c) < Fine:
		r.Fault = AsGood
	case p.isEmpty(c):
		r.Fault = NoShip
	case likelier && p.leavesLine(c, better):
		r.Fault = LeftLine
	case likelier && !searching && p.sharesWounded(c, better):
		r.Fault = LessRoom
	case searching && swept && !lattice.Has(c):
		r.Fault, r.Step = OffLattice, lattice.Step
	case thin && p.pegsBeside(c, game.Miss) > max(p.pegsBeside(rival, game.Miss), p.pegsBeside(better, game.Miss)):
		r.Fault = BesideMisses
	case thin && p.onEdge(c) && !p.onEdge(rival) && !p.onEdge(better):
		r.Fault = OnEdge
	case likelier:
		r.Fault = LessLikely
	default:
		r.Fault = SlowerSearch
	}
	return r
}

// isEmpty reports whether it is proved that no ship lies on an open cell. A sample
// proves nothing, so each ship is then asked alone.
func (p *Position) isEmpty(c game.Cell) bool {
	if p.Odds.Exact || p.Odds.At(c) > 0 {
		return p.Odds.At(c) == 0
	}
	for ship, s := range p.target.Rules().Ships {
		if slices.ContainsFunc(p.target.Places(ship), func(place game.Place) bool { return place.Covers(s.Length, c) }) {
			return false
		}
	}
	return true
}

// leavesLine reports whether a cell lies beside a line of hits that the better cell
// continues, and does not continue one itself.
func (p *Position) leavesLine(c, better game.Cell) bool {
	return p.lineAt(c) == nil && slices.ContainsFunc(p.lineAt(better), func(hit game.Cell) bool {
		return slices.Contains(steps[:], hit.Minus(c))
	})
}

// sharesWounded reports whether two cells compete for one wounded ship: some hit lies
// on a berth with each, and the better cell is likelier to hold such a ship.
func (p *Position) sharesWounded(c, better game.Cell) bool {
	hits := p.woundsLeadingTo(better)
	return p.survey.Chase.At(better) > p.survey.Chase.At(c) &&
		slices.ContainsFunc(p.woundsLeadingTo(c), func(hit game.Cell) bool { return slices.Contains(hits, hit) })
}
