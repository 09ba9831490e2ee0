package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game/internal/gametest"
	"flotilla/game/store"
)

// copyKinds has one name of each kind: one that has the original's in it, one that
// could be another save's, and one that says nothing.
var copyKinds = []string{"% (1)", "%-2", "my best match"}

// copyNames are what sync programs, file managers and people make of a name.
var copyNames = append([]string{
	"%.sync-conflict-20261225-040000-ABCDEFG", "% (Ana's conflicted copy 2026-12-25)", "%-DESKTOP-7", "% 2", "Copy of %",
}, copyKinds...)

func scan(t *testing.T, st *store.Store) (whole store.Listing) {
	t.Helper()
	require.NoError(t, st.Scan(t.Context(), func(list store.Listing) { whole = list }))
	return whole
}

func leftBattle(t *testing.T, st *store.Store, number int, cells string) string {
	t.Helper()
	b := beginBattle(t, st, number)
	b.shoot(cells)
	b.Close()
	return b.Name()
}

func TestAMatchIsListedOnceAndOpensAsItsLongestCopyUnderEitherName(t *testing.T) {
	shorter, longer := after(t, 1, "A1"), after(t, 1, "A1 A2")
	for _, pattern := range copyKinds {
		for _, original := range []string{"shorter", "longer", "deleted", "damaged"} {
			t.Run(pattern+", the original "+original, func(t *testing.T) {
				st := store.New(t.TempDir())
				name := leftBattle(t, st, 1, "A1 A2")
				copied, copiedText := strings.Replace(pattern, "%", name, 1), longer
				switch original {
				case "shorter":
					write(t, st.Path(name), shorter)
				case "longer":
					copiedText = shorter
				case "deleted":
					require.NoError(t, os.Remove(st.Path(name)))
				case "damaged":
					write(t, st.Path(name), "Dear diary\n")
				}
				write(t, st.Path(copied), copiedText)

				list := scan(t, st)
				require.Equal(t, []string{name}, names(list))
				assert.Len(t, list.Unfinished[0].State.Shots, 2)
				for _, each := range []string{copied, name} {
					save, err := st.Open(each)
					require.NoError(t, err)
					assert.Equal(t, longer, content(t, st.Path(save.Name())))
					save.Close()
				}
				assert.Equal(t, copiedText, content(t, st.Path(copied)))
				if original == "damaged" {
					assert.Equal(t, "Dear diary\n", content(t, st.Path(name+".kept-1")))
				}
			})
		}
	}
}

func TestACopyOfASecretStandsInForOneThatIsGoneOrOlder(t *testing.T) {
	for _, pattern := range copyKinds {
		for original, change := range map[string]func(string) string{
			"the same": strings.Clone,
			"damaged":  func(string) string { return "{" },
			"older":    strings.NewReplacer(gametest.RedFleet, "A1h - - -", `,"ready":true`, "").Replace,
			"deleted":  nil,
		} {
			t.Run(pattern+", the original "+original, func(t *testing.T) {
				st := store.New(t.TempDir())
				name := leftBattle(t, st, 1, "A1")
				write(t, secretPath(st, strings.Replace(pattern, "%", name, 1)), content(t, secretPath(st, name)))
				if change == nil {
					require.NoError(t, os.Remove(secretPath(st, name)))
				} else {
					edit(t, secretPath(st, name), change)
				}
				list := scan(t, st).Unfinished
				require.Len(t, list, 1)
				save, err := st.Open(list[0].Name)
				require.NoError(t, err)
				defer save.Close()
				assert.Equal(t, gametest.RedFleet, save.Secrets()[0].Fleet.String())
				assert.Len(t, save.Log().State().Shots, 1)
			})
		}
	}
}

func TestOfTwoSecretsThatFitTheOneWithItsFleetFinalIsTaken(t *testing.T) {
	st := store.New(t.TempDir())
	save := create(t, st, 1)
	older, blue := content(t, secretPath(st, save.Name())), save.Secrets()[1]
	blue.Fleet, blue.Ready = gametest.Fleet(t, gametest.BlueFleet), true
	save.Keep(blue)
	save.Close()
	require.NoError(t, os.Rename(secretPath(st, save.Name()), secretPath(st, save.Name()+" (1)")))
	write(t, secretPath(st, save.Name()), older)

	save, err := st.Open(save.Name())
	require.NoError(t, err)
	defer save.Close()
	assert.Equal(t, blue, save.Secrets()[1])
}

func TestAFinishedMatchIsNotBroughtBackByItsCopies(t *testing.T) {
	st := store.New(t.TempDir())
	b := beginBattle(t, st, 1)
	write(t, st.Path(b.Name()+" (1)"), b.Log().Text(0))
	write(t, secretPath(st, b.Name()+" (1)"), content(t, secretPath(st, b.Name())))
	b.resign()
	b.Close()
	assert.NoFileExists(t, secretPath(st, b.Name()+" (1)"))
	assert.Equal(t, store.Listing{}, scan(t, st))
}

func TestAMatchIsPutAwayAndDeletedWithItsCopies(t *testing.T) {
	st := store.New(t.TempDir())
	other, name := leftBattle(t, st, 1, "A1"), leftBattle(t, st, 2, "A1")
	longer := after(t, 2, "A1 A2")
	for _, pattern := range copyNames {
		write(t, st.Path(strings.Replace(pattern, "%", name, 1)), longer)
	}
	require.NoError(t, st.PutAway("my best match"))
	list := scan(t, st)
	assert.Equal(t, [][]string{{other}, {name}}, [][]string{names(list), list.Away})

	require.NoError(t, st.Delete(name+" (1)"))
	left, err := filepath.Glob(filepath.Join(st.Dir(), "*", "*"))
	require.NoError(t, err)
	for _, path := range left {
		assert.Contains(t, path, other)
	}
	assert.Equal(t, []string{other}, names(scan(t, st)))
}

func TestASecretWhoseLogIsGoneIsNamedOrOnTheLANOpensAtItsBeginning(t *testing.T) {
	st := store.New(t.TempDir())
	name := leftBattle(t, st, 1, "A1")
	require.NoError(t, os.Remove(st.Path(name)))
	assert.ErrorIs(t, scan(t, st).Unfinished[0].Err, store.ErrNoLog)
	_, err := st.Open(name)
	require.ErrorIs(t, err, store.ErrNoLog)
	require.NoError(t, st.Delete(name))
	require.Empty(t, scan(t, st).Unfinished)

	table := gametest.Numbered(t, 2, "")
	guest := store.Secret{Seat: gametest.Blue, Key: gametest.Key(gametest.Blue), Fleet: table.Fleets[gametest.Blue], Ready: true}
	save := st.Create(gametest.Sign(t, table.Events), []store.Secret{guest}, store.Link{Role: store.Guest})
	save.Close()
	require.NoError(t, os.Remove(st.Path(save.Name())))
	save, err = st.Open(names(scan(t, st))[0])
	require.NoError(t, err)
	defer save.Close()
	assert.Equal(t, gametest.Sign(t, table.Events[:3]).Text(0), save.Log().Text(0))
}
