package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/store"
)

// launch opens a folder as a window does, and waits for what that writes.
func launch(t *testing.T, dir, person string) *store.Store {
	t.Helper()
	st := store.New(dir)
	require.NoError(t, st.LoadPeople(person))
	require.Empty(t, st.Flush())
	return st
}

func peopleIn(st *store.Store) (names []string) {
	for _, p := range st.People() {
		names = append(names, p.Name)
	}
	return names
}

func TestThePeopleOfFormat1StillOpenHoweverAnEditorSavedThem(t *testing.T) {
	sample := content(t, "testdata/people1/people.json")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	require.NoError(t, err)
	for _, saved := range []string{sample, "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"), wide} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, "people.json"), []byte(saved), 0o600))
		st := launch(t, dir, "")
		assert.Equal(t, []string{"Ana", "Léo"}, peopleIn(st))
		assert.Equal(t, []any{"Léo", 1, false}, []any{st.Me().Name, st.Me().Colour, st.Me().First})
		assert.Equal(t, "A1h C1v B3h J9h", st.People()[0].LastFleet(game.Classic()).String())
	}
}

func TestTheFirstPersonTakesOverTheNameAndFleetsOfRelease2(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("../testdata/releases/0.2/data")))
	unfinished := names(store.New(dir).List())
	child := launch(t, dir, "Léo")
	assert.Equal(t, []string{"Ana", "Léo"}, peopleIn(child))
	assert.Nil(t, child.Me().LastFleet(game.Classic()))
	require.NoError(t, child.Scan(t.Context(), func(list store.Listing) { assert.Empty(t, list) }))

	parent := launch(t, dir, "ana")
	house := game.Classic()
	house.Size, house.Firing, house.Touch, house.Naming = 8, game.Volley, false, game.NameWhenSunk
	assert.Equal(t, "A1h C1v B3h J9h", parent.Me().LastFleet(game.Classic()).String())
	assert.Equal(t, "A1h C1h E1h G1h", parent.Me().LastFleet(house).String())
	var listed []string
	require.NoError(t, parent.Scan(t.Context(), func(list store.Listing) { listed = names(list) }))
	require.NotEmpty(t, unfinished)
	assert.Subset(t, listed, unfinished)
}

func TestAPersonLastsAndTheirKeyIsForTheOwnersEyes(t *testing.T) {
	st := launch(t, t.TempDir(), "Ana")
	namesake := st.AddPerson(" Ana ")
	st.Become(namesake.Key())
	require.Empty(t, st.Flush())
	again := launch(t, st.Dir(), "")
	assert.Equal(t, []string{"Ana", "Ana"}, peopleIn(again))
	assert.Equal(t, namesake, again.Me())
	assert.NotEqual(t, again.People()[0].Colour, namesake.Colour)
	if info, err := os.Stat(st.PeoplePath()); assert.NoError(t, err) && runtime.GOOS != "windows" {
		assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())
	}
}

func TestTwoWindowsKeepEachOthersPeople(t *testing.T) {
	dir := t.TempDir()
	ana := launch(t, dir, "Ana").Me().Key()
	first, second := launch(t, dir, ""), launch(t, dir, "Ben")
	gone := first.AddPerson("Gone").Key()
	first.Flush()
	require.NoError(t, second.SyncPeople())
	first.RemovePerson(gone)
	first.Rename(ana, "Anna")
	fleet, _ := game.ParseFleet("A1h C1v B3h J9h")
	second.KeepFleet(ana, game.Classic(), fleet)
	var windows sync.WaitGroup
	for i, st := range []*store.Store{first, second} {
		windows.Go(func() {
			for n := range 3 {
				st.AddPerson(fmt.Sprint(i, n))
				assert.Empty(t, st.Flush())
			}
		})
	}
	windows.Wait()
	third := launch(t, dir, "")
	assert.ElementsMatch(t, []string{"Anna", "Ben", "0 0", "0 1", "0 2", "1 0", "1 1", "1 2"}, peopleIn(third))
	assert.Equal(t, fleet, third.People()[0].LastFleet(game.Classic()))
	assert.Equal(t, []string{"Anna", "Ben"}, []string{first.Me().Name, second.Me().Name})
}

func TestAFileOfPeopleThatCannotBeUsedIsNeverDestroyed(t *testing.T) {
	sample := content(t, "testdata/people1/people.json")
	letter := strings.Index(sample, `"secret": "`) + len(`"secret": "`)
	for saved, want := range map[string]error{
		"":                     store.ErrBadPeople,
		sample[:len(sample)/2]: store.ErrBadPeople,
		sample[:letter] + "AAAA" + sample[letter+4:]: store.ErrBadPeople,
		`{"format":2,"people":"elsewhere"}`:          record.ErrNewer,
	} {
		st := store.New(t.TempDir())
		require.NoError(t, os.WriteFile(st.PeoplePath(), []byte(saved), 0o600))
		require.ErrorIs(t, st.LoadPeople(""), want)
		st.Rename(st.Me().Key(), "Zoë")
		require.Empty(t, st.Flush())
		assert.Equal(t, []string{"Zoë"}, peopleIn(st))
		paths, _ := filepath.Glob(filepath.Join(st.Dir(), "people*.json"))
		assert.Equal(t, saved, content(t, paths[len(paths)-1]))
	}
}

func TestAKeyThatWasNeverWrittenIsWrittenWithItsFirstMatch(t *testing.T) {
	st := store.New(t.TempDir())
	require.NoError(t, os.WriteFile(st.PeoplePath(), []byte("{\n\"format\": 1,\n}\n"), 0o600))
	require.Equal(t, record.DamageError{Line: 3, Cause: store.ErrBadPeople}, st.LoadPeople(""))
	log, err := record.Log{}.Sign(game.Setup{Format: game.Format2, Rules: game.Hunt(), Host: st.Me().Key()}, st.Me().Secret)
	require.NoError(t, err)
	st.Create(log, []store.Secret{{Key: st.Me().Secret}}, store.Link{}).Close()
	require.Empty(t, st.Flush())
	assert.Equal(t, st.Me().Key(), launch(t, st.Dir(), "").Me().Key())
}

func TestAWrongColourCostsNobodyTheirRecord(t *testing.T) {
	dir, sample := t.TempDir(), content(t, "testdata/people1/people.json")
	require.Contains(t, sample, `"colour": 1`)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "people.json"), []byte(strings.Replace(sample, `"colour": 1`, `"colour": -1`, 1)), 0o600))
	assert.Equal(t, []string{"Ana", "Léo", "Zoë"}, peopleIn(launch(t, dir, "Zoë")))
}

func TestAMatchOfAPersonWhomAnotherWindowHasAddedIsTheirs(t *testing.T) {
	dir := t.TempDir()
	first, second := store.New(dir), store.New(dir)
	require.NoError(t, first.LoadPeople("Ana"))
	require.Empty(t, first.Flush())
	require.NoError(t, second.LoadPeople("Leo"))
	require.Empty(t, second.Flush())
	assert.Equal(t, store.Others, first.Claims(first.Me())("a match", []game.Key{second.Me().Key()}))
}
