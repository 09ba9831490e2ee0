package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/toolkit/system"
	"flotilla/ui/internal/uitest"
)

func TestTheMenuWorksByKeyboardAndWaitsForAQuestion(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Function(fyne.KeyF10)
		p.Sees("+R Leave")
		assert.NotRegexp(t, "Phones|marks", p.Reads(), "the menu has only what can be done now")
		p.Frame.Resize(shell.SmallestSize) // where it scrolls
		p.Press(input.Up, input.Up, input.Enter)
		p.Sees("A game of hidden fleets")
		p.Ctrl(fyne.KeyN)
		p.Sees("A game of hidden fleets")
		p.Press(input.Escape)
		p.Function(fyne.KeyF10)
		p.Type("A1")
		p.Press(input.Escape, input.Enter)
		p.On(route.Battle{})
		assert.Empty(t, p.Shots(0))
	})
}

func TestQuitWorksWhileAQuestionIsOpenAndInATextBox(t *testing.T) {
	for name, busy := range map[string]func(p *uitest.Player){
		"a question": func(p *uitest.Player) { p.ToBattle(); p.Ctrl(fyne.KeyR) },
		"a text box": func(p *uitest.Player) { p.Ctrl(fyne.KeyL); p.Fill("The host's address", "10") },
		"the menu":   func(p *uitest.Player) { p.Function(fyne.KeyF10) },
	} {
		uitest.Play(t, motion.Off, func(p *uitest.Player) {
			busy(p)
			p.Ctrl(fyne.KeyQ)
			assert.True(t, p.Closed, name)
		})
	}
}

func TestTheBarOfMacOSHasTheSameCommandsAndTheSameGuard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := uitest.Sit(t, uitest.Options{OS: system.MacOS})
		item := func() *fyne.MenuItem { return p.Frame.MainMenu().Items[1].Items[0] }
		assert.Equal(t, "Full screen", item().Label)
		item().Action()
		assert.True(t, p.Frame.FullScreen())
		assert.Equal(t, "Leave full screen", item().Label)

		p.Do(func() { p.Settings.Language = "fr" })
		var labels []string
		for _, menu := range p.Frame.MainMenu().Items {
			for _, item := range menu.Items {
				labels = append(labels, item.Label)
			}
		}
		assert.Subset(t, labels, []string{"À propos de Flotilla", "Settings…"}, "by the second label Fyne puts it in the application's menu")
		assert.NotRegexp(t, "About|Réglages|Quitter$", strings.Join(labels, " "))
		p.Do(func() { p.Settings.Language = "" })

		p.Ctrl(fyne.KeyM)
		assert.True(t, p.Settings.Silent, "it runs once, though both the bar and the door know it")
		p.ToBattle()
		p.Ctrl(fyne.KeyR)
		p.Ctrl(fyne.KeyN)
		p.Sees("Will you be back?")
	})
}

func TestAListScrollsByTheWheelItsBarAndTheKeys(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		require.NoError(t, os.MkdirAll(filepath.Join(p.Dir, "matches"), 0o700))
		for i := range 200 {
			path := p.Store.Path(fmt.Sprintf("f%03d", i))
			require.NoError(t, os.WriteFile(path, nil, 0o600))
			require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Duration(i)*time.Hour)))
		}
		p.Do(func() { p.Go(route.Matches{}) })
		start := p.WhereReads("f003")
		p.Scroll(start, 10, 3)
		assert.InDelta(t, start.Y-30, p.WhereReads("f003").Y, 1, "a touchpad moves it by its distance")

		row := p.Where(p.Button("31 Dec 1999, 22:00 f002"))
		bar := fyne.NewPos(row.Right()+form.Tight, row.Y)
		p.Drag(bar, bar.AddXY(-100, 2000))
		p.Sees("f199")
		p.Click(bar.AddXY(0, 220))
		assert.Regexp(t, `f1[0-3]\d`, p.Reads(), "a click takes the thumb there")

		p.Press(input.Down)
		p.Sees("f001")
		p.Press(input.PageDown, input.PageDown)
		assert.NotContains(t, p.Reads(), "f001")
		p.Press(input.End)
		p.Sees("f199")
	})
}

func TestAListFollowsTheFocus(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Settings.Larger, p.Settings.Rules = true, uitest.LargestRules()
		p.Frame.Resize(shell.SmallestSize)
		p.Tap("House rules")
		for range 120 {
			p.Press(input.Tab)
			if b, ok := p.Frame.Canvas().Focused().(*control.Button); ok && b.Label != "" {
				assert.True(t, p.InSight(b), b.Label)
			}
		}
	})
}
