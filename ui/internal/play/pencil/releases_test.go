package pencil

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/store"
)

func TestTheNotesOfRelease2AreFoundByTheirMatch(t *testing.T) {
	saves := store.New("../../../../game/testdata/releases/0.2/data")
	log, err := saves.Read("20261231-014025-85ed9a83-seat1-shared")
	require.NoError(t, err)
	match := log.State().ID
	assert.Equal(t, notes{{1, game.Cell{}}: ruledOut, {1, game.Cell{Row: 4, Col: 6}}: suspect}, read(owner{match, 0}.path(saves)))
	assert.Equal(t, notes{{0, game.Cell{Row: 9, Col: 9}}: suspect}, read(owner{match, 1}.path(saves)))
}
