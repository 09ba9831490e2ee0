package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

// breakFolder makes the writes of matches and settings fail, as a full disk does, until it
// is mended. It leaves the secrets, whose folder Windows will not rename while a match is open.
func breakFolder(p *uitest.Player) (mend func()) {
	matches, aside, lock := filepath.Join(p.Dir, "matches"), filepath.Join(p.Dir, "aside"), p.Settings.Path+".lock"
	require.NoError(p.T, errors.Join(os.Rename(matches, aside), os.WriteFile(matches, nil, 0o600), os.RemoveAll(lock), os.Mkdir(lock, 0o700)))
	return func() {
		require.NoError(p.T, errors.Join(os.Remove(matches), os.Rename(aside, matches), os.Remove(lock)))
	}
}

const warning = "cannot write to its data folder"

func TestTheWarningShowsExactlyWhileSomethingIsUnsaved(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		for _, change := range []func(){func() { p.FireAt("A1") }, func() { p.Ctrl(fyne.KeyM) }, func() { p.FireAt("A2") }} {
			mend := breakFolder(p)
			change()
			p.Sees(warning)
			p.Function(fyne.KeyF1)
			p.Sees(warning)
			mend()
			p.Sleep(2 * time.Second)
			assert.NotContains(t, p.Reads(), warning)
			p.Press(input.Escape)
		}
		p = p.Restart()
		assert.True(t, p.Settings.Silent)
		p.Enter()
		assert.Equal(t, "A1 A2", p.Shots(0))
	})
}

func TestShotsFiredOnAFullDiskAreSavedFromHomeAtQuit(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.FireAt("A1")
		mend := breakFolder(p)
		p.FireAt("A2 A3")
		p.Frame.Resize(shell.SmallestSize)
		p.Look("the warning")
		p.Press(input.Escape)
		mend()
		p.Ctrl(fyne.KeyQ)
		require.True(t, p.Closed)
		p = p.Restart()
		p.Enter()
		assert.Equal(t, "A1 A2 A3", p.Shots(0))
	})
}

func TestQuitSaysWhatWouldBeLostAndAsks(t *testing.T) {
	for _, mended := range []bool{true, false} {
		uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
			mend := breakFolder(p)
			p.FireAt("A1 A2")
			p.Ctrl(fyne.KeyM)
			p.Ctrl(fyne.KeyQ)
			assert.Regexp(t, "you lose: • 4 shots of Classic against .* • your last settings", p.Reads())
			p.Enter()
			p.Sees("Not everything is saved")
			require.False(t, p.Closed, "Enter loses nothing")
			if mended {
				mend()
				p.Enter()
			} else {
				p.Tap("Quit anyway")
				mend()
			}
			assert.True(t, p.Closed)
			assert.Equal(t, mended, p.Restart().Settings.Silent)
		})
	}
}

func TestAMatchThatEndsOnAFullDiskKeepsItsResult(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.FireAt("A1")
		mend := breakFolder(p)
		p.Resign()
		p.Press(input.Escape)
		assert.NotContains(t, p.Reads(), "Continue")
		mend()
		p.Sleep(2 * time.Second)
		p = p.Restart()
		assert.NotContains(t, p.Reads(), "Continue")
		p.Ctrl(fyne.KeyH)
		p.Sees("Lost")
	})
}

func TestTwoWindowsKeepBothTheirSettings(t *testing.T) {
	uitest.Play(t, motion.Off, func(first *uitest.Player) {
		second := uitest.Sit(first.T, uitest.Options{Dir: first.Dir})
		first.Tap("House rules")
		first.Fill("A name", "Pond\n")
		second.Ctrl(fyne.KeyM)
		again := first.Restart().Settings
		assert.True(t, again.Silent)
		assert.Len(t, again.Sets, 1)
	})
}

func TestAFolderThatCannotBeReadSaysSo(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege there")
	}
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		for _, name := range []string{"matches", "secrets"} { // a loop of links, which even root cannot read
			require.NoError(t, os.Symlink(name, filepath.Join(dir, name)))
		}
		p := uitest.Sit(t, uitest.Options{Dir: dir})
		p.Sees("The data folder cannot be read")
		p.Ctrl(fyne.KeyH)
		p.Sees("The data folder cannot be read")
		assert.NotContains(t, p.Reads(), "0 saved")
	})
}

func TestALeavingForGoodThatWasCalledOffIsForgotten(t *testing.T) {
	p, _ := uitest.TwoInBattle(t, game.Classic())
	mend := breakFolder(p)
	p.Ctrl(fyne.KeyM)
	p.Ctrl(fyne.KeyQ)
	p.Tap(text.T("leave.for-good"))
	p.Sees("Not everything is saved")
	p.Press(input.Escape)
	mend()
	require.Empty(t, p.Store.Flush())
	p.Tap("Leave")
	p.Tap(text.T("leave.for-now"))
	unfinished := p.Store.List().Unfinished
	require.Len(t, unfinished, 1)
	assert.Equal(t, game.Battle, unfinished[0].State.Phase)
}
