package gametest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

// CopyData copies the logs and secrets of a data folder that is in use. It leaves
// out the locks, which Windows would not let it read. Any goroutine may call it.
func CopyData(t testing.TB, to, from string) {
	t.Helper()
	for folder, suffix := range map[string]string{"matches": ".flotilla", "secrets": ".json"} {
		files, err := os.ReadDir(filepath.Join(from, folder))
		assert.NoError(t, err)
		assert.NoError(t, os.MkdirAll(filepath.Join(to, folder), 0o700))
		for _, file := range files {
			if filepath.Ext(file.Name()) == suffix {
				data, err := os.ReadFile(filepath.Join(from, folder, file.Name()))
				assert.NoError(t, err)
				assert.NoError(t, os.WriteFile(filepath.Join(to, folder, file.Name()), data, 0o600))
			}
		}
	}
}

// Restore replaces a data folder's logs and secrets by those of a copy, as a backup
// or a sync program does.
func Restore(t testing.TB, dir, backup string) {
	t.Helper()
	assert.NoError(t, os.RemoveAll(filepath.Join(dir, "matches")))
	// Windows keeps the lock of an open match, and so its folder.
	_ = os.RemoveAll(filepath.Join(dir, "secrets"))
	CopyData(t, dir, backup)
}
