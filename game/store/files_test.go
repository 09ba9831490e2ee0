package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
)

func TestDeletingLeavesNothingAndSparesAnOpenMatch(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/format1")))
	st := store.New(dir)
	name := storetest.Files(t, st)[0].Name
	save, err := st.Open(name)
	require.NoError(t, err)
	assert.ErrorIs(t, store.New(dir).Delete(name), store.ErrOpenElsewhere)
	save.Close()
	_, err = st.Read(name)
	require.NoError(t, err)

	require.NoError(t, st.PutAway(name))
	require.NoError(t, st.Delete(name))
	left, err := filepath.Glob(filepath.Join(st.Dir(), "*", name+"*"))
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestANameSaysWhoseSaveItIs(t *testing.T) {
	for name, want := range map[string]game.Seat{
		"20261225-040000-0a0b0c0d-seat2":            1,
		"20261225-040000-0a0b0c0d-seat4-2":          3,
		"20261225-040000-0a0b0c0d-seat1-shared":     game.NoSeat,
		"20261225-040000-0a0b0c0d-seat2 (1)":        1,
		"20261225-040000-0a0b0c0d-seat2-shared (1)": game.NoSeat,
		"my best match":                             game.NoSeat,
		"x-seat5":                                   game.NoSeat,
	} {
		assert.Equal(t, want, store.SeatOf(name), name)
	}
}
