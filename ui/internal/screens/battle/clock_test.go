package battle_test

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

// think lets seconds go by with the window awake.
func think(p *uitest.Player, seconds int) {
	for range seconds {
		p.Sleep(time.Second)
	}
}

// timed starts a match of two at one screen, with 15 seconds for a turn.
func timed(p *uitest.Player, rules game.Rules) {
	p.Evening(rules, "Ana", "Ben")
	p.Tap("15 s")
	p.Tap("Start")
	p.PlaceAll(uitest.MyFleet)
}

func TestTheClockRunsOnlyWhileItsPlayerCanFire(t *testing.T) {
	uitest.Play(t, motion.Full, func(p *uitest.Player) {
		p.Frame.Resize(shell.SmallestSize)
		p.Settings.Cover = true
		p.Evening(game.Classic(), "Ana", "Ben")
		p.Tap("15 s")
		p.Tap("Start")
		think(p, 20) // placing is not timed
		p.PlaceAll(uitest.MyFleet)
		names := []string{"Ana", "Ben"}
		first := p.State().Turn
		think(p, 20) // nor is the cover
		p.Lift(names[first])
		p.Look("the clock")
		think(p, 14)
		assert.Empty(t, p.State().Shots)
		p.Sleep(time.Second)
		assert.Len(t, p.State().Shots, 1)
		p.Sees("Time is up")

		think(p, 20) // nor the animation
		p.TickUntil("Over to")
		p.Lift(names[1-first])
		think(p, 14)
		assert.Len(t, p.State().Shots, 1, "each turn has its own time")
	})
}

func TestTheClockFinishesAWholeSalvo(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		timed(p, uitest.Preset("salvo"))
		first := p.State().Turn
		think(p, 10)
		p.Function(fyne.KeyF1)
		think(p, 20) // nobody waits at another machine
		p.Press(input.Escape)
		assert.Empty(t, p.State().Shots)
		p.Ctrl(fyne.KeyB)
		assert.Regexp(t, " Salvo.* 5 Next: ", p.Audience().Reads())
		p.FireAt("J1")
		think(p, 5)
		assert.Len(t, strings.Fields(p.Shots(first)), 4)
		assert.Empty(t, p.Shots(1-first))
		p.Sees("Time is up")
	})
}

func TestTheComputerFiresForATeamUntilItIsBack(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Frame.Resize(shell.SmallestSize)
		teams(p, "lamps")
		p.Tap("Leave")
		p.Enter()
		assert.False(t, p.State().Sides[0].Assisted, "a stray Enter gives no turn away")
		p.Tap("Leave")
		p.Look("stepping away")
		p.Tap("I will be back")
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

func TestTheClockStandsWhileTheComputerSleepsOrTheWindowIsAway(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		timed(p, game.Classic())
		think(p, 5)
		p.Sleep(time.Hour)
		p.SetFocused(false)
		think(p, 20)
		p.SetFocused(true)
		p.Wait()
		assert.Equal(t, table.Clock{Turn: 1, Left: 10 * time.Second, Running: true}, p.Session.Match().Clock())
		assert.Empty(t, p.State().Shots)
	})
}

func TestATurnWhoseTimeRunsOutLeavesNothingForTheNext(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		rules := game.Classic()
		rules.Firing = game.Volley
		p.Evening(rules, "Ana")
		p.Tap("Add the computer")
		p.Tap("15 s")
		p.Tap("Start")
		p.PlaceAll(uitest.MyFleet)
		p.FireAt("A1 B2")
		p.Type("C")
		assert.Len(t, p.Target().Scene.Called, 2)
		think(p, 15)
		assert.Equal(t, 4, len(strings.Fields(p.Shots(0))))
		p.Sees("Your turn")
		assert.Empty(t, p.Target().Scene.Called)
		p.Enter()
		assert.NotContains(t, p.Reads(), "not a cell")
	})
}

func TestStandInsFireAtThePaceOfThePicture(t *testing.T) {
	for _, speed := range []motion.Speed{motion.Full, motion.Off} {
		uitest.Play(t, speed, func(p *uitest.Player) {
			teams(p, "lamps")
			for seat := range game.Seat(4) {
				p.Do(func() { p.Session.Match().StandIn(seat, true) })
			}
			before := len(p.State().Shots) // with motion off, those who left first have fired at once
			for range 20 {
				require.LessOrEqual(t, len(p.State().Shots), len(screen(p).Playback().Shown.Shots)+1)
				p.Tick(1)
				p.Sleep(300 * time.Millisecond)
			}
			shots := len(p.State().Shots)
			assert.True(t, shots-before > 2 && shots-before < 12, "%d shots", shots-before)

			p = p.Restart()
			p.Enter()
			require.LessOrEqual(t, len(p.State().Shots), shots+1, "also after a resume")
			shots = len(p.State().Shots)
			p.Do(p.Button("Back again: " + p.State().Sides[p.State().Turn].Name).Press)
			think(p, 2)
			p.TickUntil("your turn")
			assert.Len(t, p.State().Shots, shots)
		})
	}
}

func TestAPeekDoesNotStopTheClockOfALANTable(t *testing.T) {
	p := uitest.Online(t, "Zoë")
	p.Host(game.Classic())
	p.Tap("Add a visitor")
	p.Tap("15 s")
	p.Eventually("the clock", func() bool { return p.Button("15 s").Chosen })
	p.Tap("Start")
	p.PlaceAll(uitest.MyFleet)
	p.Until("your turn")
	p.Ctrl(fyne.KeyF)
	p.Sees("Over to")
	assert.True(t, p.Session.Match().Clock().Running)
}
