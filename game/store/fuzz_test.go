package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"flotilla/game/internal/gametest"
	"flotilla/game/store"
)

func FuzzSecrets(f *testing.F) {
	dir := f.TempDir()
	require.NoError(f, os.CopyFS(dir, os.DirFS("testdata/format1")))
	st := store.New(dir)
	path := filepath.Join(dir, "secrets", names(st.List())[0]+".json")
	sample, err := os.ReadFile(path)
	require.NoError(f, err)
	f.Add(sample)
	f.Add(append([]byte(`{"role":"host","address":"[::1]:5","acked":[3],`), sample[1:]...))
	f.Fuzz(func(t *testing.T, content []byte) {
		require.NoError(t, os.WriteFile(path, content, 0o600))
		list := st.List().Unfinished
		require.Len(t, list, 1, "a match is listed whatever became of its secret")
		if list[0].Err != nil {
			return
		}
		require.Contains(t, []store.Role{store.Alone, store.Host, store.Guest}, list[0].Link.Role)
		save, err := st.Open(list[0].Name)
		require.NoError(t, err)
		defer save.Close()
		seen := map[int]bool{}
		for _, secret := range save.Secrets() {
			require.False(t, seen[int(secret.Seat)], "a seat has two secrets")
			seen[int(secret.Seat)] = true
			if secret.Seat == gametest.Red {
				require.Equal(t, gametest.RedFleet, secret.Fleet.String(), "it must be the fleet that was committed to")
			}
		}
	})
}
