package review_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/screens/review"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

// walledIn plays a match in which the fourth shot of Ana's is at a corner that her
// own misses have cut off, and the sixth at another corner, and opens her review.
func walledIn(p *uitest.Player) {
	p.Gather(game.Classic(), "E1h G1h I1h C8v", "Ana", "Ben")
	for i, cell := range strings.Fields("F6 F6 A2 D5 B1 E7 A1 B2 D4 B3 J1") {
		p.Lift([]string{"Ana", "Ben"}[i%2])
		p.FireAt(cell)
	}
	p.Lift("Ben")
	p.Resign()
	p.Ctrl(fyne.KeyR)
}

func TestTheReviewAsksAboutTheWorstShotBeforeItShowsAnything(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Frame.Resize(shell.SmallestSize)
		walledIn(p)
		p.Sees("Shot 4: you fired at A1. Find a better shot.")
		scene := p.Target().Scene
		assert.Empty(t, scene.Heat)
		assert.Empty(t, scene.Hulls)
		assert.Empty(t, scene.Best)
		assert.NotRegexp(t, "%|could lie", p.Reads())
		p.Look("the question")

		p.FireAt("F6")
		p.Sees("F6 had been shot already.")
		p.Pause()
		p.ClickCell(p.Target(), "E4")
		assert.Regexp(t, `No ship still afloat could lie there. E4 is (better|a very good).* It would have hit. The best cell is`, p.Reads())
		scene = p.Target().Scene
		assert.Contains(t, scene.Pegs, board.Peg{Cell: p.Cell("E4"), Mark: board.Hit, Letter: "C"})
		assert.Empty(t, scene.Hulls, "they would give the next question away")
		assert.Contains(t, scene.Heat, board.Heat{Cell: p.Cell("A1"), Figure: "0"})
		p.Look("the answer")

		p.Enter()
		p.Sees("QUESTION 2 OF 2")
		assert.Empty(t, p.Target().Scene.Heat)
		p.FireAt("J10")
		assert.Regexp(t, `J10 is no better.* It would have missed`, p.Reads())
		assert.Contains(t, p.Target().Scene.Pegs, board.Peg{Cell: p.Cell("J10"), Mark: board.Miss})
		p.Enter()
		p.Enter()
		p.TabTo("Show me")
		p.Enter()
		p.Sees("The best cell is")
		p.Press(input.Home)
		p.Sees("Shot 1 of 6")
		assert.Len(t, p.Target().Scene.Hulls, 4)
	})
}

func TestTheWholeMatchIsOneClickAwayAndListsTheMistakes(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		walledIn(p)
		p.Tap("See every shot")
		p.Sees("a whole shot lost Shot 4, A1 No ship still afloat could lie there.")
		p.Press(input.Home, input.PageDown)
		p.Sees("Shot 4 of 6")
		p.Press(input.Home)
		p.Tap("a whole shot lost")
		p.Sees("Shot 4 of 6")
		p.Enter()
		p.Sees("QUESTION 1 OF 2")
	})
}

func TestWithNoMistakeTheReviewOpensOnTheBestShot(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.SideBySide(game.Classic(), "E1h G1h I1h C8v", "Ana", "Ben")
		p.FireAt("F6 F6 E5")
		p.Resign()
		p.Ctrl(fyne.KeyR)
		p.Sees("the best shot Shot 2, E5")
		p.Sees("Shot 2 of 2")
		p.Sees("No shot was a real mistake.")
	})
}

func TestTheChanceToWinAndItsCurveAreOfTheSeatThatIsShown(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Win()
		p.Ctrl(fyne.KeyR)
		p.Press(input.End)
		assert.Regexp(t, `(>99|9\d)% CHANCE TO WIN`, p.Reads())
		assert.True(t, review.CurveEndsHigh(p.Front()))
		assert.NotContains(t, p.Reads(), "Verified")
		p.Press(input.Down)
		assert.Regexp(t, ` (<1|\d)% CHANCE TO WIN`, p.Reads())
		assert.False(t, review.CurveEndsHigh(p.Front()))
	})
}

func TestAWastedCellOfAVolleyIsAskedAboutAlone(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		rules := game.Classic()
		rules.Firing = game.Volley
		p.SideBySide(rules.Normalized(), "E1h G1h I1h C8v", "Ana", "Ben")
		p.FireAt("A2 B1 F6 J10 A2 B1 F6 J10 D5 A1 H7 B7")
		p.Resign()
		p.Ctrl(fyne.KeyR)
		p.Sees("Volley 2: you fired at A1.")
		p.FireAt("D5")
		p.Sees("D5 had been shot already.")
		p.FireAt("E4")
		p.Sees("It would have hit.")
		p.Enter()
		p.Sees("only a shot where no ship could lie counts as a mistake. There was one.")
		assert.NotRegexp(t, "CHANCE TO WIN|lost", p.Reads())
	})
}
