package review

import (
	"slices"

	"flotilla/game"
	"flotilla/game/review/internal/hunter"
)

// The shapes that a player sees in the pegs, and that reasons speak of.

var steps = [...]game.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}

// isWound reports whether a cell is a hit on a ship that is surely afloat.
func (p *Position) isWound(c game.Cell) bool {
	return p.survey.Chase.At(c) > 1-rounding && p.target.At(c).Peg == game.Hit
}

// mayJoin reports whether one wounded ship may lie on all the cells.
func (p *Position) mayJoin(cells ...game.Cell) bool {
	for _, b := range p.survey.Wounded {
		if !slices.ContainsFunc(cells, func(c game.Cell) bool { return !b.Place.Covers(b.Length, c) }) {
			return true
		}
	}
	return false
}

func (p *Position) isBesideWound(c game.Cell) bool {
	return slices.ContainsFunc(steps[:], func(step game.Cell) bool { return p.isWound(c.Plus(step)) && p.mayJoin(c, c.Plus(step)) })
}

// lineAt returns the two or more wounds in a row that an open cell would continue or
// join up, or nil.
func (p *Position) lineAt(c game.Cell) []game.Cell {
	for axis := range slices.Chunk(steps[:], 2) {
		var line []game.Cell
		for _, step := range axis {
			for hit := c.Plus(step); p.isWound(hit) && p.mayJoin(c, hit); hit = hit.Plus(step) {
				line = append(line, hit)
			}
		}
		if len(line) >= 2 && p.mayJoin(c, line[0], line[1]) {
			return line
		}
	}
	return nil
}

// woundsLeadingTo lists the hits whose ship may also lie on an open cell.
func (p *Position) woundsLeadingTo(c game.Cell) (hits []game.Cell) {
	for _, b := range p.survey.Wounded {
		if !b.Place.Covers(b.Length, c) {
			continue
		}
		for hit := range b.Place.Cells(b.Length) {
			if p.isWound(hit) && !slices.Contains(hits, hit) {
				hits = append(hits, hit)
			}
		}
	}
	return hits
}

func (p *Position) pegsBeside(c game.Cell, peg game.Peg) (pegs int) {
	for _, step := range steps {
		if next := c.Plus(step); next.In(p.target.Rules().Size) && p.target.At(next).Peg == peg {
			pegs++
		}
	}
	return pegs
}

func (p *Position) onEdge(c game.Cell) bool {
	return min(c.Row, c.Col) == 0 || max(c.Row, c.Col) == p.target.Rules().Size-1
}

// sweepThrough finds a lattice through a cell that at least five misses, and three in
// four, have kept to, and that the shortest hidden ship cannot slip through.
func (p *Position) sweepThrough(c game.Cell) (lattice hunter.Lattice, found bool) {
	if len(p.survey.Hidden) == 0 {
		return lattice, false
	}
	for step := p.survey.Hidden[0].Length; step >= 2; step-- {
		for _, lattice := range hunter.LatticesAt(c, step) {
			if on, all := p.missesOn(lattice); on >= 5 && 4*on >= 3*all {
				return lattice, true
			}
		}
	}
	return lattice, false
}

func (p *Position) missesOn(lattice hunter.Lattice) (on, all int) {
	for c := range game.Cells(p.target.Rules().Size) {
		if p.target.At(c).Peg != game.Miss {
			continue
		}
		all++
		if lattice.Has(c) {
			on++
		}
	}
	return on, all
}
