package game

import "slices"

const tripleCells = 3

// TripleSteps lists the four directions of a triple (T1), each an eighth of a turn
// from the one before. A triple is a middle cell, and the cells one step before
// and after it.
func TripleSteps() [4]Cell {
	return [4]Cell{{Col: 1}, {Row: 1, Col: 1}, {Row: 1}, {Row: 1, Col: -1}}
}

// Triples lists the triples that may be fired at the ocean: those on the grid
// that have a new cell (T4). Each runs from the top or the left.
func (t Target) Triples() (all [][3]Cell) {
	// Straight lines come before diagonals, since seeded games depend on the order.
	steps := TripleSteps()
	steps[1], steps[2] = steps[2], steps[1]
	size := t.rules.Size
	for middle := range Cells(size) {
		for _, step := range steps {
			first, last := middle.Minus(step), middle.Plus(step)
			if first.In(size) && last.In(size) && t.AnyUnshot(first, middle, last) {
				all = append(all, [3]Cell{first, middle, last})
			}
		}
	}
	return all
}

// inLine reports whether three cells, called in any order, make a triple (T1).
func inLine(cells []Cell) bool {
	line := slices.SortedFunc(slices.Values(cells), func(a, b Cell) int {
		return (a.Row-b.Row)*MaxSize + a.Col - b.Col
	})
	step, steps := line[1].Minus(line[0]), TripleSteps()
	return step == line[2].Minus(line[1]) && slices.Contains(steps[:], step)
}
