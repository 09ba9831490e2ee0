package picker_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/route"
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

func TestSavedRulesArePickedFromTheirCardsAndGoByTheirNames(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Do(func() {
			p.Settings.Sets = []settings.Set{{Name: "Pond", Rules: sized(8)}, {Name: "Grand Armada", Rules: sized(12)}}
			p.Settings.Level = ai.Easy
		})
		p.Frame.Resize(shell.SmallestSize)
		p.Press(input.Up)
		p.Look("the sets")
		assert.True(t, p.Button("Grand Armada").Chosen)
		p.Press(input.Up, input.Up, input.Down, input.Down)
		p.Scroll(p.WhereReads("Grand Armada"), 1, -uitest.Notch)
		p.Tap("House rules")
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

func TestTheVolleyIsOnSalvosCard(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Frame.Resize(shell.SmallestSize)
		p.Tap("Salvo")
		p.Look("three variants")
		p.Tap("Volley")
		p.Look("the volley")
		p.Press(input.Enter, input.Enter, input.Enter)
		assert.Equal(t, game.Volley, p.State().Rules.Firing)
		p.Sees("Volley")
	})
}

func TestALeaderMakesTurnsGoRoundWithoutLeavingTheTable(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Evening(uitest.Preset("lamps"), "Ana", "Ben", "Zoë")
		p.Tap("Start")
		p.PlaceAll(uitest.TeamFleet)
		p.Do(func() { p.Session.Match().Resign(0) })
		p.Do(func() { p.Session.Match().Resign(1) })
		p.Pause()
		p.Tap("Change game")
		p.Press(input.Escape)
		p.On(route.Result{})

		p.Tap("Change game")
		p.Tap("House rules")
		p.Choose("Next to play", "The next seat")
		p.Tap("Use these rules")
		p.Tap("Done")
		p.On(route.Table{})
		assert.True(t, p.Session.Table().Rules.Round)
		assert.Equal(t, 1, p.Session.Score().Matches)
		assert.Equal(t, game.Classic(), p.Settings.Rules, "Home keeps its own choice")
	})
}
