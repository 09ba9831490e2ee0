package uitest

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/require"
)

// WithHome gives a test a home folder of its own, which is where the file dialog starts.
func WithHome(t *testing.T) string {
	t.Helper()
	home := filepath.Join(t.TempDir(), "Zoë 李雷")
	require.NoError(t, os.Mkdir(home, 0o700))
	if cache, err := os.UserCacheDir(); err == nil {
		t.Setenv("XDG_CACHE_HOME", cache) // or the scan of the system's fonts leaves its index in the new home
	}
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	return home
}

// InDialog returns the widgets of a type in the topmost of Fyne's own dialogs.
func InDialog[T fyne.CanvasObject](p *Player) (found []T) {
	p.T.Helper()
	top, is := p.Frame.Canvas().Overlays().Top().(*widget.PopUp)
	require.True(p.T, is, "no dialog of Fyne's is open")
	for _, object := range test.LaidOutObjects(top) {
		if one, is := object.(T); is {
			found = append(found, one)
		}
	}
	return found
}

// Answer presses a button of one of Fyne's own dialogs.
func (p *Player) Answer(label string) {
	p.T.Helper()
	for _, button := range InDialog[*widget.Button](p) {
		if button.Text == label {
			test.Tap(button)
			p.Wait()
			return
		}
	}
	require.FailNow(p.T, "not in the dialog", label)
}

// SaveAs types a name into the file dialog, and saves.
func (p *Player) SaveAs(name string) {
	p.T.Helper()
	InDialog[*widget.Entry](p)[0].SetText(name)
	p.Answer("Save")
}
