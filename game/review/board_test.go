package review_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/review"
	"flotilla/game/review/internal/hunter"
	"flotilla/game/review/internal/model"
)

// drawn reads a Classic ocean. A dot is an open cell, o a miss, and C, B, S or P a hit
// on that ship, which sinks with its last cell. The x marks an open cell, and is returned.
func drawn(t *testing.T, board string) (target game.Target, marked game.Cell) {
	t.Helper()
	rules, signs := game.Classic(), strings.Fields(board)
	require.Len(t, signs, rules.Size*rules.Size)
	target = game.NewTarget(rules)
	for i, c := range slices.Collect(game.Cells(rules.Size)) {
		if signs[i] == "x" {
			marked = c
		}
		if signs[i] == "x" || signs[i] == "." {
			continue
		}
		ship := strings.Index("CBSP", signs[i])
		answer := game.Answer{Replies: []game.Reply{{Hit: ship >= 0, Ship: ship}}}
		if ship >= 0 && target.Hits(ship) == rules.Ships[ship].Length-1 {
			answer.Sunk = []game.Sinking{{Ship: ship, Cell: c}}
		}
		var err error
		target, err = target.With([]game.Cell{c}, answer)
		require.NoError(t, err, c)
	}
	return target, marked
}

func look(t game.Target) *review.Position {
	return review.Look(game.State{
		Setup: game.Setup{Rules: t.Rules()}, Phase: game.Battle, Sides: []game.Side{{}, {Target: t}}, ShotsLeft: 1, Engaged: game.NoSeat,
	}, 1)
}

func estimateOf(t game.Target, c game.Cell) float64 {
	return model.Fitted().Cost(model.ScalesOf(hunter.Read(t)), c)
}
