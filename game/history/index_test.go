package history_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/history"
	"flotilla/game/internal/gametest"
	"flotilla/game/store"
)

func filledShelf(t *testing.T, matches int) *shelf {
	t.Helper()
	s := newShelf(t)
	for range matches {
		table := s.played(ai.Easy, "A1")
		s.save(nameOf(table, gametest.Red), table)
	}
	return s
}

// filesRead counts the logs that a new run of the program opens to list them all.
func filesRead(dir string) (n int) {
	read(history.New(store.NewOn(&gametest.Disk{OnRead: func(string) { n++ }}, dir)))
	return n
}

func TestIndexingGoesOnAfterAQuit(t *testing.T) {
	s := filledShelf(t, 10)
	ctx, quit := context.WithCancel(t.Context())
	defer quit()
	shown := 0
	err := history.New(s.store).Scan(ctx, func(_ history.Match, total int) {
		assert.Equal(t, 10, total)
		shown++
		if shown == 4 {
			quit()
		}
	})
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, []int{4, 6, 0}, []int{shown, filesRead(s.store.Dir()), filesRead(s.store.Dir())})
}

func TestIndexingGoesOnAfterAKillThatTearsTheIndex(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := filledShelf(t, 10)
		index, shown := filepath.Join(s.store.Dir(), "history.index"), 0
		var atTheKill []byte
		require.NoError(t, history.New(s.store).Scan(t.Context(), func(history.Match, int) {
			time.Sleep(time.Second)
			shown++
			if shown == 6 {
				atTheKill, _ = os.ReadFile(index)
			}
		}))
		require.NotEmpty(t, atTheKill)
		require.NoError(t, os.WriteFile(index, atTheKill[:len(atTheKill)-10], 0o600))
		assert.Equal(t, []int{6, 0}, []int{filesRead(s.store.Dir()), filesRead(s.store.Dir())})
	})
}

func TestADeletedMatchLeavesTheIndex(t *testing.T) {
	s := filledShelf(t, 2)
	h := history.New(s.store)
	path := s.store.Path(read(h)[0].Name)
	require.NoError(t, os.Rename(path, path+" elsewhere"))
	require.Len(t, read(h), 1)
	require.NoError(t, os.Rename(path+" elsewhere", path))
	assert.Equal(t, 1, filesRead(s.store.Dir()))
}

func TestAScanThatIsStuckOnAFileHoldsNothingUp(t *testing.T) {
	s := filledShelf(t, 2)
	stuck, goOn := make(chan struct{}, 1), make(chan struct{})
	first := make(chan bool, 1)
	first <- true
	h := history.New(store.NewOn(&gametest.Disk{OnRead: func(string) {
		select {
		case <-first:
			stuck <- struct{}{}
			<-goOn
		default:
		}
	}}, s.store.Dir()))
	scanned := make(chan int)
	go func() { scanned <- len(read(h)) }()
	<-stuck
	assert.Equal(t, 2, h.Habits(game.Key{}, 10).Matches)
	close(goOn)
	assert.Equal(t, 2, <-scanned)
}

func TestTheFirstScreenDoesNotWaitForALongIndex(t *testing.T) {
	s := filledShelf(t, 15)
	want, index := read(history.New(s.store)), filepath.Join(s.store.Dir(), "history.index")
	// Zeros after the last member make the file long, and are dropped as damage.
	require.NoError(t, os.Truncate(index, 1<<20))
	assert.Equal(t, []int{12, 0}, []int{filesRead(s.store.Dir()), filesRead(s.store.Dir())})
	assert.Equal(t, want, read(history.New(s.store)))
}
