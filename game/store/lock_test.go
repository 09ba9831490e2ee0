package store_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game/internal/disk"
	"flotilla/game/store"
)

// rivalled is a disk on which a second window tries each lock just before the first does.
type rivalled struct {
	disk.Local
	t     *testing.T
	armed bool
}

func (r *rivalled) TryLock(path string) (disk.Lock, error) {
	if r.armed {
		if lock, err := r.Local.TryLock(path); err == nil {
			r.t.Cleanup(lock.Unlock)
		}
	}
	return r.Local.TryLock(path)
}

func TestNoSecondWindowSlipsInWhileASaveIsRewritten(t *testing.T) {
	system := &rivalled{t: t}
	st := store.NewOn(system, t.TempDir())
	save := create(t, st, 1)
	defer save.Close()
	system.armed = true
	require.NoError(t, os.Remove(st.Path(save.Name())))
	save.Retry()
	require.NoError(t, save.Err())
	assert.Equal(t, save.Log().Text(0), content(t, st.Path(save.Name())))
}

func TestALockWhoseFileWasDeletedOrReplacedIsTakenAgain(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows lets nobody delete a file that is locked")
	}
	for _, replaced := range []bool{false, true} {
		st := store.New(t.TempDir())
		save := create(t, st, 1)
		require.NoError(t, os.RemoveAll(filepath.Join(st.Dir(), "secrets")))
		if replaced {
			require.NoError(t, os.Mkdir(filepath.Join(st.Dir(), "secrets"), 0o700))
			write(t, filepath.Join(st.Dir(), "secrets", save.Name()+".lock"), "")
		}
		save.Retry()
		require.NoError(t, save.Err())
		_, err := store.New(st.Dir()).Open(save.Name())
		assert.ErrorIs(t, err, store.ErrOpenElsewhere)
		save.Close()
	}
}
