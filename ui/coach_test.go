package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/match"
)

func TestTheCoachAsksOnceAndMarksTheMatch(t *testing.T) {
	fighting(t, "off", func(p *player) {
		p.tap("Odds")
		p.tap("Cancel")
		assert.Empty(t, p.target().Scene.Heat)
		assert.False(t, coached(p.view().State))

		p.tap("Odds")
		p.enter()
		assert.True(t, p.view().Sides[0].Assisted)
		assert.Len(t, p.target().Scene.Heat, 100)
		assert.Empty(t, p.ocean().Scene.Heat)
		p.typeText("a1")
		assert.Contains(t, p.reads(), "A1: 6%")

		p.ctrl(fyne.KeyI)
		assert.Regexp(t, "[EF][56] is the likeliest cell: 18%", p.reads())
		p.enter()
		assert.Regexp(t, "^[EF][56]$", p.myShots(), "the hint has moved the aim")
		assert.Len(t, p.target().Scene.Heat, 99)
		assert.Empty(t, p.target().Scene.Best)

		p.tap("Hide odds")
		assert.Empty(t, p.target().Scene.Heat)
		p.resignAfter("")
		assert.Contains(t, p.reads(), "Played with the coach")
		p.ctrl(fyne.KeyH)
		assert.Contains(t, p.reads(), "coached")
	})
}

func TestTheCoachGivesNoAnswerAwayBeforeItsPegLands(t *testing.T) {
	fighting(t, "full", func(p *player) {
		p.ctrl(fyne.KeyK)
		p.enter()
		before := p.target().Scene.Heat
		p.fireAt(p.peek()[0].At)
		p.tick(0.9)
		p.wait()
		assert.Equal(t, before, p.target().Scene.Heat)
		p.enter()
		assert.NotEqual(t, before, p.target().Scene.Heat)
	})
}

func TestAHintAimsATriple(t *testing.T) {
	play(t, "off", func(p *player) {
		rules := game.Classic()
		rules.Firing, rules.Naming = game.Triple, game.NameNever
		p.place(rules, myFleet)
		p.press(fyne.KeyReturn)
		p.typeText("a1r")
		p.ctrl(fyne.KeyI)
		p.enter()
		best := p.target().Scene.Best
		p.enter()
		assert.Len(t, best, 3)
		assert.Equal(t, best, p.view().Shots[0].Fire.Cells)
	})
}

func TestThereIsNoCoachAgainstAPerson(t *testing.T) {
	play(t, "off", func(p *player) {
		p.gather(game.Classic(), myFleet, "Ana", "Ben")
		p.enter()
		p.ctrl(fyne.KeyK)
		assert.Contains(t, p.reads(), "your turn")
		assert.NotContains(t, p.reads(), "Hint")
	})
}

func TestAdmiralSaysThatItHasLearnedUnlessThatIsOff(t *testing.T) {
	play(t, "off", func(p *player) {
		studied := func(level game.Level) bool {
			p.startMatch(match.Table{Rules: game.Classic(), Players: []game.Player{{}, {Level: level}}})
			p.wait()
			return p.session.studied && assert.Contains(t, p.reads(), "Admiral has studied")
		}
		p.toBattle()
		p.fireAt(game.Cell{})
		assert.False(t, studied(ai.Admiral), "an unfinished match teaches it nothing")
		p.toBattle()
		p.resignAfter("A1")
		assert.True(t, studied(ai.Admiral))
		assert.False(t, studied(ai.Hard))

		p.ctrl(fyne.KeyComma)
		p.choose("learning", "No")
		assert.False(t, studied(ai.Admiral))
	})
}
