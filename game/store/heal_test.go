package store_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
)

// battle is an open match of a person against the computer.
type battle struct {
	*store.Save
	t     testing.TB
	table *gametest.Table
}

func beginBattle(t testing.TB, st *store.Store, number int) battle {
	t.Helper()
	table := gametest.Numbered(t, number, "easy")
	var secrets []store.Secret
	for seat, side := range table.Sides {
		secrets = append(secrets, store.Secret{
			Seat: game.Seat(seat), Player: side.Player, Key: gametest.Key(game.Seat(seat)), Fleet: table.Fleets[seat], Ready: true,
		})
	}
	b := battle{st.Create(gametest.Sign(t, table.Events), secrets, store.Link{}), t, table}
	t.Cleanup(st.Abandon)
	t.Cleanup(b.Close)
	return b
}

// shoot plays some shots, and saves each entry by itself.
func (b battle) shoot(cells string) {
	b.table.Trade(cells)
	b.catchUp()
}

func (b battle) resign() {
	b.table.Play(game.Resign{})
	b.table.Reveal()
	b.catchUp()
}

func (b battle) catchUp() {
	for _, e := range b.table.Events[b.Log().Len():] {
		log, err := b.Log().Sign(e, gametest.Key(e.By()))
		require.NoError(b.t, err)
		b.Extend(log)
	}
}

// after returns the text of a match's log after some shots.
func after(t *testing.T, number int, cells string) string {
	t.Helper()
	table := gametest.Numbered(t, number, "easy")
	table.Trade(cells)
	return gametest.Sign(t, table.Events).Text(0)
}

func secretPath(st *store.Store, name string) string {
	return filepath.Join(st.Dir(), "secrets", name+".json")
}

func write(t testing.TB, path, text string) {
	t.Helper()
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
}

// afterAKill opens the folder's one match as a kill at this moment would leave it.
func afterAKill(t *testing.T, st *store.Store) record.Log {
	t.Helper()
	later := store.New(t.TempDir())
	gametest.CopyData(t, later.Dir(), st.Dir())
	list := later.List().Unfinished
	require.Len(t, list, 1)
	save, err := later.Open(list[0].Name)
	require.NoError(t, err)
	defer save.Close()
	return save.Log()
}

func TestAnOpenMatchHealsItsFiles(t *testing.T) {
	mishaps := map[string]func(b battle, st *store.Store, backup string){
		"the folder is one shot older": func(b battle, st *store.Store, backup string) { gametest.Restore(b.t, st.Dir(), backup) },
		"the folder is deleted":        func(_ battle, st *store.Store, _ string) { os.RemoveAll(st.Dir()) },
		"the secrets are deleted":      func(_ battle, st *store.Store, _ string) { os.RemoveAll(filepath.Join(st.Dir(), "secrets")) },
		"the secret is emptied":        func(b battle, st *store.Store, _ string) { write(b.t, secretPath(st, b.Name()), "") },
		"the log is saved by Notepad": func(b battle, st *store.Store, _ string) {
			write(b.t, st.Path(b.Name()), "\ufeff"+strings.ReplaceAll(b.Log().Text(0), "\n", "\r\n"))
		},
	}
	occasions := map[string]func(battle, *store.Store){
		"at the next entry": func(b battle, _ *store.Store) { b.shoot("A3 A4 A5") },
		"at the next link":  func(b battle, _ *store.Store) { b.KeepLink(store.Link{}) },
		"as it is left":     func(b battle, _ *store.Store) { b.Close() },
		"at Quit":           func(_ battle, st *store.Store) { st.Flush() },
		"while nobody moves": func(battle, *store.Store) {
			time.Sleep(5 * time.Second)
			synctest.Wait()
		},
	}
	for mishap, happen := range mishaps {
		for occasion, come := range occasions {
			// The occasions that are not an entry share their code.
			if occasion != "at the next entry" && mishap != "the folder is one shot older" && mishap != "the secrets are deleted" {
				continue
			}
			t.Run(mishap+", "+occasion, func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					st, backup := store.New(t.TempDir()), t.TempDir()
					b := beginBattle(t, st, 1)
					b.shoot("A1")
					gametest.CopyData(t, backup, st.Dir())
					b.shoot("A2")
					happen(b, st, backup)
					come(b, st)
					assert.Empty(t, st.Unsaved())
					assert.Equal(t, b.Log().Text(0), afterAKill(t, st).Text(0))
					assert.Len(t, storetest.Files(t, st), 1, "nothing was worth setting aside")
				})
			})
		}
	}
}

func TestAMatchWhoseLockWasDeletedTakesItAgain(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a lock that is held cannot be deleted")
	}
	st := store.New(t.TempDir())
	b := beginBattle(t, st, 1)
	require.NoError(t, os.RemoveAll(filepath.Join(st.Dir(), "secrets")))
	b.shoot("A1")
	_, err := store.New(st.Dir()).Open(b.Name())
	assert.ErrorIs(t, err, store.ErrOpenElsewhere)
}

func TestAFileThatWentAnotherWayIsKeptBesideTheMatch(t *testing.T) {
	for name, other := range map[string]string{
		"a fork of the same size": after(t, 1, "A2"), "a longer fork": after(t, 1, "B1 B2 B3 B4"),
		"a letter": "Dear diary\n", "a newer format": "flotilla/3 {}\n",
	} {
		t.Run(name, func(t *testing.T) {
			st := store.New(t.TempDir())
			b := beginBattle(t, st, 1)
			b.shoot("A1")
			path := st.Path(b.Name())
			info, err := os.Stat(path)
			require.NoError(t, err)
			write(t, path, other)
			require.NoError(t, os.Chtimes(path, time.Time{}, info.ModTime()))
			b.shoot("J1")
			b.Close()

			assert.Equal(t, other, content(t, st.Path(b.Name()+".kept-1")))
			save, err := store.New(st.Dir()).Open(b.Name())
			require.NoError(t, err)
			defer save.Close()
			assert.Equal(t, after(t, 1, "A1 J1"), save.Log().Text(0))
		})
	}
}

func TestAFileThatWentFurtherIsLeftAloneUntilTheMatchGoesAnotherWay(t *testing.T) {
	st := store.New(t.TempDir())
	b := beginBattle(t, st, 1)
	further := after(t, 1, "A1 A2")
	write(t, st.Path(b.Name()), further)
	assert.Empty(t, st.Flush())
	b.shoot("A1")
	require.Equal(t, further, content(t, st.Path(b.Name())))

	b.shoot("B2")
	assert.Equal(t, after(t, 1, "A1 B2"), content(t, st.Path(b.Name())))
	assert.Equal(t, further, content(t, st.Path(b.Name()+".kept-1")))
}

func TestASecretWithAnotherFleetIsKeptBesideTheMatchAndADraftIsNot(t *testing.T) {
	for fleet, kept := range map[string]bool{"A2h C1v B3h J9h": true, "A2h - - -": false} {
		st := store.New(t.TempDir())
		b := beginBattle(t, st, 1)
		other := edit(t, secretPath(st, b.Name()), func(s string) string { return strings.Replace(s, gametest.RedFleet, fleet, 1) })
		b.shoot("A1")
		assert.Contains(t, content(t, secretPath(st, b.Name())), gametest.RedFleet)
		aside, err := os.ReadFile(secretPath(st, b.Name()+".kept-1"))
		assert.Equal(t, kept, err == nil && string(aside) == other, fleet)
	}
}
