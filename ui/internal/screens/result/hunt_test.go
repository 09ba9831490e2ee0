package result_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

// hunt plays the day's hunt from Home, with some misses first.
func hunt(p *uitest.Player, misses int) {
	p.Ctrl(fyne.KeyD)
	p.On(route.Battle{})
	finishHunt(p, misses)
}

func finishHunt(p *uitest.Player, misses int) {
	var water, ships []string
	fleet := p.State().HuntDay().Fleet()
	for c := range game.Cells(10) {
		cells := &water
		for ship, place := range fleet {
			if place.Covers(game.Hunt().Ships[ship].Length, c) {
				cells = &ships
			}
		}
		*cells = append(*cells, c.String())
	}
	p.FireAt(strings.Join(slices.Concat(water[:misses], ships), " "))
}

func TestTheHuntHasParNoCoachAndACopyThatShowsNoCell(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Frame.Resize(shell.SmallestSize)
		p.Tap("Hunt")
		p.Ctrl(fyne.KeyK)
		assert.NotRegexp(t, "Hint|coach|YOUR OCEAN", p.Reads())
		p.Look("the hunt")
		finishHunt(p, 3)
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
		p.Sees("Cadet Easy not yet met")
		p.Look("Home after it")
	})
}

func TestOnlyTheFirstTryCountsAndAHuntBelongsToTheDayItBegan(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		hunt(p, 2)
		p.Press(input.Escape)
		hunt(p, 0)
		p.Sees("Only the first try of a day counts.")
		p.Press(input.Escape)
		p.Sees("Sunk in 16 shots.")

		p.Sleep(47 * time.Hour)
		p.Ctrl(fyne.KeyD)
		p.FireAt("A1")
		p.Sleep(2 * time.Hour)
		p = p.Restart()
		p.Enter()
		finishHunt(p, 0)
		p.Sees("The hunt of 2 Jan 2000")
		p.Sees("2 days in a row")
		p.Press(input.Escape)
		p.Sees("The same fleet for everyone. 2 days in a row")
		p.Ctrl(fyne.KeyH)
		p.Press(input.Right)
		p.Sees("Today’s hunt 2 2")
	})
}
