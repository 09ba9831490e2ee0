package admiral

import (
	"flotilla/game"
	"flotilla/game/ai/internal/census"
	"flotilla/game/internal/bitboard"
)

// hunt rates each cell, from 0 to 1, as a shot at the ships that are not hit yet.
func (p *Plan) hunt() (worths census.Heat) {
	ships, shortest := 0.0, 0.0
	for _, g := range p.belief.Hidden {
		ships += g.Chance
		if g.Length() == p.stance.shortest {
			shortest += g.Chance
		}
	}
	for rest := p.belief.Hidden; len(rest) > 0; {
		var q hiddenShips
		rest = q.gather(rest)
		own := q.rate(p)
		if p.stance.Guard != (Guard{}) {
			p.stance.adjust(&own, &q, p, ships, shortest)
		}
		for cell := range p.open.All() {
			worths[cell] += own[cell]
		}
	}
	best := 0.0
	for cell := range p.open.All() {
		best = max(best, worths[cell])
	}
	for cell := range p.open.All() {
		if worths[cell] > 0 {
			worths[cell] *= min(ships, 1) / best
		}
	}
	return worths
}

// hiddenShips is the hidden ships of one length.
type hiddenShips struct {
	length   int
	guesses  []census.Guess
	ships    float64     // how many to expect
	heat     census.Heat // the chance that one lies on the cell
	spotHeat census.Heat // the same, times the heat of all that ship's cells
	hottest  float64
}

// gather takes the guesses of one length off the front of a list.
func (q *hiddenShips) gather(hidden []census.Guess) (rest []census.Guess) {
	q.length = hidden[0].Length()
	n := 0
	for ; n < len(hidden) && hidden[n].Length() == q.length; n++ {
		q.heat.Add(hidden[n].Spot, hidden[n].Chance)
		q.ships += hidden[n].Chance
	}
	q.guesses = hidden[:n]
	for _, g := range q.guesses {
		q.spotHeat.Add(g.Spot, g.Chance*q.heat.Sum(g.Spot))
	}
	for _, heat := range &q.heat {
		if heat > q.hottest {
			q.hottest = heat
		}
	}
	return hidden[n:]
}

// rate returns what each cell is worth against these ships. Heat counts beside the
// ships' own hottest cell, so a small ship has as much say as a large one that is
// likelier to be hit: the match lasts until the last is found.
func (q *hiddenShips) rate(p *Plan) (worths census.Heat) {
	lattices := q.lattices(p.open, p.stance)
	sweeping := p.tactics[min(max(LatticeOfTwo+q.length-2, LatticeOfTwo), LatticeOfMore)] + p.stance.of(Sweeping, q.length)
	loneliness := p.tactics[Loneliness] + p.stance.of(Spreading, q.length)
	for cell := range p.open.All() {
		heat, bonus := q.heat[cell], 0.0
		if heat > 0 && q.length > 1 {
			falling, rising := diagonals(cell, q.length)
			others := (q.spotHeat[cell]/heat - heat) / float64(q.length-1)
			bonus = sweeping*(lattices[0][falling]+lattices[1][rising]) + loneliness*(1-others/q.hottest)
		}
		worths[cell] = min(q.ships, 1) * heat / q.hottest * (1 + bonus)
	}
	return worths
}

// diagonals returns the two lattices that a cell is on. A lattice is every n-th
// diagonal, which a ship of n cells crosses exactly once.
func diagonals(cell, n int) (falling, rising uint8) {
	c := census.CellAt(cell)
	return uint8(c.Row-c.Col+n*game.MaxSize) % uint8(n), uint8(c.Row+c.Col) % uint8(n)
}

// lattices shares a total of 1 among the ships' lattices. All hold the same heat,
// so the quickest to sweep is the one that holds it in the fewest cells.
func (q *hiddenShips) lattices(open bitboard.Set, s *stance) (shares [2][game.MaxLength]float64) {
	for cell := range open.All() {
		falling, rising := diagonals(cell, q.length)
		density := q.heat[cell] / q.ships * q.heat[cell] / q.hottest
		shares[0][falling] += density
		shares[1][rising] += density
	}
	if q.length == 2 { // both kinds of diagonal make the same checkerboard
		shares[0][s.colour] *= 1 + s.Guard[Colour]
		shares[1][s.colour] *= 1 + s.Guard[Colour]
	}
	total := 0.0
	for d := range shares {
		for i := range q.length {
			for range 4 { // to the 16th power, so that a small lead decides
				shares[d][i] *= shares[d][i]
			}
			total += shares[d][i]
		}
	}
	for d := range shares {
		for i := range q.length {
			shares[d][i] /= total
		}
	}
	return shares
}
