package review_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/review"
)

// hintFor expects the hint on the marked cell.
func hintFor(t *testing.T, merit review.Merit, board string) review.Hint {
	t.Helper()
	target, c := drawn(t, board)
	p := look(target)
	assert.Equal(t, merit, p.Hint.Merit)
	assert.Equal(t, []game.Cell{c}, p.Hint.Cells, "%v", p.Hint.Cells)
	assert.Positive(t, p.Odds.At(c))
	return p.Hint
}

func TestHint_TheLikeliestCell(t *testing.T) {
	hintFor(t, review.Likeliest, `
		C C C C C o o o o o
		B B B B o o o o o o
		S S S o o o o o o o
		o o o o o o o o o o
		o o o o . o o o o o
		o o o . x . o o o o
		o o o o . o o o o o
		o o o o o o o o o o
		o o o o o o o . . o
		o o o o o o o o o o`)
}

func TestHint_ItContinuesALine(t *testing.T) {
	hintFor(t, review.ContinuesLine, `
		. . . . . . . . . .
		. . . . . . . . . .
		. . . o . . . . . .
		. . . C . . . . . .
		. . . C . . . . . .
		. . . x . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .`)
}

// Hits on two ships make no line.
func TestHint_ItIsBesideAHit(t *testing.T) {
	hintFor(t, review.BesideHit, `
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . o . . . . .
		. . P P S x . . . .
		. . . . o . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .`)
}

func TestHint_ItIsNearAHitAndSearchesToo(t *testing.T) {
	hintFor(t, review.NearHit, `
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . C . . x . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . o . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .`)
}

func TestHint_ItKeepsToTheCheckerboard(t *testing.T) {
	h := hintFor(t, review.OnLattice, `
		. . . . . . . . . .
		. . . . . . . . . .
		. . o . . . x . . .
		. . . o . . . o . .
		. . . . o . . . . .
		. . . . . o . . . .
		. . o . . . o . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .`)
	assert.Equal(t, 2, h.Step)
}

func TestHint_ItServesTheSearchBest(t *testing.T) {
	hintFor(t, review.BestSearch, `
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . o . . . .
		. . . . . . x . . .
		. . . . . . . o . .
		. . . . . . . . . .
		. . . . . . . . . .`)
}
