package review_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
)

// walledIn plays a match in which the fourth shot of Ana's is at a corner that her
// own misses have cut off, and opens her review.
func walledIn(p *uitest.Player) {
	p.Gather(game.Classic(), "E1h G1h I1h C8v", "Ana", "Ben")
	for i, cell := range strings.Fields("F6 F6 A2 D5 B1 E7 A1") {
		p.Lift([]string{"Ana", "Ben"}[i%2])
		p.FireAt(cell)
	}
	p.Lift("Ben")
	p.Resign()
	p.Ctrl(fyne.KeyR)
}

func TestTheReviewOpensOnTheDearestShots(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		walledIn(p)
		p.Sees("Shot 4, A1 a whole shot lost No ship still afloat could lie there.")
		assert.NotContains(t, p.Reads(), "Shot 1 of 4", "the first shot was a good one")
		p.Sees("CHANCE TO WIN")
		assert.Regexp(t, `A good hunter needs about \d\d shots for this fleet`, p.Reads())

		p.Press(input.Home, input.PageUp)
		p.Sees("Shot 4 of 4")
		p.Press(input.Home)
		p.Tap("Shot 4, A1")
		p.Sees("Shot 4 of 4")
	})
}

func TestASecondTryHidesTheOddsAndTheShipsUntilACellIsTaken(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		walledIn(p)
		p.Press(input.End, input.Enter)
		scene := p.Target().Scene
		assert.Empty(t, scene.Heat)
		assert.Empty(t, scene.Hulls)
		assert.Empty(t, scene.Best)
		assert.NotRegexp(t, "%|could lie", p.Reads())

		p.FireAt("F6")
		p.Sees("F6 had been shot already.")
		p.Pause()
		p.ClickCell(p.Target(), "E5")
		assert.Regexp(t, `E5: .* That beats A1\.`, p.Reads())
		assert.NotEmpty(t, p.Target().Scene.Heat)

		p.Enter()
		p.FireAt("A1")
		p.Sees("That is as good as A1.")
		p.Press(input.Enter, input.Escape)
		p.On(route.Review{})
		assert.NotEmpty(t, p.Target().Scene.Heat)
	})
}

func TestAMatchResignedAtTheFirstShotGetsAnHonestReview(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.FireAt("E5")
		p.Resign()
		p.Ctrl(fyne.KeyR)
		p.Sees("Too few shots to judge the hunt")
		assert.NotContains(t, p.Reads(), "Skill")
	})
}

func TestNoFigureIsShownThatTheRulesDoNotAllow(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		rules := game.Classic()
		rules.Firing = game.Triple
		p.Battle(rules.Normalized(), uitest.MyFleet)
		p.FireAt("B2 E5")
		p.Resign()
		p.Ctrl(fyne.KeyR)
		p.Sees("judged only by its chance of a hit")
		assert.NotRegexp(t, "Skill|CHANCE TO WIN|lost|Try this", p.Reads())
		p.Enter()
		p.Sees("Pause")
	})
}
