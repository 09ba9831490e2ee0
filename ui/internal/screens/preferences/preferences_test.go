package preferences_test

import (
	"io/fs"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
	"flotilla/ui/internal/words"
)

func TestTheLanguageChangesAtOnceInTheMiddleOfAMatch(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.FireAt(p.Peek()[0].At.String())
		p.Do(func() { p.Warn(words.Because("unsaved", fs.ErrPermission)) })
		p.Ctrl(fyne.KeyComma)
		p.On(route.Settings{})
		p.Tap("Español")
		p.Sees("Ajustes")
		assert.NotRegexp(t, "cannot write|permission", p.Reads(), "the banner changes too")
		p.Enter()
		p.Sees("has tocado su portaaviones")
		assert.Equal(t, "Po", p.Target().Scene.Pegs[0].Letter)

		p.Locale = "fr-CA"
		p.Ctrl(fyne.KeyComma)
		p.Tap("Sistema")
		p.Sees("Réglages")
		p.Tap("English")
		assert.Equal(t, "en", p.Restart().Settings.Language)
	})
}

func TestAChoiceEndsWhatTheCommandLineSet(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Tap("Settings")
		assert.True(t, p.Button("Off").Chosen)
		assert.Equal(t, motion.Full, p.Settings.Motion)
		p.Tap("Fast")
		assert.Equal(t, motion.Fast, p.Clock().Speed)
	})
}
