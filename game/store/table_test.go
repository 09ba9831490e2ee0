package store_test

import (
	"crypto/ed25519"
	"encoding/hex"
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
)

// sampleTables returns a copy of the samples, and the path of the host's file.
func sampleTables(t testing.TB) (st *store.Store, hostFile string) {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/table1")))
	return store.New(dir), filepath.Join(dir, "tables", "3b6a27bcceb6a42d-3b6a27bc.json")
}

func TestTheSampleTablesOpenAndAreWrittenBackWhole(t *testing.T) {
	st, _ := sampleTables(t)
	tables := st.Tables()
	require.Len(t, tables, 2)
	host, guest := tables[0], tables[1]
	assert.Equal(t, []any{store.Host, gametest.Key(0), 3, 30}, []any{host.Role, host.Key(), host.Played, host.Clock})
	assert.Equal(t, []any{"Ben", 2}, []any{host.Score[1].Name, host.Score[1].Wins})
	assert.Equal(t, []any{store.Guest, gametest.Key(1), host.ID}, []any{guest.Role, guest.Key(), guest.ID})

	other := store.New(t.TempDir())
	save := other.NewTableSave()
	assert.True(t, save.Set(host))
	assert.False(t, save.Set(host))
	require.NoError(t, save.Sync())
	assert.Empty(t, other.Tables(), "a program is at it")
	save.Close()
	again := other.Tables()[0]
	again.When = host.When
	assert.Equal(t, host, again)
	save.Forget()
	save.Close()
	assert.Empty(t, other.Tables())
}

func TestATableWhoseFileIsDeletedIsWrittenAgain(t *testing.T) {
	st, path := sampleTables(t)
	save := st.NewTableSave()
	save.Set(st.Tables()[0])
	require.NoError(t, save.Sync())
	require.NoError(t, os.RemoveAll(filepath.Dir(path)))
	require.NoError(t, save.Sync())
	assert.FileExists(t, path)
	assert.Empty(t, st.Tables(), "a program is still at it")
	save.Close()
	assert.Len(t, st.Tables(), 1)
}

func TestANewerTableIsLeftAlone(t *testing.T) {
	st, path := sampleTables(t)
	save := st.NewTableSave()
	save.Set(st.Tables()[0])
	const newer = `{"format":2}`
	require.NoError(t, os.WriteFile(path, []byte(newer), 0o600))
	assert.Len(t, st.Tables(), 1)
	assert.ErrorIs(t, save.Sync(), record.ErrNewer)
	save.Forget()
	found, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, newer, string(found))
}

func TestTheOldestTablesMakeWay(t *testing.T) {
	st, _ := sampleTables(t)
	place := st.Tables()[1]
	for i := range 31 {
		place.ID = hex.EncodeToString([]byte(strings.Repeat(string(rune('A'+i)), ed25519.PublicKeySize)))
		save := st.NewTableSave()
		save.Set(place)
		save.Close()
	}
	assert.Len(t, st.Tables(), 32)
}

func FuzzTables(f *testing.F) {
	st, path := sampleTables(f)
	sample, err := os.ReadFile(path)
	require.NoError(f, err)
	f.Add(sample)
	f.Fuzz(func(t *testing.T, content []byte) {
		require.NoError(t, os.WriteFile(path, content, 0o600))
		tables := st.Tables()
		require.NotEmpty(t, tables, "the other is still there")
		for _, table := range tables {
			require.NoError(t, table.Rules.Validate())
			require.Len(t, table.Key(), ed25519.PrivateKeySize)
			require.True(t, len(table.Own) > 0 && len(table.Own) <= table.Rules.Seats)
			require.Equal(t, game.CleanName(table.Own[0].Name), table.Own[0].Player().Name)
		}
	})
}
