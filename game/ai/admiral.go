package ai

import (
	"flotilla/game"
	"flotilla/game/ai/internal/census"
)

// plan is Admiral.
func plan(ch chart) []game.Cell {
	chances := census.New(ch.target).Estimate(500, nil).Chances()
	hunting := !ch.hasWound()
	return highest(prefer(prefer(ch.open(), ch.besideWound), ch.spread), func(c game.Cell) float64 {
		return chances[census.Index(c)] * (1 + ifSo(ch.onCheckerboard(c) && hunting, 0.3))
	})
}
