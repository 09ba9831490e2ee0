package store_test

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game/internal/gametest"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
)

func lastOf(t *testing.T, st *store.Store) string {
	t.Helper()
	last, found, err := st.Last()
	require.NoError(t, err)
	require.Equal(t, found, last.Last)
	return last.Name
}

func reopen(t *testing.T, st *store.Store, name string) {
	t.Helper()
	save, err := st.Open(name)
	require.NoError(t, err)
	save.Close()
}

func setTime(t *testing.T, path string, fromNow time.Duration) {
	t.Helper()
	require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(fromNow)))
}

func TestACopiedFolderKeepsItsDatesAndOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		st := store.New(t.TempDir())
		var all []string
		for number := range 6 {
			all = append(all, leftBattle(t, st, number, "A1"))
		}
		reopen(t, st, all[1])
		for _, name := range []string{all[4], all[0], all[2]} {
			time.Sleep(time.Minute)
			require.NoError(t, st.PutAway(name))
		}
		want := scan(t, st)
		require.Equal(t, [][]string{{all[1], all[5], all[3]}, {all[2], all[0], all[4]}}, [][]string{names(want), want.Away})
		require.Equal(t, gametest.DateOf(1), want.Unfinished[0].Played)

		copied := store.New(t.TempDir())
		require.NoError(t, os.CopyFS(copied.Dir(), os.DirFS(st.Dir())))
		assert.Equal(t, want, scan(t, copied))
		for i, file := range storetest.Files(t, copied) {
			assert.Equal(t, gametest.DateOf(5-i), file.Played)
		}
	})
}

func TestAFileTimeADayAheadDoesNotMakeAMatchTheLastPlayed(t *testing.T) {
	st := store.New(t.TempDir())
	ahead, played := leftBattle(t, st, 2, "A1"), leftBattle(t, st, 1, "A1")
	setTime(t, st.Path(ahead), 24*time.Hour)
	assert.Equal(t, played, lastOf(t, store.New(st.Dir())))
	assert.Equal(t, []string{played, ahead}, names(scan(t, st)))
}

func TestTheLastMatchIsTheOneLastMovedInThatIsStillThere(t *testing.T) {
	st := store.New(t.TempDir())
	assert.Empty(t, lastOf(t, st))
	b := beginBattle(t, st, 1)
	inAnotherWindow := leftBattle(t, store.New(st.Dir()), 2, "A1")
	require.Equal(t, inAnotherWindow, lastOf(t, st))
	b.shoot("A1")
	b.Close()
	require.Equal(t, b.Name(), lastOf(t, st))

	beginBattle(t, st, 3).Discard()
	require.Equal(t, b.Name(), lastOf(t, st))
	require.NoError(t, st.PutAway(b.Name()))
	require.Empty(t, lastOf(t, st))
	require.NoError(t, st.Delete(b.Name()))
	require.Equal(t, inAnotherWindow, lastOf(t, st))

	finished := beginBattle(t, st, 4)
	finished.resign()
	finished.Close()
	assert.Empty(t, lastOf(t, st))
}

func TestInAFolderOfRelease1FileTimesTellTheLastMatchUnlessTheyCannotBeTrue(t *testing.T) {
	st := store.New(t.TempDir())
	older, newer := leftBattle(t, st, 1, "A1"), leftBattle(t, st, 2, "A1")
	finished := beginBattle(t, st, 0)
	finished.resign()
	finished.Close()
	require.NoError(t, os.Remove(filepath.Join(st.Dir(), "last")))
	write(t, filepath.Join(st.Dir(), "finished"), finished.Name())
	for why, c := range map[string]struct {
		older, newer, finished time.Duration
		want                   string
	}{
		"the older was continued": {-time.Minute, -time.Hour, -time.Hour, older},
		"one was finished since":  {-time.Hour, -time.Hour, -time.Minute, ""},
		"a time is a day ahead":   {24 * time.Hour, -time.Minute, -time.Hour, newer},
		"the folder was copied":   {-time.Minute, -time.Minute - time.Second, -time.Minute, newer},
	} {
		setTime(t, st.Path(older), c.older)
		setTime(t, st.Path(newer), c.newer)
		setTime(t, st.Path(finished.Name()), c.finished)
		assert.Equal(t, c.want, lastOf(t, st), why)
	}
}

func TestFindingTheLastMatchReadsNoOther(t *testing.T) {
	dir := t.TempDir()
	for number := range 5 {
		leftBattle(t, store.New(dir), 5-number, "")
	}
	var read []string
	last := lastOf(t, store.NewOn(&gametest.Disk{OnRead: func(path string) { read = append(read, filepath.Base(path)) }}, dir))
	assert.ElementsMatch(t, []string{"last", last + ".flotilla", last + ".json"}, read)
}

func TestAScanFillsInAndCanBeCancelled(t *testing.T) {
	st := store.New(t.TempDir())
	for number := range 4 {
		leftBattle(t, st, number, "")
	}
	var sizes []int
	require.NoError(t, st.Scan(t.Context(), func(list store.Listing) { sizes = append(sizes, len(list.Unfinished)) }))
	assert.Equal(t, []int{1, 2, 3, 4}, slices.Compact(sizes))

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	shown := 0
	err := st.Scan(ctx, func(store.Listing) {
		shown++
		cancel()
	})
	assert.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 1, shown)
}

func TestAScanThatIsStuckOnAFileHoldsNothingUp(t *testing.T) {
	dir := t.TempDir()
	slow, other := leftBattle(t, store.New(dir), 1, ""), leftBattle(t, store.New(dir), 2, "")
	stuck, goOn := make(chan struct{}), make(chan struct{})
	var reached atomic.Bool
	st := store.NewOn(&gametest.Disk{OnRead: func(path string) {
		if strings.Contains(path, slow) && !reached.Swap(true) {
			close(stuck)
			<-goOn
		}
	}}, dir)
	scanned := make(chan error)
	go func() { scanned <- st.Scan(t.Context(), func(store.Listing) {}) }()
	<-stuck

	assert.Equal(t, other, lastOf(t, st))
	reopen(t, st, slow)
	leftBattle(t, st, 3, "A1")
	require.NoError(t, st.PutAway(other))
	assert.Empty(t, st.Flush())
	assert.Len(t, st.List().Unfinished, 2)
	close(goOn)
	assert.NoError(t, <-scanned)
}

func TestAFolderThatCannotBeReadSaysSo(t *testing.T) {
	disk := &gametest.Disk{}
	st := store.NewOn(disk, t.TempDir())
	name := leftBattle(t, st, 1, "")
	disk.Forbidden.Store(true)
	assert.ErrorIs(t, st.Scan(t.Context(), func(store.Listing) {}), fs.ErrPermission)
	_, _, err := st.Last()
	assert.ErrorIs(t, err, fs.ErrPermission)
	_, err = st.Files(t.Context())
	assert.ErrorIs(t, err, fs.ErrPermission)
	_, err = st.Open(name)
	assert.ErrorIs(t, err, fs.ErrPermission)

	assert.Empty(t, scan(t, store.New(filepath.Join(st.Dir(), "not made yet"))))
}
