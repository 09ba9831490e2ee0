package ai

import "flotilla/game"

// probe is Easy: around a hit if there is one, and otherwise anywhere.
func probe(ch chart) []game.Cell { return prefer(prefer(ch.open(), ch.besideWound), ch.spread) }

// sweep is Normal: along a line of hits, else around a hit, else on one colour
// of a checkerboard, which no ship of two or more cells can avoid.
func sweep(ch chart) []game.Cell {
	if ch.hasWound() {
		return prefer(prefer(ch.open(), ch.besideWound), ch.extendsLine)
	}
	return prefer(prefer(ch.open(), ch.onCheckerboard), ch.spread)
}

// count is Hard: the cell on which the most places for ships lie, beside a hit
// if there is one. Ties go to the checkerboard.
func count(ch chart) []game.Cell {
	heat := ch.heat()
	cells := prefer(prefer(ch.open(), func(c game.Cell) bool { return heat.cells.at(c) > 0 }), ch.besideWound)
	return prefer(highest(cells, heat.cells.at), ch.onCheckerboard)
}

// heatMap gives each cell the sum, over the ships afloat, of the share of that
// ship's places that cover it.
type heatMap struct {
	cells grid[float64]
	// The same for places that cover both a cell and the next one.
	across, down grid[float64]
}

func (ch chart) heat() *heatMap {
	heat := new(heatMap)
	for ship, places := range ch.places {
		length := ch.rules.Ships[ship].Length
		weights, total := make([]float64, len(places)), 0.0
		for i, p := range places {
			weights[i] = ch.weigh(p, length)
			total += weights[i]
		}
		for i, p := range places {
			heat.add(p, length, weights[i]/total)
		}
	}
	return heat
}

func (h *heatMap) add(p game.Place, length int, share float64) {
	pairs := &h.across
	if p.Vertical {
		pairs = &h.down
	}
	for i := range length {
		c := p.Cell(i)
		h.cells[c.Row][c.Col] += share
		if i < length-1 {
			pairs[c.Row][c.Col] += share
		}
	}
}

const (
	// woundWeight is how much more a place counts for each hit that it explains.
	// It matters only where hits do not name their ship.
	woundWeight = 30
	// calledWeight is what is left of a place that the volley already tests,
	// which is what spreads a volley.
	calledWeight = 0.1
)

func (ch chart) weigh(p game.Place, length int) float64 {
	weight, tested := 1.0, false
	for c := range p.Cells(length) {
		if ch.wounds.at(c) {
			weight *= woundWeight
		}
		tested = tested || ch.called.at(c)
	}
	if tested && weight == 1 {
		return calledWeight
	}
	return weight
}
