package disk_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game/internal/disk"
)

// What a power cut leaves is tested by the simulated table, in package lan.

var local = disk.Disk{System: disk.Local{}}

func TestAFileIsReplacedAppendedToAndDeleted(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "log")
	require.ErrorIs(t, local.Append(path, nil, "lost"), fs.ErrNotExist)
	require.NoError(t, local.Replace(path, "a longer first text"))
	require.NoError(t, local.Replace(path, "one"))
	for _, expected := range []string{"on", "two", "one more"} {
		require.ErrorIs(t, local.Append(path, []byte(expected), "lost"), disk.ErrChanged)
	}
	require.NoError(t, local.Append(path, []byte("one"), " two"))
	for limit, want := range map[int64]string{100: "one two", 3: "one"} {
		got, err := local.Read(path, limit)
		require.NoError(t, err)
		assert.Equal(t, want, string(got))
	}
	info, err := local.Stat(path)
	require.NoError(t, err)
	if runtime.GOOS != "windows" { // which has no such modes
		assert.Equal(t, fs.FileMode(0o600), info.Mode())
	}

	require.NoError(t, local.Delete(path))
	require.NoError(t, local.Delete(path))
	_, err = local.Read(path, 1)
	assert.ErrorIs(t, err, fs.ErrNotExist)
}

func TestNoDraftOutlivesTheNextWrite(t *testing.T) {
	dir := t.TempDir()
	secret, folder := filepath.Join(dir, "secret"), filepath.Join(dir, "folder")
	require.NoError(t, os.WriteFile(secret+".draft", []byte("left by a kill"), 0o600))
	require.NoError(t, local.Replace(secret, "new"))
	require.NoError(t, local.Replace(filepath.Join(folder, "file"), ""))
	require.Error(t, local.Replace(folder, "a folder is in the way"))
	require.Error(t, local.Replace(filepath.Join(secret, "file"), "a file is in the way"))
	require.Error(t, local.Delete(folder))

	left, err := local.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, left, 2)
}

func TestAFileThatIsSetAsideReplacesOnlyItsOwnBeginning(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "log.txt")
	const limit = 12
	for _, content := range []string{"one", "two", "one more", "two", "past the limit, a", "past the limit, b"} {
		require.NoError(t, local.Replace(path, content))
		require.NoError(t, local.SetAside(path, limit))
	}
	want := map[string]string{
		"log.kept-1.txt": "one more", "log.kept-2.txt": "two", "log.kept-3.txt": "past the limit, a", "log.kept-4.txt": "past the limit, b",
	}
	left, err := local.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, left, len(want))
	for name, content := range want {
		assert.True(t, local.Holds(filepath.Join(dir, name), []byte(content)), name)
	}
}

func TestALockHasOneHolder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lock")
	for range 2 {
		lock, err := local.TryLock(path)
		require.NoError(t, err)
		_, err = local.TryLock(path)
		assert.ErrorIs(t, err, disk.ErrLocked)
		lock.Unlock()
	}
	_, err := local.TryLock(filepath.Join(path+" is no folder", "lock"))
	assert.ErrorIs(t, err, fs.ErrNotExist)
}
