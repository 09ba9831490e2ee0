package downloads

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/iotest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheFolderIsTheDesktopsOwnAndAFailedCopyIsRemoved(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	assert.Equal(t, home, Folder())

	config, err := os.UserConfigDir()
	require.NoError(t, err)
	french := filepath.Join(home, "Téléchargements")
	require.NoError(t, errors.Join(os.MkdirAll(config, 0o700), os.Mkdir(french, 0o700), os.Mkdir(filepath.Join(home, "Downloads"), 0o700)))
	assert.Equal(t, filepath.Join(home, "Downloads"), Folder())
	require.NoError(t, os.WriteFile(filepath.Join(config, "user-dirs.dirs"), []byte("# a note\nXDG_DOWNLOAD_DIR=\"$HOME/Téléchargements\"\n"), 0o600))
	assert.Equal(t, french, Folder())

	_, err = Save("match", ".flotilla", iotest.ErrReader(os.ErrClosed))
	assert.ErrorIs(t, err, os.ErrClosed)
	assert.NoFileExists(t, filepath.Join(french, "match.flotilla"))
}

func TestAFolderThatWasMovedIsUsedWhileItIsThere(t *testing.T) {
	home, drive := t.TempDir(), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	moved := filepath.Join(drive, `"$HOME" of Zoë`)
	line := `XDG_DOWNLOAD_DIR="` + drive + `/\"\$HOME\" of Zoë"`
	require.NoError(t, os.WriteFile(filepath.Join(home, "user-dirs.dirs"), []byte(line), 0o600))
	assert.Equal(t, home, Folder())
	require.NoError(t, os.Mkdir(moved, 0o700))
	assert.Equal(t, moved, Folder())
}

func TestAFolderIsShownByTheDesktopsOpenerOrTheErrorNamesIt(t *testing.T) {
	bin := t.TempDir()
	t.Setenv("PATH", bin)
	assert.ErrorContains(t, Show("/tmp"), "xdg-open")

	require.NoError(t, os.WriteFile(filepath.Join(bin, "xdg-open"), []byte("#!/bin/sh\necho \"$@\" >\"$PATH/opened\""), 0o700))
	require.NoError(t, Show("/games #1"))
	assert.Eventually(t, func() bool {
		opened, _ := os.ReadFile(filepath.Join(bin, "opened"))
		return string(opened) == "file:///games%20%231\n"
	}, 30*time.Second, 10*time.Millisecond)
}
