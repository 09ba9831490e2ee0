package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/internal/gametest"
)

func TestT1AnOpenGridHasTriplesInFourDirections(t *testing.T) {
	counts := map[game.Cell]int{}
	for _, triple := range game.NewTarget(game.Classic()).Triples() {
		counts[triple[1].Minus(triple[0])]++
	}
	across, diagonal, down, otherDiagonal := game.TripleSteps()[0], game.TripleSteps()[1], game.TripleSteps()[2], game.TripleSteps()[3]
	assert.Equal(t, map[game.Cell]int{across: 10 * 8, diagonal: 8 * 8, down: 8 * 10, otherDiagonal: 8 * 8}, counts)
}

func TestT4OneOpenCellKeepsATripleOnTheList(t *testing.T) {
	a1, a2, a3, a4 := cell(t, "A1"), cell(t, "A2"), cell(t, "A3"), cell(t, "A4")
	target := game.NewTarget(game.Classic()).Against(gametest.Fleet(t, "A3v C5h E5h G5h"), a1, a2, a3)
	assert.False(t, target.AnyUnshot(a1, a2, a3))
	assert.True(t, target.AnyUnshot(a2, a3, a4))
	assert.NotContains(t, target.Triples(), [3]game.Cell{a1, a2, a3})
	assert.Contains(t, target.Triples(), [3]game.Cell{a2, a3, a4})
}
