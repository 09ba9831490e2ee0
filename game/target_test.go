package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
)

func TestSinkingsNameTheHitOrEveryHitOfItsTriple(t *testing.T) {
	fleet := gametest.Fleet(t, "A1h C1h E1h G1h I1h")
	for name, want := range map[string]string{"lamps": "I2", "lamps-triple": "I1 I2"} {
		rules, _ := game.PresetNamed(name)
		target := game.NewTarget(rules).Against(fleet, gametest.Cells(t, "I1 I2 I3")...)
		assert.Equal(t, [][]game.Cell{gametest.Cells(t, want)}, target.Sinkings(), name)
	}
}

func TestWithRefusesAnAnswerThatOnlyWholeFleetsDisprove(t *testing.T) {
	target := game.NewTarget(game.Classic()).Against(gametest.Fleet(t, "A1v B2v J1h J9h"), gametest.Cells(t, "A1 A2 B2 B5")...)
	miss := game.Answer{Replies: []game.Reply{{Ship: game.NoShip}}}

	// The battleship would have to lie on B1, which the carrier needs.
	_, err := target.With(gametest.Cells(t, "C2"), miss)
	assert.ErrorIs(t, err, game.ErrImpossible)

	next, err := target.With(gametest.Cells(t, "C3"), miss)
	require.NoError(t, err)
	assert.Equal(t, target.Against(gametest.Fleet(t, "A1v B2v J1h J9h"), gametest.Cells(t, "C3")...), next)
}
