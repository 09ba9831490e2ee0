package filedialog

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/windows"
)

// whenShown acts on the dialog with that title again and again, until the test ends.
func whenShown(t *testing.T, title string, act func(dialog uintptr)) {
	t.Helper()
	go func() {
		for ; t.Context().Err() == nil; time.Sleep(100 * time.Millisecond) {
			dialog, _, _ := user32.NewProc("FindWindowW").Call(0, uintptr(unsafe.Pointer(wide(title))))
			if windows.IsWindowVisible(windows.HWND(dialog)) {
				act(dialog)
			}
		}
	}()
}

func press(button uintptr) func(uintptr) {
	const command = 0x111
	return func(dialog uintptr) { _, _, _ = user32.NewProc("PostMessageW").Call(dialog, command, button, 0) }
}

func TestWindowsSavesUnderTheSuggestedNameInAnyLetters(t *testing.T) {
	const ok = 1
	folder, err := os.MkdirTemp("", "Zoë 李")
	require.NoError(t, err)
	defer os.Remove(folder)
	whenShown(t, t.Name(), press(ok))
	path, err := Save(t.Context(), Request{Title: t.Name(), Kind: "Matches", Suffix: ".flotilla", Folder: folder, Name: "Año 雷"})
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(filepath.Base(folder), "Año 雷.flotilla"), filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path)))
}

func TestWindowsTellsThatThePlayerCancelled(t *testing.T) {
	const cancel = 2
	whenShown(t, t.Name(), press(cancel))
	_, err := Open(t.Context(), Request{Title: t.Name(), Kind: "Matches", Suffix: ".flotilla"})
	assert.Equal(t, ErrCancelled, err)
}

func TestWindowsTakesTheDialogAwayWhenTheContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	whenShown(t, t.Name(), func(uintptr) { cancel() })
	for range 2 { // the second time, it has ended before the dialog is there
		_, err := Open(ctx, Request{Title: t.Name(), Kind: "Matches", Suffix: ".flotilla"})
		assert.Equal(t, context.Canceled, err)
	}
}
