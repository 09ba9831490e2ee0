package downloads

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheFolderIsTheDesktopsOwnAndAFailedCopyIsRemoved(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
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
