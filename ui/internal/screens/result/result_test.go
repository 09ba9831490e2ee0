package result_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
)

// rematch goes from a result to the next battle.
func rematch(p *uitest.Player) {
	p.Sleep(time.Second)
	p.Enter()
	p.Press(input.Enter, input.Enter)
	p.On(route.Battle{})
}

func TestAWinSaysWhatItAchievedAndKeepsTheScore(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		for c := range game.Cells(10) {
			if p.FireAt(c.String()); p.State().Sides[1].Target.At(c).Peg == game.Miss {
				break
			}
		}
		p.Win()
		p.Sees("Victory Your first win over the Cadet.")
		p.Sees("1 – 0 You The Cadet")
		assert.NotContains(t, p.Reads(), "best")

		rematch(p)
		p.Sees("you lead 1–0")
		p.Win()
		p.Sees("2 in a row over the Cadet.")
		p.Sees("SHOTS 14 a new best")

		rematch(p)
		p.Resign()
		p.Sees("Defeat You resigned.")
		p.Sees("best: 14")
		p.Sees("2 – 1")
		assert.NotContains(t, p.Reads(), "Try the")
		p.Tap("Home")
		p.Sees("Cadet Easy won 2 of 3")
	})
}

func TestACoachedWinAchievesNothing(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Ctrl(fyne.KeyK)
		p.Agree()
		p.Win()
		p.Sees("Victory You sank their whole fleet in 14 shots. Played with help from the computer.")
	})
}

func TestTheNextStepIsTheNextLevelAndBothOceansCanBeSeen(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Win()
		p.Sees("THE CADET’S OCEAN")
		p.Tap("Show your ocean")
		p.Sees("YOUR OCEAN")
		assert.Equal(t, p.View().Fleet[0], p.Boards()[0].Scene.Hulls[0].Place)
		p.Press(input.PageDown)
		p.Sees("THE CADET’S OCEAN")

		p.Tap("Try the Lieutenant")
		p.On(route.Placement{})
		assert.Equal(t, ai.Normal, p.State().Sides[1].Level)
	})
}
