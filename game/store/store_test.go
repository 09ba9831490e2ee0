package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
)

func sign(t *testing.T, save *store.Save, e game.Event) {
	t.Helper()
	log, err := save.Log().Sign(e, save.Secrets()[e.By()].Key)
	require.NoError(t, err)
	save.Extend(log)
	require.NoError(t, save.Err())
}

// create opens a match in which Red has committed. A higher number is a newer
// match.
func create(t *testing.T, st *store.Store, number byte) *store.Save {
	t.Helper()
	var secrets []store.Secret
	for seat, fleet := range []string{gametest.RedFleet, "- - - E4v"} {
		secrets = append(secrets, store.Secret{Seat: game.Seat(seat), Key: gametest.Key(game.Seat(seat)), Salt: game.Salt{9}, Fleet: gametest.Fleet(t, fleet)})
	}
	red := secrets[0]
	setup := game.Setup{ID: game.MatchID{number}, Date: gametest.DateOf(int(number)), Host: red.PublicKey(), Rules: game.Classic()}
	log, err := record.Log{}.Sign(setup, red.Key)
	require.NoError(t, err)
	save := st.Create(log, secrets, store.Link{})
	for _, s := range secrets {
		sign(t, save, game.Join{Seat: s.Seat, Key: s.PublicKey()})
	}
	sign(t, save, game.Commit{Commitment: game.CommitTo(setup.ID, red.Seat, red.Salt, red.Fleet)})
	return save
}

func closed(t *testing.T, st *store.Store, number byte) string {
	t.Helper()
	save := create(t, st, number)
	save.Close()
	return save.Name()
}

func names(list store.Listing) (unfinished []string) {
	for _, e := range list.Unfinished {
		unfinished = append(unfinished, e.Name)
	}
	return unfinished
}

func content(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func edit(t *testing.T, path string, change func(string) string) string {
	t.Helper()
	text := change(content(t, path))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return text
}

func TestTheSampleOfFormat1StillOpens(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/format1")))
	st := store.New(dir)
	save, err := st.Open(names(st.List())[0])
	require.NoError(t, err)
	defer save.Close()
	assert.Equal(t, gametest.RedFleet, save.Secrets()[0].Fleet.String())
	assert.Equal(t, "- - - E4v", save.Secrets()[1].Fleet.String())
	assert.True(t, save.Log().State().Sides[0].Committed)
}

func TestTheLogHoldsNoSecret(t *testing.T) {
	st := store.New(t.TempDir())
	assert.NotContains(t, content(t, st.Path(closed(t, st, 1))), "C1v")
}

func TestAMatchIsOpenInOnePlaceAtATime(t *testing.T) {
	dir := t.TempDir()
	first := create(t, store.New(dir), 1)
	_, err := store.New(dir).Open(first.Name())
	require.ErrorIs(t, err, store.ErrOpenElsewhere)

	first.Close()
	second, err := store.New(dir).Open(first.Name())
	require.NoError(t, err)
	second.Close()
}

func TestABadSaveIsNamedLeftUntouchedAndHidesNoOther(t *testing.T) {
	for name, c := range map[string]struct {
		file, old, changed string
		want               error
	}{
		"a changed log":          {"matches/%.flotilla", `"seat":2`, `"seat":1`, record.ErrSignature},
		"a newer log":            {"matches/%.flotilla", "flotilla/1", "flotilla/3", record.ErrNewer},
		"a moved ship":           {"secrets/%.json", "A1h", "A2h", store.ErrBadSecret},
		"an illegal draft":       {"secrets/%.json", "E4v", "J4v", store.ErrBadSecret},
		"a broken secret":        {"secrets/%.json", "{", "", store.ErrBadSecret},
		"a seat twice":           {"secrets/%.json", `"seat":2`, `"seat":1`, store.ErrBadSecret},
		"a host with no guest":   {"secrets/%.json", `"format":1`, `"format":1,"role":"host"`, store.ErrBadSecret},
		"a guest with two seats": {"secrets/%.json", `"format":1`, `"format":1,"role":"guest"`, store.ErrBadSecret},
		"a huge secret":          {"secrets/%.json", "{", "{" + strings.Repeat(" ", 1<<20), store.ErrBadSecret},
		"a newer secret":         {"secrets/%.json", `"format":1`, `"format":2`, record.ErrNewer},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			st := store.New(dir)
			good, bad := closed(t, st, 1), closed(t, st, 2)
			st.List()
			path := filepath.Join(dir, strings.Replace(c.file, "%", bad, 1))
			text := edit(t, path, func(s string) string { return strings.Replace(s, c.old, c.changed, 1) })

			list := st.List()
			require.Equal(t, []string{bad, good}, names(list))
			assert.ErrorIs(t, list.Unfinished[0].Err, c.want)
			assert.True(t, list.Unfinished[1].Last)
			_, err := st.Open(bad)
			assert.ErrorIs(t, err, c.want)
			assert.Equal(t, text, content(t, path))

			save, err := st.Open(good)
			require.NoError(t, err)
			save.Close()
		})
	}
}

func TestALogWithoutItsSecretIsNamed(t *testing.T) {
	dir := t.TempDir()
	st := store.New(dir)
	closed(t, st, 1)
	require.NoError(t, os.RemoveAll(filepath.Join(dir, "secrets")))
	assert.ErrorIs(t, scan(t, st).Unfinished[0].Err, store.ErrNoSecret)
}

func TestPlayGoesOnAfterATornLineOrAnEditor(t *testing.T) {
	for name, change := range map[string]func(string) string{
		"a torn line":     func(s string) string { return s + `commit {"seat":2,"ha` },
		"no last newline": strings.TrimSpace,
		"Windows":         func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
	} {
		st := store.New(t.TempDir())
		path := st.Path(closed(t, st, 1))
		edit(t, path, change)

		save, err := st.Open(names(st.List())[0])
		require.NoError(t, err, name)
		sign(t, save, game.Resign{})
		assert.Equal(t, save.Log().Text(0), content(t, path), name)
		save.Close()
	}
}

func TestALogDeletedDuringPlayIsWrittenAgain(t *testing.T) {
	st := store.New(t.TempDir())
	save := create(t, st, 1)
	defer save.Close()
	require.NoError(t, os.Remove(st.Path(save.Name())))
	sign(t, save, game.Resign{})
	assert.Equal(t, save.Log().Text(0), content(t, st.Path(save.Name())))
}

func TestTheListKnowsWhichMatchWasPlayedLast(t *testing.T) {
	st := store.New(t.TempDir())
	older, newer := closed(t, st, 1), closed(t, st, 2)
	require.Equal(t, []string{newer, older}, names(st.List()))

	require.NoError(t, st.PutAway(newer))
	list := st.List()
	assert.Equal(t, []string{older}, names(list))
	assert.Equal(t, []string{newer}, list.Away)
	assert.False(t, list.Unfinished[0].Last)

	require.NoError(t, st.BringBack(newer))
	assert.True(t, st.List().Unfinished[0].Last)

	save, err := st.Open(older)
	require.NoError(t, err)
	assert.Equal(t, []string{older, newer}, names(st.List()))
	sign(t, save, game.Resign{})
	sign(t, save, game.Reveal{Salt: save.Secrets()[0].Salt, Fleet: save.Secrets()[0].Fleet})
	save.Close()
	list = scan(t, st)
	assert.Equal(t, []string{newer}, names(list))
	assert.False(t, list.Unfinished[0].Last)
}

func TestANewMatchNeverTakesAnOldOnesFile(t *testing.T) {
	st := store.New(t.TempDir())
	old := create(t, st, 1)
	old.Close()
	setup := old.Log().State().Setup
	setup.First = gametest.Blue // another match, to which a host has given the same date and id
	log, err := record.Log{}.Sign(setup, gametest.Key(gametest.Red))
	require.NoError(t, err)
	namesake := st.Create(log, old.Secrets(), store.Link{})
	namesake.Close()
	assert.Equal(t, []string{namesake.Name(), old.Name()}, names(st.List()))
	assert.Equal(t, old.Log().Text(0), content(t, st.Path(old.Name())))
}

func TestADiscardedMatchLeavesNoFile(t *testing.T) {
	st := store.New(t.TempDir())
	create(t, st, 1).Discard()
	left, err := filepath.Glob(filepath.Join(st.Dir(), "*", "*"))
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestTheSecretOfAFinishedMatchGoesEvenAfterACrash(t *testing.T) {
	st := store.New(t.TempDir())
	unfinished, save := closed(t, st, 1), create(t, st, 2)
	sign(t, save, game.Resign{})
	sign(t, save, game.Reveal{Salt: save.Secrets()[0].Salt, Fleet: save.Secrets()[0].Fleet})
	secret, files := filepath.Join(st.Dir(), "secrets", save.Name()+".json"), storetest.Files(t, st)
	require.Equal(t, []string{unfinished}, names(scan(t, st)))
	require.FileExists(t, secret, "the match is still open")

	save.Suspend() // which leaves what a crash would
	require.Equal(t, []string{unfinished}, names(scan(t, st)))
	assert.NoFileExists(t, secret)
	assert.Equal(t, files, storetest.Files(t, st))
	require.Equal(t, []string{unfinished}, names(st.List()))
	assert.False(t, st.List().Unfinished[0].Last)
}
