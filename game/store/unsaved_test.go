package store_test

import (
	"errors"
	"os"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
)

// watched is a store on a disk that fills, with the warnings that it has given.
type watched struct {
	*store.Store
	disk *gametest.Disk

	mu       sync.Mutex
	warnings []error
}

func newWatched(t *testing.T) *watched {
	t.Helper()
	w := &watched{disk: &gametest.Disk{}}
	w.Store = store.NewOn(w.disk, t.TempDir())
	w.WatchUnsaved(func(cause error) {
		w.mu.Lock()
		defer w.mu.Unlock()
		for errors.Unwrap(cause) != nil {
			cause = errors.Unwrap(cause)
		}
		w.warnings = append(w.warnings, cause)
	})
	return w
}

func (w *watched) warned() []error {
	synctest.Wait()
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.warnings
}

// makeRoom lets a second pass.
func (w *watched) makeRoom() {
	w.disk.Full.Store(false)
	time.Sleep(time.Second)
	synctest.Wait()
}

const twelveShots = "B1 B2 B3 B4 B5 B6 C1 C2 C3 C4 C5 C6"

func TestAMatchThatWasLeftOnAFullDiskIsSavedOnceThereIsRoom(t *testing.T) {
	for name, makeRoom := range map[string]func(*watched){
		"by itself": (*watched).makeRoom,
		"at Quit": func(w *watched) {
			w.disk.Full.Store(false)
			w.Flush()
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				w := newWatched(t)
				b := beginBattle(t, w.Store, 1)
				b.shoot("A1 A2 A3")
				w.disk.Full.Store(true)
				b.shoot(twelveShots)
				b.Close()
				time.Sleep(time.Minute + time.Second/2)
				require.Len(t, scan(t, w.Store).Unfinished[0].State.Shots, 15)

				makeRoom(w)
				assert.Empty(t, w.Unsaved())
				assert.Len(t, afterAKill(t, w.Store).State().Shots, 15)
				reopen(t, store.New(w.Dir()), b.Name())
			})
		})
	}
}

func TestAtQuitTheStoreSaysWhatWouldBeLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWatched(t)
		left := beginBattle(t, w.Store, 1)
		left.shoot("A1 A2 A3")
		lookedAt := leftBattle(t, w.Store, 2, "A1")
		w.disk.Full.Store(true)
		left.shoot(twelveShots)
		left.Close()
		reopen(t, w.Store, lookedAt)
		open := beginBattle(t, w.Store, 3)
		open.shoot("A1")
		w.Write("settings", func() error { return gametest.ErrFull })

		type loss struct {
			name  string
			shots int
		}
		var losses []loss
		for _, unsaved := range w.Flush() {
			assert.ErrorIs(t, unsaved.Cause, gametest.ErrFull)
			losses = append(losses, loss{unsaved.Name, unsaved.Shots})
		}
		assert.Equal(t, []loss{{left.Name(), 12}, {open.Name(), 1}, {"settings", 0}}, losses)
		assert.Equal(t, open.Name(), lastOf(t, w.Store))

		open.Close()
		w.Abandon()
		w.makeRoom()
		assert.Equal(t, []error{gametest.ErrFull, nil}, w.warned())
		assert.Len(t, storetest.Files(t, w.Store), 2)
	})
}

func TestAMatchThatEndsOnAFullDiskKeepsItsResult(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWatched(t)
		b := beginBattle(t, w.Store, 1)
		w.disk.Full.Store(true)
		b.resign()
		b.Close()
		require.Empty(t, scan(t, w.Store).Unfinished)
		require.FileExists(t, secretPath(w.Store, b.Name()), "after a crash the match would go on from its last save")

		w.makeRoom()
		log, err := store.New(w.Dir()).Read(b.Name())
		require.NoError(t, err)
		verdict, _ := log.State().Verdict()
		assert.Equal(t, game.Verified, verdict)
		assert.NoFileExists(t, secretPath(w.Store, b.Name()))
	})
}

func TestTheWarningShowsExactlyWhileSomethingIsUnsaved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWatched(t)
		b := beginBattle(t, w.Store, 1)
		var want []error
		for _, cells := range []string{"A1 A2", "B1 B2"} {
			w.disk.Full.Store(true)
			time.Sleep(time.Minute)
			require.Equal(t, want, w.warned(), "a full disk that has it all is no trouble")
			b.shoot(cells)
			time.Sleep(time.Minute + time.Second/2)
			want = append(want, gametest.ErrFull)
			require.Equal(t, want, w.warned())
			w.makeRoom()
			want = append(want, nil)
			require.Equal(t, want, w.warned())
		}
	})
}

func TestAWriteIsTriedUntilItOrALaterOneSucceeds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWatched(t)
		var mu sync.Mutex
		var written []string
		errLocked := errors.New("locked")
		refusal := gametest.ErrFull
		save := func(text string) {
			w.Write("settings", func() error {
				mu.Lock()
				defer mu.Unlock()
				if refusal == nil {
					written = append(written, text)
				}
				return refusal
			})
			synctest.Wait()
		}
		refuse := func(err error) {
			mu.Lock()
			refusal = err
			mu.Unlock()
			time.Sleep(time.Second)
			synctest.Wait()
		}
		save("first")
		save("second")
		refuse(errLocked)
		refuse(nil)
		save("third")
		assert.Equal(t, []error{gametest.ErrFull, errLocked, nil}, w.warned())
		assert.Empty(t, w.Flush())
		assert.Equal(t, []string{"second", "third"}, written)
	})
}

func TestAnUnsavedMatchCanBePutAwayContinuedAndDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWatched(t)
		stale := beginBattle(t, w.Store, 1)
		w.disk.Full.Store(true)
		stale.shoot("A1")
		stale.Close()
		never := beginBattle(t, w.Store, 2)
		for save, want := range map[*store.Save]bool{stale.Save: true, never.Save: false} {
			isStale, _ := save.Lag()
			assert.Equal(t, want, isStale)
		}
		_, err := w.Open(never.Name())
		require.ErrorIs(t, err, store.ErrOpenElsewhere)
		never.Close()

		require.NoError(t, w.Delete(never.Name()))
		require.NoError(t, w.PutAway(stale.Name()))
		require.Equal(t, store.Listing{Away: []string{stale.Name()}}, scan(t, w.Store))
		require.NoError(t, w.BringBack(stale.Name()))
		save, err := w.Open(names(scan(t, w.Store))[0])
		require.NoError(t, err)
		require.Len(t, save.Log().State().Shots, 1)
		save.Close()

		require.NoError(t, w.PutAway(stale.Name()))
		w.makeRoom()
		assert.Equal(t, store.Listing{Away: []string{stale.Name()}}, scan(t, store.New(w.Dir())))
	})
}

func TestAPartyIsOneLoss(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWatched(t)
		require.NoError(t, os.Remove(w.Dir()))
		write(t, w.Dir(), "a file is in the folder's way")
		createParty(t, w.Store)
		lost := w.Flush()
		require.Len(t, lost, 1)
		assert.Equal(t, []game.Seat{1, 2}, lost[0].Seats)
	})
}
