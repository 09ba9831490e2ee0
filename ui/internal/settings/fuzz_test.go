package settings

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzSettings(f *testing.F) {
	sample, err := os.ReadFile("testdata/format1/settings.json")
	require.NoError(f, err)
	f.Add(sample)
	f.Add([]byte("\ufeff" + `{"format":1,"rules":{"size":6,"ships":[{"length":6}]},"sets":[{"name":"x"}],"names":["Zoë"]}`))
	f.Add([]byte(`{"format":2}`))
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, content []byte) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "settings.json"), content, 0o600))
		file := load(t, dir)
		require.True(t, file.valid(), "the app must be able to start from any file")
		if file.Problem != nil {
			if _, oneValue := errors.AsType[WrongError](file.Problem); !oneValue {
				require.Equal(t, defaults(), file.Settings)
			}
			return
		}
		file.Change(addSet("Added", 8))
		require.NoError(t, load(t, dir).Problem, "merging must leave a sound file")
	})
}
