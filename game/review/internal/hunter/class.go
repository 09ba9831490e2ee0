package hunter

import (
	"flotilla/game"
	"flotilla/game/ai"
)

// Lattice is every Step-th diagonal. A ship of Step cells crosses it exactly once.
type Lattice struct {
	Step   int
	Rising bool
	Offset int
}

// LatticesAt returns the falling and the rising lattice that a cell is on.
func LatticesAt(c game.Cell, step int) [2]Lattice {
	falling, rising := uint8(c.Row-c.Col+step*game.MaxSize), uint8(c.Row+c.Col)
	return [2]Lattice{{step, false, int(falling % uint8(step))}, {step, true, int(rising % uint8(step))}}
}

// Has reports whether a cell is on the lattice.
func (l Lattice) Has(c game.Cell) bool {
	on := LatticesAt(c, l.Step)
	return l == on[0] || l == on[1]
}

func (l Lattice) index() int {
	if l.Rising {
		return l.Step + l.Offset
	}
	return l.Offset
}

// Class is the ships of one length that have not been hit.
type Class struct {
	Length  int
	Ships   float64 // how many to expect
	Heat    Grid    // the chance that one lies on the cell
	Hottest float64
	Sweep   float64 // about the shots that it takes to find one, on the quickest lattice

	company Grid                        // the heat of the berths on the cell, weighted by their chances
	favour  [2 * game.MaxLength]float64 // by lattice; they add up to 1
}

func (q *Class) add(b *ai.Berth) {
	q.Ships += b.Chance
	q.Heat.spread(b, b.Chance)
}

// addCompany needs the heat of all the berths.
func (q *Class) addCompany(b *ai.Berth) {
	q.company.spread(b, float64(b.Chance*q.Heat.gather(b)))
}

// weighLattices favours the lattices that are quickest to sweep. Each is as sure as
// any other to find the ship, so those are the ones with their heat in few cells.
func (q *Class) weighLattices(open []game.Cell) {
	densest := 0.0
	for _, c := range open {
		heat := q.Heat[c.Row][c.Col]
		q.Hottest = max(q.Hottest, heat)
		share := heat / q.Ships
		for _, l := range LatticesAt(c, q.Length) {
			q.favour[l.index()] += float64(share * share)
			densest = max(densest, q.favour[l.index()])
		}
	}
	q.Sweep = (1 + densest) / (2 * densest)

	total := 0.0
	for i, density := range q.favour {
		favour := density / densest
		for range 4 { // to the 16th power, so that a small lead decides
			favour = float64(favour * favour)
		}
		q.favour[i] = favour
		total += favour
	}
	for i := range q.favour {
		q.favour[i] /= total
	}
}

// Warmth is a cell's heat beside the hottest cell's.
func (q *Class) Warmth(c game.Cell) float64 { return q.Heat[c.Row][c.Col] / q.Hottest }

// Favour is how much of the favour goes to a cell's two lattices, from 0 to 1.
func (q *Class) Favour(c game.Cell) float64 {
	if q.Length == 1 {
		return 0
	}
	on := LatticesAt(c, q.Length)
	return q.favour[on[0].index()] + q.favour[on[1].index()]
}

// Solitude is near 1 for a cell whose berths no other hot cell would test.
func (q *Class) Solitude(c game.Cell) float64 {
	heat := q.Heat[c.Row][c.Col]
	if heat == 0 || q.Length == 1 {
		return 0
	}
	others := (q.company[c.Row][c.Col]/heat - heat) / float64(q.Length-1)
	return 1 - others/q.Hottest
}
