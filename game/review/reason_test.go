package review_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game/review"
)

func reasonFor(t *testing.T, fault review.Fault, board string) review.Reason {
	t.Helper()
	target, c := drawn(t, board)
	p := look(target)
	r := p.Reason(c)
	assert.Equal(t, fault, r.Fault, "%+v at a cost of %.2f", r, p.Cost(c))
	return r
}

func TestReason_LeavingAWoundedShipForLaterIsAsGood(t *testing.T) {
	reasonFor(t, review.AsGood, `
		o . . . . . . . . .
		B B . . . . . . . .
		. . . . x . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .`)
}

func TestReason_NoShipAfloatCouldLieThere(t *testing.T) {
	reasonFor(t, review.NoShip, `
		x . o . . . . . . .
		. . . . . . . . . .
		o . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . P P . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .`)
}

// The submarine alone would fit, but it would take the battleship's only place.
func TestReason_NoShipCouldLieThereBesideTheOthers(t *testing.T) {
	reasonFor(t, review.NoShip, `
		o o x o o o o o o o
		o . . . . o o o o o
		o o . o o o o o o o
		o o o o o o o o o o
		o o o o o o o o o o
		C C C C C P P o o o
		o o o o o o o o o o
		o o o o o o o o o o
		o o o o o o . . . o
		o o o o o o o o o o`)
}

func TestReason_ItLeftTheLineOfHits(t *testing.T) {
	reasonFor(t, review.LeftLine, `
		. . . x . . . . . .
		. . o B B . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .`)
}

func TestReason_TheWoundedShipHadMoreRoomElsewhere(t *testing.T) {
	reasonFor(t, review.LessRoom, `
		S S S P P . . . . .
		B B B B . . . . . .
		. . . . . o . . . .
		. . . . . . . . . .
		. . . . . x . . . .
		. . . . . C . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . o . . . .
		. . . . . . . . . .`)
}

func TestReason_ItBrokeTheCheckerboard(t *testing.T) {
	r := reasonFor(t, review.OffLattice, `
		C C C C C . . . . .
		B B B B . o . o . .
		S S S . o . o . o .
		. o . o . o . o . .
		. . o . o . o . o .
		. . . o . o x . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .`)
	assert.Equal(t, 2, r.Step)
}

func TestReason_ItLeftEveryThirdDiagonal(t *testing.T) {
	r := reasonFor(t, review.OffLattice, `
		C C C C C P P . . .
		B B B B o . . o . .
		. . o . . o . . o .
		. . . o . . o . . .
		. o . . o . . o . .
		. . o . . o x . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .`)
	assert.Equal(t, 3, r.Step)
}

func TestReason_ItWasBesideMisses(t *testing.T) {
	reasonFor(t, review.BesideMisses, `
		. . . . . . . . . .
		. . o . . . . . . .
		. o x . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .`)
}

func TestReason_ItWasOnTheEdge(t *testing.T) {
	reasonFor(t, review.OnEdge, `
		. . . . . . . . . x
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . o . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .`)
}

func TestReason_FewShipsCouldLieThere(t *testing.T) {
	reasonFor(t, review.LessLikely, `
		. . . . . . . . . .
		. x . o . . . . . .
		. . . . . . . . . .
		. o . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .`)
}

func TestReason_ItWasLessLikely(t *testing.T) {
	reasonFor(t, review.LessLikely, `
		. . . . . . . . . .
		. x . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . . .
		. . . . . . . . P P
		. . . . . . . S S S`)
}

// The patrol boat is as likely there as on any cell, but a miss in the middle of five
// leaves two shots to fire where it might have left one.
func TestReason_AMissThereSlowsTheSearch(t *testing.T) {
	reasonFor(t, review.SlowerSearch, `
		C C C C C o o o o o
		B B B B o o o o o o
		S S S o o o o o o o
		o o o o o o o o o o
		o . . x . . o o o o
		o o o o o o o o o o
		o . . . . . o o o o
		o o o o o o o o o o
		o o o o o o o o o o
		o o o o o o o o o o`)
}
