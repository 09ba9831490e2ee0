package help_test

import (
	"testing"
	"testing/synctest"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/system"
	"flotilla/ui/internal/uitest"
)

func TestHelpOpensOnTheGameInPlay(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Battle(uitest.Preset("salvo-blind"), uitest.MyFleet)
		p.Function(fyne.KeyF1)
		p.On(route.Help{})
		assert.True(t, p.Button("Salvo").Chosen)
		p.Press(input.Escape)
		p.On(route.Battle{})
	})
}

func TestHelpTellsANewcomerWhatIsBesidesTheRules(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Function(fyne.KeyF1)
		p.Tap("Good to know")
		for _, title := range []string{"Sharing this computer", "Play on a phone", "Taking turns at a table", "Leaving a match"} {
			assert.Contains(t, p.Reads(), title)
		}
	})
}

func TestEveryCommandIsListedWithItsKeys(t *testing.T) {
	for os, want := range map[system.OS]string{system.Windows: "Ctrl+H Matches", system.MacOS: "Cmd+Shift+H Matches"} {
		synctest.Test(t, func(t *testing.T) {
			p := uitest.Sit(t, uitest.Options{OS: os})
			p.Function(fyne.KeyF1)
			p.Tap("Keys")
			var read string
			for range 20 {
				read += p.Reads()
				p.Press(input.Down, input.Down)
			}
			if p.Driver.OS == os {
				assert.Contains(t, read, want)
			}
			groups := p.AllCommands()
			require.Greater(t, len(groups), 5)
			for _, group := range groups {
				for _, command := range group.Commands {
					assert.Contains(t, read, command.Spell(p.Driver.OS)+" "+command.Label.String())
				}
			}
		})
	}
}
