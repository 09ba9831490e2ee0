package ai

import "flotilla/game"

// triple is three cells in a line, from the top or the left (T1).
type triple = [3]game.Cell

// sum adds up the worth of a triple's new cells.
func (ch chart) sum(t triple, worth func(game.Cell) float64) (total float64) {
	for _, c := range t {
		if ch.target.At(c).Peg == game.Unshot && !ch.empty.at(c) {
			total += worth(c)
		}
	}
	return total
}

func ifSo(condition bool, worth float64) float64 {
	if condition {
		return worth
	}
	return 0
}

// probeTriples is Easy: any triple that touches a hit, with as many new cells
// as can be had.
func probeTriples(ch chart, all []triple) []triple {
	return highest(all, func(t triple) float64 {
		probes := ch.sum(t, func(c game.Cell) float64 { return ifSo(ch.besideWound(c), 1) }) > 0
		return ifSo(probes, 4) + ch.sum(t, func(game.Cell) float64 { return 1 })
	})
}

// sweepTriples is Normal. Its checkerboard makes it sweep along diagonals.
func sweepTriples(ch chart, all []triple) []triple {
	return highest(all, func(t triple) float64 {
		return ch.sum(t, func(c game.Cell) float64 {
			return 1 + ifSo(ch.onCheckerboard(c), 2) + ifSo(ch.besideWound(c), 10) + ifSo(ch.extendsLine(c), 20)
		})
	})
}

// countTriples is Hard: the most hits on a wounded ship, or else the best chance
// of finding one, for which two hits on one place are worth no more than one.
func countTriples(ch chart, all []triple) []triple {
	heat, chasing := ch.heat(), ch.hasWound()
	return highest(all, func(t triple) float64 {
		worth := ch.sum(t, heat.cells.at)
		pairs := map[game.Cell]*grid[float64]{{Col: 1}: &heat.across, {Row: 1}: &heat.down}[t[1].Minus(t[0])]
		if pairs != nil && !chasing {
			worth -= pairs.at(t[0]) + pairs.at(t[1])
		}
		return worth
	})
}
