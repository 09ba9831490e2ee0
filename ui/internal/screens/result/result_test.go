package result_test

import (
	"regexp"
	"strconv"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
		p.Sees("Score: you lead 1–0")
		assert.NotContains(t, p.Reads(), "Verified")

		rematch(p)
		p.Sees("you lead 1–0")
		p.Win()
		p.Sees("2 in a row over the Cadet.")
		p.Sees("That is your best yet.")

		rematch(p)
		p.Resign()
		p.Sees("Defeat You resigned.")
		p.Sees("you lead 2–1")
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

func TestTheShotsAddUpAndEachTermExplainsItself(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Win()
		terms := regexp.MustCompile(`(\d+) An expert \+(\d+) Mistakes –(\d+) Good luck 14 Your shots`).FindStringSubmatch(p.Reads())
		require.NotNil(t, terms, p.Reads())
		number := func(i int) int { n, _ := strconv.Atoi(terms[i]); return n }
		assert.Equal(t, 14, number(1)+number(2)-number(3))
		p.Sees("saved you " + terms[3] + " shots")
		assert.NotRegexp(t, "(?i)skill", p.Reads())

		p.TabTo(terms[1] + " An expert")
		p.Sees("An expert needs " + terms[1] + " shots")
		p.Sleep(time.Second)
		p.Press(input.Enter, input.Tab, input.Tab)
		p.Sees("saved you " + terms[3] + " shots")
		p.Move(p.WhereReads("Your shots"))
		p.Wait()
		p.Sees("You sank their whole fleet in 14 shots.")
	})
}

// loseWith places a fleet against a level, and fires at water until that fleet is sunk.
func loseWith(p *uitest.Player, fleet string) {
	p.Do(func() { p.Session.Match().Ready(0, p.Fleet(fleet)) })
	hidden := p.Peek()
	for c := range game.Cells(10) {
		if p.State().Phase == game.Battle && game.NewTarget(game.Classic()).Against(hidden, c).At(c).Peg == game.Miss {
			p.FireAt(c.String())
		}
	}
	p.On(route.Result{})
}

func TestADefeatHasNoSumButOneThingToTryAndTheAdmiralOwnsUpToAFleetThatItKnew(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Start(game.Classic(), game.Player{}, game.Player{Level: ai.Admiral})
		loseWith(p, uitest.MyFleet)
		p.Sees("I have had rather more practice.")
		assert.Regexp(t, `0 / 4 Ships sunk \d+ Your shots \d+ Shots wasted .*Next time, `, p.Reads())
		assert.NotRegexp(t, "luck|An expert|remember", p.Reads())

		p.Start(game.Classic(), game.Player{}, game.Player{Level: ai.Admiral})
		assert.NotContains(t, p.Reads(), "remembers this fleet")
		p.Session.Match().Arrange(0, p.Fleet(uitest.MyFleet))
		p.Do(func() { require.NoError(t, p.Session.Resume(p.Saved())) })
		p.Sees("The Admiral remembers this fleet")
		loseWith(p, uitest.MyFleet)
		p.Sees("You have used this fleet before.")
	})
}
