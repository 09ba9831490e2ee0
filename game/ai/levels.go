package ai

import (
	"slices"

	"flotilla/game"
)

// probe is Easy: around a hit if there is one, and otherwise anywhere.
func probe(ch chart) []game.Cell { return prefer(ch.unshot, ch.besideWound) }

// sweep is Normal: along a line of hits, else around a hit, else on one colour
// of a checkerboard, which no ship of two or more cells can avoid.
func sweep(ch chart) []game.Cell {
	if slices.ContainsFunc(ch.unshot, ch.besideWound) {
		return prefer(probe(ch), ch.extendsLine)
	}
	return prefer(ch.unshot, ch.onCheckerboard)
}

// count is Hard: the cell on which the most places for ships lie, beside a hit
// if there is one. Ties go to the checkerboard.
func count(ch chart) []game.Cell {
	heat := ch.heat()
	cells := prefer(prefer(ch.unshot, func(c game.Cell) bool { return heat[c] > 0 }), ch.besideWound)
	best := 0.0
	for _, c := range cells {
		best = max(best, heat[c])
	}
	const rounding = 1e-9
	hottest := prefer(cells, func(c game.Cell) bool { return heat[c] > best-rounding })
	return prefer(hottest, ch.onCheckerboard)
}

// woundWeight is how much more a place counts for each hit that it explains.
// It matters only where hits do not name their ship.
const woundWeight = 30

// heat gives each cell the sum, over the ships afloat, of the share of that
// ship's places that cover it.
func (ch chart) heat() map[game.Cell]float64 {
	heat := make(map[game.Cell]float64, ch.rules.Size*ch.rules.Size)
	for ship, s := range ch.rules.Ships {
		places := ch.target.Places(ship)
		weights, total := make([]float64, len(places)), 0.0
		for i, p := range places {
			weights[i] = ch.weigh(p, s.Length)
			total += weights[i]
		}
		for i, p := range places {
			if weights[i] == 0 {
				continue
			}
			for c := range p.Cells(s.Length) {
				heat[c] += weights[i] / total
			}
		}
	}
	return heat
}

func (ch chart) weigh(p game.Place, length int) float64 {
	weight := 1.0
	for c := range p.Cells(length) {
		switch {
		case ch.wrecks[c]:
			return 0
		case ch.wounded(c):
			weight *= woundWeight
		}
	}
	return weight
}
