package battle_test

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

func TestTheClockRunsOnlyWhileItsPlayerCanFire(t *testing.T) {
	uitest.Play(t, motion.Full, func(p *uitest.Player) {
		p.Frame.Resize(shell.SmallestSize)
		p.Settings.Cover = true
		p.Evening(game.Classic(), "Ana", "Ben")
		p.Tap("15 s")
		p.Tap("Start")
		p.Sleep(time.Hour) // placing is not timed
		p.PlaceAll(uitest.MyFleet)
		names := []string{"Ana", "Ben"}
		first := p.State().Turn
		p.Sleep(time.Hour) // nor is the cover
		p.Lift(names[first])
		p.Look("the clock")
		p.Sleep(14 * time.Second)
		assert.Empty(t, p.State().Shots)
		p.Sleep(time.Second)
		assert.Len(t, p.State().Shots, 1)
		p.Sees("Time is up")

		p.Sleep(time.Hour) // nor the animation
		p.TickUntil("Over to")
		p.Lift(names[1-first])
		p.Sleep(14 * time.Second)
		assert.Len(t, p.State().Shots, 1, "each turn has its own time")
	})
}

func TestTheClockFinishesAWholeSalvo(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Evening(uitest.Preset("salvo"), "Ana", "Ben")
		p.Tap("15 s")
		p.Tap("Start")
		p.PlaceAll(uitest.MyFleet)
		first := p.State().Turn
		p.Sleep(10 * time.Second)
		p.Function(fyne.KeyF1)
		p.Sleep(time.Hour) // nobody waits at another machine
		p.Press(input.Escape)
		assert.Empty(t, p.State().Shots)
		p.Ctrl(fyne.KeyB)
		assert.Regexp(t, " Salvo.* 5 Next: ", p.Audience().Reads())
		p.FireAt("J1")
		p.Sleep(5 * time.Second)
		assert.Len(t, strings.Fields(p.Shots(first)), 4)
		assert.Empty(t, p.Shots(1-first))
		p.Sees("Time is up")
	})
}

func TestTheComputerFiresForATeamUntilItIsBack(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Frame.Resize(shell.SmallestSize)
		teams(p, "lamps")
		p.Tap("Step away")
		p.Look("stepping away")
		p.Enter()
		assert.Equal(t, 1, p.State().ShotsBy(0))
		assert.True(t, p.State().Sides[0].Assisted)
		p.Look("a stand-in")
		call(p, 0, "J10")
		assert.Equal(t, 2, p.State().ShotsBy(0))

		p.Tap("Back again: Royal Navy")
		call(p, 0, "J9")
		p.Sees("Royal Navy, your turn")
	})
}
