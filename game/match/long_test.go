//go:build long

package match_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game/internal/gametest"
)

func TestManyKillsUndoNothingThatWasShown(t *testing.T) {
	kills := gametest.Games(200)
	lost, matches := killAndResume(t, kills)
	t.Logf("%d kills in %d matches", kills, matches)
	assert.Zero(t, lost)
}
