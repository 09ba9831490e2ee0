package store_test

import (
	"crypto/ed25519"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/table"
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
	tables := tablesIn(st)
	require.Len(t, tables, 2)
	host, guest := tables[0], tables[1]
	assert.Equal(t, []any{store.Host, gametest.Key(0), 3, 30}, []any{host.Role, host.Key(), host.Played, host.Options.Seconds})
	assert.Equal(t, []any{"Ben", 2}, []any{host.People[1].Name, host.People[1].Wins})
	assert.Equal(t, []any{store.Guest, gametest.Key(1), host.Host}, []any{guest.Role, guest.Key(), guest.Host})

	other := store.New(t.TempDir())
	save := other.NewTableSave()
	assert.True(t, save.Set(host))
	assert.False(t, save.Set(host))
	require.NoError(t, save.Sync())
	assert.Empty(t, tablesIn(other), "a program is at it")
	save.Close()
	again := tablesIn(other)[0]
	again.When = host.When
	assert.Equal(t, host, again)
	save.Forget()
	save.Close()
	assert.Empty(t, tablesIn(other))
}

func TestATableWhoseFileIsDeletedIsWrittenAgain(t *testing.T) {
	st, path := sampleTables(t)
	save := st.NewTableSave()
	save.Set(tablesIn(st)[0])
	require.NoError(t, save.Sync())
	_ = os.RemoveAll(filepath.Dir(path)) // Windows keeps the lock, and so its folder
	require.NoFileExists(t, path)
	require.NoError(t, save.Sync())
	assert.FileExists(t, path)
	assert.Empty(t, tablesIn(st), "a program is still at it")
	save.Close()
	assert.Len(t, tablesIn(st), 1)
}

func TestANewerTableIsLeftAlone(t *testing.T) {
	st, path := sampleTables(t)
	save := st.NewTableSave()
	save.Set(tablesIn(st)[0])
	const newer = `{"format":3}`
	require.NoError(t, os.WriteFile(path, []byte(newer), 0o600))
	assert.Len(t, tablesIn(st), 1)
	assert.ErrorIs(t, save.Sync(), record.ErrNewer)
	save.Forget()
	found, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, newer, string(found))
}

func TestTheOldestTablesMakeWay(t *testing.T) {
	st, _ := sampleTables(t)
	place := tablesIn(st)[1]
	for i := range 31 {
		place.Host = table.KeyOf(game.Key{byte(i)})
		save := st.NewTableSave()
		save.Set(place)
		save.Close()
	}
	assert.Len(t, tablesIn(st), 32)
}

func FuzzTables(f *testing.F) {
	st, path := sampleTables(f)
	sample, err := os.ReadFile(path)
	require.NoError(f, err)
	f.Add(sample)
	f.Fuzz(func(t *testing.T, content []byte) {
		require.NoError(t, os.WriteFile(path, content, 0o600))
		tables := tablesIn(st)
		require.NotEmpty(t, tables, "the other is still there")
		for _, table := range tables {
			require.NoError(t, table.Rules.Validate())
			require.Len(t, table.Key(), ed25519.PrivateKeySize)
			require.NotEmpty(t, table.People)
			require.Equal(t, game.CleanName(table.People[0].Name), table.People[0].Name)
		}
	})
}

func tablesIn(st *store.Store) []store.Table {
	tables, _ := st.Tables()
	return tables
}

func TestADamagedTableIsNamedAndLeftAsItIs(t *testing.T) {
	st, path := sampleTables(t)
	require.NoError(t, os.WriteFile(path, []byte(`{"format":1,"id":`), 0o600))
	tables, unreadable := st.Tables()
	assert.Len(t, tables, 1)
	require.Len(t, unreadable, 1)
	assert.Equal(t, path, unreadable[0].Path)
	assert.ErrorIs(t, unreadable[0], store.ErrBadTable)
	assert.FileExists(t, path)
}

func TestTheSampleOfFormat2Opens(t *testing.T) {
	st, _ := sampleTables(t)
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/table2")))
	assert.Equal(t, tablesIn(st)[:1], tablesIn(store.New(dir)))
}

func TestATableThatTheDiskRefusesIsWrittenOnceItCan(t *testing.T) {
	st, _ := sampleTables(t)
	var disk gametest.Disk
	disk.Full.Store(true)
	full := store.NewOn(&disk, t.TempDir())
	save := full.NewTableSave()
	save.Set(tablesIn(st)[0])
	save.Close()
	assert.Len(t, full.Flush(), 1)
	disk.Full.Store(false)
	assert.Empty(t, full.Flush())
	assert.Len(t, tablesIn(full), 1)
}
