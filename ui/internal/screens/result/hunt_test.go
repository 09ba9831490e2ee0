package result_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

func TestTheHuntHasParNoCoachAndACopyThatShowsNoCell(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Frame.Resize(shell.SmallestSize)
		p.Tap("Hunt")
		p.Ctrl(fyne.KeyK)
		assert.NotRegexp(t, "Hint|Odds|YOUR OCEAN", p.Reads())
		p.Look("the hunt")
		p.FinishHunt(3)
		assert.Regexp(t, `All sunk Day one of a streak \d\d Par \+\d+ Mistakes \S+ \w+ luck 17 Your shots`, p.Reads())
		p.Look("its result")

		p.Tap("Copy")
		copied := fyne.CurrentApp().Clipboard().Content()
		assert.Regexp(t, `^Flotilla, the hunt of 2000-01-01\n17 shots \(par \d\d\)\nMistakes .*luck.*\n⚪⚪⚪🔴`, copied)
		uitest.NeedsNoSystemFont(t, copied)
		assert.NotRegexp(t, `\b[A-J]\d`, copied)
		p.Ctrl(fyne.KeyR)
		p.Sees("The hunt of 1 Jan 2000")
		p.Look("its review")
		p.Press(input.Escape, input.Escape)
		p.Sees("Today’s hunt Sunk in 17 shots.")
		p.Sees("Cadet Easy Not played yet")
		p.Look("Home after it")
	})
}

func TestAgainAfterAHuntIsPracticeOnANewFleet(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Ctrl(fyne.KeyD)
		seen := p.Peek()
		p.Win()
		p.Tap("Practise")
		assert.NotEqual(t, seen, p.Peek())
		assert.Regexp(t, `Practice hunt · par \d\d`, p.Reads())
		p.FinishHunt(2)
		p.Sees("it is not in your calendar")
		assert.NotContains(t, p.Reads(), "Copy")
		p.Press(input.Escape)
		p.Sees("Sunk in 14 shots.")
	})
}
