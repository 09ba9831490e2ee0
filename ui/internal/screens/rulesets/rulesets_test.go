package rulesets_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

func TestMain(m *testing.M) { uitest.Main(m) }

func sized(size int) game.Rules {
	rules := game.Classic()
	rules.Size = size
	return rules
}

func TestSavedRulesArePickedFromAListAndGoByTheirNames(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Do(func() {
			p.Settings.Sets = []settings.Set{{Name: "Pond", Rules: sized(8)}, {Name: "Grand Armada", Rules: sized(12)}}
			p.Settings.Level = ai.Easy
		})
		p.Frame.Resize(shell.SmallestSize)
		p.Sees("House rules Pond, and one more")
		p.Tap("House rules")
		p.Press(input.Down)
		p.Sees("The grid is 12 × 12.")
		p.Look("the sets")
		p.Tap("Edit")
		assert.Equal(t, "Grand Armada", p.Box("A name").Text)
		p.Enter()
		p.Press(input.Enter, input.Enter, input.Enter)
		p.Sees("Grand Armada · shot 1")
		p.Resign()

		for _, size := range []int{8, 9, 11} {
			p.Pause()
			p.Battle(sized(size), "A1h C1h E1h G1h")
			p.Resign()
		}
		p.Ctrl(fyne.KeyH)
		p.Sees("Grand Armada against the Cadet")
		p.Press(input.Right)
		for _, row := range []string{"Pond", "Grand Armada", "Classic, except: The grid is 9 × 9.", "Classic, except: The grid is 11 × 11."} {
			p.Sees(row)
		}
		assert.Equal(t, 4, strings.Count(p.Reads(), "1 0 – –"))
	})
}
