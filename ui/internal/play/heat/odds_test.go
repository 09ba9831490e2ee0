package heat

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/ui/internal/play/board"
)

func TestTheMapStaysReadableBesideANearCertainCell(t *testing.T) {
	shares := append(slices.Repeat([]float64{0.03, 0.06}, 20), 0.95)
	lit := Figured(make([]board.Heat, len(shares)), shares)
	assert.InDelta(t, 0.3, lit[1].Level-lit[0].Level, 0.01, "the ordinary cells differ plainly")
	assert.Equal(t, board.Heat{Level: 1, Figure: "95"}, lit[len(lit)-1])
}
