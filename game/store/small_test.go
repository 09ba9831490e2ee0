package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game/internal/disk"
	"flotilla/game/internal/gametest"
	"flotilla/game/store"
)

func TestASmallFileIsWrittenReadWithinItsLimitAndRemoved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "notes.json")
	assert.Nil(t, store.ReadJSON[[]int](path, 100))
	require.NoError(t, store.WriteJSON(path, []int{1, 2, 3}))
	assert.Equal(t, []int{1, 2, 3}, store.ReadJSON[[]int](path, 100))
	assert.Nil(t, store.ReadJSON[[]int](path, 5))
	assert.Nil(t, store.ReadJSON[[]string](path, 100))
	require.NoError(t, store.RemoveFile(filepath.Join(path, "under a file")))
	require.NoError(t, store.RemoveFile(path))
	require.NoError(t, store.RemoveFile(path))
	assert.NoFileExists(t, path)
}

func TestTwoWritersAtOnceLeaveOneWholeFile(t *testing.T) {
	dir := t.TempDir()
	path, texts := filepath.Join(dir, "file"), []string{strings.Repeat("a", 9000), "b"}
	var writers sync.WaitGroup
	for _, text := range texts {
		writers.Go(func() {
			for range 20 {
				assert.NoError(t, store.WriteFile(path, []byte(text)))
			}
		})
	}
	writers.Wait()
	assert.Contains(t, texts, content(t, path))
	files, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, files, 1)
}

func TestAMatchWaitsTwoSecondsForAVirusScannerButOpeningOneDoesNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		system := &gametest.Disk{}
		st := store.NewOn(system, t.TempDir())
		save := create(t, st, 1)
		system.Busy.Store(true)
		time.AfterFunc(1900*time.Millisecond, func() { system.Busy.Store(false) })
		save.KeepLink(store.Link{})
		require.NoError(t, save.Err())
		save.Close()

		system.Busy.Store(true)
		start := time.Now()
		save, err := st.Open(save.Name())
		require.NoError(t, err)
		assert.Less(t, time.Since(start), time.Second/2)
		require.ErrorIs(t, save.Err(), disk.ErrBusy)
		system.Busy.Store(false)
		save.Close()
		assert.Empty(t, st.Flush())
	})
}
