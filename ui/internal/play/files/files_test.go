package files

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type onFullDisk struct{ *os.File }

func (f onFullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }
func (f onFullDisk) URI() fyne.URI             { return storage.NewFileURI(f.Name()) }

func TestACopyThatFailsLeavesNoEmptyFile(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "copy"+Suffix))
	require.NoError(t, err)
	_, err = write(onFullDisk{file}, []byte("a match"))
	assert.ErrorIs(t, err, syscall.ENOSPC)
	assert.NoFileExists(t, file.Name())
}
