package app_test

import (
	"context"
	"path/filepath"
	"testing"
	"testing/synctest"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/ui/internal/filedialog"
	"flotilla/ui/internal/files"
	"flotilla/ui/internal/uitest"
)

// answer is what the player does in a dialog.
type answer struct {
	path string
	err  error
}

// withDialogs runs a test on a system whose dialogs wait for the test to answer them.
func withDialogs(t *testing.T, script func(p *uitest.Player, answers chan<- answer)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		answers := make(chan answer)
		ask := func(ctx context.Context, r filedialog.Request) (string, error) {
			assert.Equal(t, ".flotilla", r.Suffix)
			select {
			case a := <-answers:
				return a.path, a.err
			case <-ctx.Done():
				return "", ctx.Err()
			}
		}
		script(uitest.Sit(t, uitest.Options{Dialogs: files.Dialogs{Open: ask, Save: ask}}), answers)
	})
}

func TestACopyGoesWhereTheSystemsDialogSaysAndOpensByIt(t *testing.T) {
	withDialogs(t, func(p *uitest.Player, answers chan<- answer) {
		path := filepath.Join(p.T.TempDir(), "Zoë's.flotilla")
		p.ToBattle()
		p.Win()
		p.Ctrl(fyne.KeyR)
		for _, c := range []struct {
			answer
			want string
		}{{answer{"", filedialog.ErrCancelled}, "Try this shot"}, {answer{filepath.Join(path, "x"), nil}, "was not saved"}, {answer{path, nil}, "is saved"}} {
			p.Ctrl(fyne.KeyS)
			answers <- c.answer
			p.Wait()
			p.Sees(c.want)
			if c.err == nil {
				p.Enter()
			}
		}
		p.Ctrl(fyne.KeyH)
		p.Ctrl(fyne.KeyO)
		answers <- answer{path: path}
		p.Wait()
		p.Sees(" of 14")
	})
}

func TestADialogThatIsSlowOrCancelledHoldsNothingUp(t *testing.T) {
	withDialogs(t, func(p *uitest.Player, answers chan<- answer) {
		p.ToBattle()
		p.Ctrl(fyne.KeyO)
		p.FireAt("A1")
		p.Ctrl(fyne.KeyO)
		answers <- answer{err: filedialog.ErrCancelled}
		p.FireAt("A2")
		assert.Equal(t, "A1 A2", p.Shots(0))
		p.Ctrl(fyne.KeyO) // this one is still open as the window closes
	})
}
