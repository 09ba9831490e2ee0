package battle_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
	"flotilla/ui/internal/words"
)

func TestTheCoachAsksOnceAndMarksTheMatch(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Tap("Odds")
		p.Tap("Cancel")
		assert.Empty(t, p.Target().Scene.Heat)
		assert.False(t, words.Coached(p.View().State))

		p.Tap("Odds")
		p.Agree()
		assert.True(t, p.View().Sides[0].Assisted)
		assert.Len(t, p.Target().Scene.Heat, 100)
		assert.Empty(t, p.Ocean().Scene.Heat)
		p.Type("a1")
		p.Sees("A1: 6%")

		p.Ctrl(fyne.KeyI)
		assert.Regexp(t, `The best cell is [D-G][4-7], at 1\d%\. \w+`, p.Reads())
		p.Enter()
		assert.Regexp(t, "^[D-G][4-7]$", p.Shots(0), "the hint has moved the aim")
		assert.Len(t, p.Target().Scene.Heat, 99)
		assert.Empty(t, p.Target().Scene.Best)

		p.Tap("Odds")
		assert.Empty(t, p.Target().Scene.Heat)
		p.Resign()
		p.Sees("Played with help from the computer")
		p.Ctrl(fyne.KeyH)
		p.Sees("with help")
	})
}

func TestTheCoachGivesNoAnswerAwayBeforeItsPegLands(t *testing.T) {
	uitest.Fighting(t, motion.Full, func(p *uitest.Player) {
		p.Ctrl(fyne.KeyK)
		p.Agree()
		before := p.Target().Scene.Heat
		p.FireAt(p.Peek()[0].At.String())
		p.Tick(0.9)
		p.Wait()
		assert.Equal(t, before, p.Target().Scene.Heat)
		p.Enter()
		assert.NotEqual(t, before, p.Target().Scene.Heat)
	})
}

func TestAHintAimsATriple(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		rules := game.Classic()
		rules.Firing, rules.Naming = game.Triple, game.NameNever
		p.Battle(rules, uitest.MyFleet)
		p.Type("a1r")
		p.Ctrl(fyne.KeyI)
		p.Agree()
		best := p.Target().Scene.Best
		p.Enter()
		assert.Len(t, best, 3)
		assert.Equal(t, best, p.View().Shots[0].Fire.Cells)
	})
}

func TestThereIsNoCoachAgainstAPerson(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Gather(game.Classic(), uitest.MyFleet, "Ana", "Ben")
		p.Lift("Ana")
		p.Ctrl(fyne.KeyK)
		p.Sees("your turn")
		assert.NotContains(t, p.Reads(), "Hint")
	})
}
