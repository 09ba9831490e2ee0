package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
)

func TestATableOfRelease2PassesToNobodyWhenTheFirstPersonIsRemoved(t *testing.T) {
	s := New(t.TempDir())
	require.NoError(t, s.LoadPeople("Ana"))
	s.AddPerson("Leo")
	assert.NotEmpty(t, s.ownerKey(game.Player{}))
	s.RemovePerson(s.Me().Key())
	assert.Empty(t, s.ownerKey(game.Player{}))
	require.Empty(t, s.Flush())
}
