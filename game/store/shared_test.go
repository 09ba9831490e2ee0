package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
)

// createParty saves two guests of one match, and returns their names.
func createParty(t *testing.T, st *store.Store) (names []string) {
	t.Helper()
	rules := game.Classic()
	rules.Seats = 3
	host := store.Secret{Key: gametest.Key(0)}
	log, err := record.Log{}.Sign(game.Setup{Host: host.PublicKey(), Rules: rules}, host.Key)
	require.NoError(t, err)
	for _, seat := range []game.Seat{1, 2} {
		require.False(t, st.Holds(log.State().Setup, seat))
		save := st.Create(log, []store.Secret{{Seat: seat, Key: gametest.Key(seat), Fleet: rules.EmptyFleet()}}, store.Link{Role: store.Guest, Shared: true})
		save.Close()
		require.True(t, st.Holds(log.State().Setup, seat))
		names = append(names, save.Name())
	}
	return names
}

func TestASeatIsHeldByItsSecondSaveOnceTheFirstHasGone(t *testing.T) {
	st, rules := store.New(t.TempDir()), game.Classic()
	host := store.Secret{Key: gametest.Key(0)}
	log, err := record.Log{}.Sign(game.Setup{Host: host.PublicKey(), Rules: rules}, host.Key)
	require.NoError(t, err)
	offer := func(key game.Seat) *store.Save {
		return st.Create(log, []store.Secret{{Seat: 1, Key: gametest.Key(key), Fleet: rules.EmptyFleet()}}, store.Link{Role: store.Guest, Shared: true})
	}
	first, second := offer(1), offer(2)
	second.Close()
	first.Discard()
	assert.True(t, st.Holds(log.State().Setup, 1))
	assert.False(t, st.Holds(log.State().Setup, 0))
}

func TestGuestsWhoShareAMachineAreListedAndPutAwayAsOne(t *testing.T) {
	st := store.New(t.TempDir())
	party := createParty(t, st)
	require.NoError(t, st.PutAway(party[0]))
	require.Empty(t, st.List().Unfinished)
	assert.Len(t, st.List().Away, 1)
	require.NoError(t, st.BringBack(party[1]))
	list := st.List().Unfinished
	require.Len(t, list, 1)
	assert.ElementsMatch(t, []game.Seat{1, 2}, list[0].Seats)
}

func TestAnAbandonedMatchIsOnNoListAndLosesNothing(t *testing.T) {
	st := store.New(t.TempDir())
	party := createParty(t, st)
	require.NoError(t, st.MarkAbandoned(st.List().Unfinished[0].State.Setup))
	assert.Equal(t, store.Listing{}, st.List())
	abandoned, _ := store.New(st.Dir()).Ended()
	assert.ElementsMatch(t, party, abandoned)

	require.NoError(t, st.BringBack(party[0]))
	assert.Len(t, st.List().Unfinished, 1)
	abandoned, _ = st.Ended()
	assert.Empty(t, abandoned)
}

func TestGuestsWhoShareAMachineAreOpenedAllOrNone(t *testing.T) {
	st := store.New(t.TempDir())
	party := createParty(t, st)
	opened := func() int {
		saves, err := st.OpenShared(party[0])
		require.NoError(t, err)
		for _, save := range saves {
			save.Close()
		}
		return len(saves)
	}
	elsewhere, err := store.New(st.Dir()).Open(party[1])
	require.NoError(t, err)
	_, err = st.OpenShared(party[0])
	require.ErrorIs(t, err, store.ErrOpenElsewhere)
	elsewhere.Close()
	assert.Equal(t, 2, opened())

	require.NoError(t, os.Remove(filepath.Join(st.Dir(), "secrets", party[1]+".json")))
	assert.Equal(t, 1, opened(), "the other has finished")
}

func TestGuestsWhoShareAMachineAreDeletedAsOne(t *testing.T) {
	st := store.New(t.TempDir())
	require.NoError(t, st.Delete(createParty(t, st)[1]))
	assert.Empty(t, storetest.Files(t, st))
}

func TestADamagedSaveOfAPartyIsDeletedApartFromTheSoundOne(t *testing.T) {
	for deleted := range 2 {
		st := store.New(t.TempDir())
		party := createParty(t, st)
		require.NoError(t, os.WriteFile(st.Path(party[0]), []byte("Dear diary\n"), 0o600))
		require.NoError(t, st.Delete(party[deleted]))
		assert.NoFileExists(t, st.Path(party[deleted]))
		assert.FileExists(t, st.Path(party[1-deleted]))
	}
}

func TestAPartyIsKnownByItsSavesAndNotByTheirNames(t *testing.T) {
	st := store.New(t.TempDir())
	party := createParty(t, st)
	require.NoError(t, os.Rename(st.Path(party[1]), st.Path("Ben's")))
	require.NoError(t, os.Rename(secretPath(st, party[1]), secretPath(st, "Ben's")))
	require.Len(t, st.List().Unfinished, 1)
	saves, err := st.OpenShared("Ben's")
	require.NoError(t, err)
	assert.Len(t, saves, 2)
	for _, save := range saves {
		save.Close()
	}
	require.NoError(t, st.PutAway(party[0]))
	assert.Empty(t, st.List().Unfinished)
}
