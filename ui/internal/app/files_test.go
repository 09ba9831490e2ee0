package app_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
)

func TestACopyGoesWhereTheDialogSaysAndOpensByIt(t *testing.T) {
	home := uitest.WithHome(t)
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Win()
		p.Ctrl(fyne.KeyR)
		p.Ctrl(fyne.KeyS)
		p.Answer("Cancel")
		p.On(route.Review{})

		p.Ctrl(fyne.KeyS)
		p.SaveAs("nowhere/match")
		p.Sees("was not saved")
		p.Enter()

		p.Ctrl(fyne.KeyS)
		name := "Zoë's #1 100%"
		if runtime.GOOS != "windows" { // which forbids it in a name
			name += "?"
		}
		p.SaveAs(name)
		p.Sees("is saved")
		p.Enter()
		saved, err := os.ReadDir(home)
		require.NoError(t, err)
		require.Len(t, saved, 1)
		assert.Equal(t, name+".flotilla", saved[0].Name())

		p.Ctrl(fyne.KeyH)
		p.Ctrl(fyne.KeyO)
		uitest.InDialog[*widget.List](p)[1].Select(1) // the places come first, and in the files the folder above
		p.Answer("Open")
		p.Press(input.Home) // past any question
		p.Sees(" of 14")
	})
}

func TestACopyReplacesAFileOnlyAfterAQuestion(t *testing.T) {
	path := filepath.Join(uitest.WithHome(t), "old.flotilla")
	require.NoError(t, os.WriteFile(path, []byte("Dear diary"), 0o600))
	holds := func() string {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(data)
	}
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Win()
		p.Ctrl(fyne.KeyR)
		p.Ctrl(fyne.KeyS)
		p.SaveAs("old.flotilla")
		p.Press(input.Enter, input.Space, input.Escape)
		p.SaveAs("old")
		p.Sees("is saved")
		assert.Equal(t, "Dear diary", holds(), "neither a stray key nor a completed name replaces it")

		p.Enter()
		p.Ctrl(fyne.KeyS)
		p.SaveAs("old.flotilla")
		p.Answer("Yes")
		p.Sees("is saved")
		assert.Contains(t, holds(), `"hit":true`)
	})
}

func TestACopyThatFailsLeavesTheOldFileWholeAndNoOther(t *testing.T) {
	home := uitest.WithHome(t)
	name := strings.Repeat("x", 245) + ".flotilla" // so long that no draft can be named after it
	require.NoError(t, os.WriteFile(filepath.Join(home, name), []byte("Dear diary"), 0o600))
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Win()
		p.Ctrl(fyne.KeyR)
		p.Ctrl(fyne.KeyS)
		p.SaveAs(name)
		p.Answer("Yes")
		p.Sees("was not saved")
	})
	kept, err := os.ReadFile(filepath.Join(home, name))
	require.NoError(t, err)
	assert.Equal(t, "Dear diary", string(kept))
	all, err := os.ReadDir(home)
	require.NoError(t, err)
	assert.Len(t, all, 1)
}

func TestTheFileDialogKeepsKeysFromTheScreenUntilEscape(t *testing.T) {
	uitest.WithHome(t)
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Ctrl(fyne.KeyO)
		p.Type("a1\n")
		p.Ctrl(fyne.KeyH)
		p.Press(input.Escape)
		p.On(route.Battle{})
		p.FireAt("A2")
		assert.Equal(t, "A2", p.Shots(0))
	})
}

func TestADoubleClickThatClosesTheFileDialogFiresNothing(t *testing.T) {
	uitest.WithHome(t)
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		at := p.CellAt(p.Target(), p.Cell("C3"))
		p.Ctrl(fyne.KeyO)
		p.Answer("Cancel")
		p.Down(at)
		p.Up(at)
		assert.Empty(t, p.Shots(0))
		p.Pause()
		p.Click(at)
		assert.Equal(t, "C3", p.Shots(0))
	})
}

func TestTheFileDialogsButtonsAreInThePlayersLanguage(t *testing.T) {
	uitest.WithHome(t)
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Do(func() { p.Settings.Language = "fr" })
		p.Ctrl(fyne.KeyO)
		p.Answer("Annuler")
		assert.Nil(t, p.Frame.Canvas().Overlays().Top())
	})
}
