package battle_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
	"flotilla/ui/internal/words"
)

func TestPassAndPlayShowsTheAnswerAndThenACoverWithNoFleet(t *testing.T) {
	uitest.Play(t, motion.Full, func(p *uitest.Player) {
		p.Gather(game.Classic(), uitest.MyFleet, "Ana", "Ben")
		p.Lift("Ana")
		p.Sees("Ana, your turn")

		p.FireAt("A1")
		p.TickUntil("you hit their carrier")
		p.TickUntil("Over to Ben")
		p.Sees("Ana hit the carrier at A1")
		assert.Zero(t, p.Hulls())
		p.Frame.Resize(shell.SmallestSize)
		p.Look("the cover")

		p = p.Restart()
		p.Enter()
		assert.Zero(t, p.Hulls(), "also after a resume")
		p.Lift("Ben")
		p.Sees("Ben, your turn")
		assert.Equal(t, 4, p.Hulls())

		p.Resign()
		p.Sees("Ana won Ben resigned.")
	})
}

func TestTwoAtOneScreenPlaySideBySideWithBothFleetsHidden(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Frame.Resize(shell.SmallestSize)
		p.SideBySide(game.Classic(), uitest.MyFleet, "Ana", "Ben")
		places := []paint.Box{p.Where(p.Boards()[0]), p.Where(p.Boards()[1])}
		p.Sees("Ana, your turn")
		call(p, 0, "A1")
		p.Sees("That is your own ocean")
		call(p, 1, "A1")
		p.Sees("Ben, your turn")
		p.FireAt("J1")
		p.Sees("Ana hit the carrier at A1. Ben missed at J1.")
		assert.Equal(t, places, []paint.Box{p.Where(p.Boards()[0]), p.Where(p.Boards()[1])})
		assert.Zero(t, p.Hulls())
		p.Look("side by side")

		p.Tap("Show my fleet")
		p.Lift("Ana")
		assert.Equal(t, 4, p.Hulls())
		p.FireAt("B1")
		assert.Zero(t, p.Hulls())

		p.Ctrl(fyne.KeyComma)
		p.Choose("A cover between turns", "Yes")
		p.Enter()
		p.Sees("Over to Ben")
	})
}

func TestTheCoverHoldsAgainstTheShootersOwnHands(t *testing.T) {
	for name, carryOn := range map[string]func(p *uitest.Player){
		"Enter, however late": func(p *uitest.Player) { p.Pause(); p.Enter() },
		"Space at once":       func(p *uitest.Player) { p.Sleep(400 * time.Millisecond); p.Press(input.Space) },
		"a click at once":     func(p *uitest.Player) { p.Click(p.WhereReads("I am Ben")) },
		"the space in a cell": func(p *uitest.Player) { p.Pause(); p.Type("B 7\n") },
	} {
		uitest.Play(t, motion.Off, func(p *uitest.Player) {
			p.Gather(game.Classic(), uitest.MyFleet, "Ana", "Ben")
			p.Lift("Ana")
			p.FireAt("A1")
			carryOn(p)
			assert.Contains(t, p.Reads(), "Over to Ben", name)
			p.Tap("I am Ben")
			p.Enter()
			assert.Empty(t, p.Shots(1), name)
		})
	}
}

func TestTheCoverFollowsTheLanguage(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Gather(game.Classic(), uitest.MyFleet, "Ana", "Ben")
		p.Lift("Ana")
		p.FireAt("A1")
		p.Ctrl(fyne.KeyComma)
		p.Tap("Español")
		p.Enter()
		p.Sees("portaaviones")
		assert.NotRegexp(t, "Over to|Change places|carrier", p.Reads())
	})
}

func teams(p *uitest.Player, name string) {
	p.Gather(uitest.Preset(name), uitest.TeamFleet, "Royal Navy", "US Navy", "Les Marines", "Amphibious Corps")
}

func call(p *uitest.Player, team game.Seat, cell string) {
	p.Pause()
	p.ClickCell(p.Boards()[team], cell)
}

func TestAtASharedScreenNothingFromBeforeTheTurnPassedIsFired(t *testing.T) {
	for name, carryOn := range map[string]func(p *uitest.Player){
		"a click":              func(p *uitest.Player) { call(p, 2, "A1") },
		"a typed cell":         func(p *uitest.Player) { p.FireAt("A1") },
		"an arrow":             func(p *uitest.Player) { p.Press(input.Down, input.Enter) },
		"half a cell, and all": func(p *uitest.Player) { p.Type("A1"); p.TickUntil("US Navy, your turn"); p.Enter() },
	} {
		uitest.Play(t, motion.Full, func(p *uitest.Player) {
			teams(p, "lamps")
			call(p, 1, "F3")
			carryOn(p)
			p.Sees("US Navy, your turn")
			p.Enter()
			assert.Len(t, p.State().Shots, 1, name)
			p.FireAt("B2")
			assert.Equal(t, "B2", p.Shots(1), name)
		})
	}
}

func TestL8_TeamsAtOneComputerPlayInTheDarkWithNoCoverAndNoSound(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		teams(p, "lamps")
		assert.True(t, p.Driver.Theme.Dark)
		place := p.Where(p.Boards()[1])
		call(p, 1, "F3")
		assert.Equal(t, place, p.Where(p.Boards()[1]), "no grid moves as the turn passes")
		p.Sees("US Navy, your turn")
		p.Sees("Royal Navy calls US Navy F3 Miss")
		p.Press(input.PageDown, input.PageDown)
		p.FireAt("I1")
		p.Sees("US Navy calls Amphibious Corps I1 Hit!")
		assert.Equal(t, map[board.Mark]int{board.Bubble: 1}, uitest.Marks(p.Boards()[1]))
		assert.Equal(t, map[board.Mark]int{board.Cross: 1}, uitest.Marks(p.Boards()[3]))
		call(p, 1, "F3")
		p.Sees("F3 has been shot already")
		assert.Zero(t, p.Hulls())

		p.Tap("Show my fleet")
		p.Lift("Amphibious Corps")
		assert.Equal(t, 5, p.Hulls())
		call(p, 0, "J10")
		assert.Zero(t, p.Hulls())

		p.Frame.Resize(shell.SmallestSize)
		p.Look("four teams at one screen")
		for range 3 {
			p.Resign()
		}
		p.Look("their standings")
		p.Sees("Amphibious Corps won")
		p.Sees("Les Marines resigned.")
		p.Sees("1. Amphibious Corps 1 5")
		assert.Empty(t, p.Heard)
		p.Press(input.Escape)
		assert.False(t, p.Driver.Theme.Dark)
	})
}

// watchLamp plays the showing of a shot through, and returns its flashes.
func watchLamp(p *uitest.Player) (flashes string) {
	for shown := screen(p).Playback(); shown.Busy(); p.Tick(1) {
		if shown.Act == playback.Flashing {
			flashes += map[bool]string{true: "R", false: "W"}[shown.Red]
			assert.GreaterOrEqual(p.T, p.Animations[len(p.Animations)-1].Duration, 500*time.Millisecond)
			assert.NotRegexp(p.T, `flash|hits?\.|No hit`, p.Reads(), "the lamp tells it first")
		}
	}
	return flashes
}

func TestTheLampFlashesEachAnswerAndNeverFast(t *testing.T) {
	uitest.Play(t, motion.Full, func(p *uitest.Player) {
		teams(p, "lamps")
		for _, shot := range []struct {
			team       game.Seat
			cell, want string
		}{{1, "F3", "W"}, {2, "I1", "R"}, {0, "F3", "W"}, {2, "I2", "RR"}} {
			call(p, shot.team, shot.cell)
			assert.Equal(t, shot.want, watchLamp(p))
		}

		teams(p, "lamps-triple")
		call(p, 1, "I2")
		assert.Equal(t, "RRW"+"RRRRR", watchLamp(p))
		p.Settings.ForThisRun.Motion = motion.Fast
		call(p, 0, "I2")
		assert.Equal(t, "R", watchLamp(p), "with fast motion it glows once")
	})
}

func TestATripleTurnsStaysOnTheGridAndNeedsANewCell(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		teams(p, "lamps-triple")
		grid := p.Boards()[1]
		corner := p.CellAt(grid, p.Cell("A1"))
		p.Type("A1")
		var aims []string
		for _, turn := range []func(){
			func() { p.Type("r") },
			func() { p.RightClick(corner) },
			func() { p.Scroll(corner, 60, uitest.Notch) },
			func() { p.Type("R") },
		} {
			aims = append(aims, words.Cells(grid.Scene.Aim.Cells))
			turn()
		}
		assert.Equal(t, []string{"A1 A2 A3", "A1 B2 C3", "A1 B1 C1", "A3 B2 C1"}, aims)

		p.Enter()
		call(p, 0, "J10")
		call(p, 1, "A2")
		p.Sees("A triple needs at least one new cell")
		assert.Len(t, p.State().Shots, 2)
	})
}

func TestComputersTradingShotsCanBeFollowedOrSkipped(t *testing.T) {
	uitest.Play(t, motion.Full, func(p *uitest.Player) {
		hard := game.Player{Level: ai.Hard}
		p.Start(uitest.Preset("lamps"), game.Player{}, hard, hard, hard)
		p.Press(input.Enter, input.Enter)
		shown := screen(p).Playback()
		for c := range game.Cells(10) {
			p.FireAt(c.String())
			if len(p.State().Shots)-len(shown.Shown.Shots) > 2 {
				break
			}
		}
		start := len(shown.Shown.Shots)
		for len(shown.Shown.Shots) < start+2 {
			p.Tick(1)
			require.LessOrEqual(t, len(shown.Shown.Shots), start+2)
		}
		assert.Regexp(t, `The Captain \(\d\) calls`, p.Reads())
		p.Enter()
		assert.Equal(t, p.State().Shots, shown.Shown.Shots)
	})
}

func TestShellsCountDownAndALostShipCostsOne(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Gather(uitest.Preset("salvo"), uitest.MyFleet, "Ana", "Ben")
		p.Lift("Ana")
		assert.Equal(t, "||||", screen(p).Shells())
		p.FireAt("J9 J10")
		assert.Equal(t, "||..", screen(p).Shells())
		p.FireAt("H1 H2")
		p.Lift("Ben")
		assert.Equal(t, "|||x", screen(p).Shells())
	})
}

func TestSeaBattleMarksWaterAndFiresAgain(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Gather(uitest.Preset("sea-battle"), "J1h H1h H5h F1h F4h F7h A1h C4h C6h C8h", "Ana", "Ben")
		p.Lift("Ana")
		p.FireAt("A1")
		assert.Equal(t, map[board.Mark]int{board.Sunk: 1, board.Water: 3}, uitest.Marks(p.Target()))
		p.Sees("Fire again.")
		p.FireAt("B2")
		p.Sees("B2 is beside a sunk ship")
	})
}

func TestL11_TheOthersPlayOnAndNoScreenShowsTheFleetThatIsOut(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		teams(p, "lamps")
		p.Frame.Resize(shell.SmallestSize)
		p.Ctrl(fyne.KeyR)
		p.Sees("the others play on without it")
		p.Tap("Resign")
		p.Sees("Royal Navy resigned.")
		p.Sees("US Navy, your turn")
		assert.Zero(t, p.Hulls())
		p.Look("a team out")

		call(p, 0, "A1")
		assert.Empty(t, p.Shots(1))
		p.FireAt("A1")
		assert.Equal(t, game.Seat(2), p.State().Shots[0].Fire.Ocean)
	})
}

func TestFleetsCanBeDealtUnseen(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Start(game.Classic(), game.Player{Name: "Ana"}, game.Player{Name: "Ben"})
		for range 2 {
			assert.NotContains(t, p.Reads(), "DOCK")
			p.Tap("Place it for me, without showing it")
		}
		p.Sees("Ana, your turn")
		assert.Zero(t, p.Hulls())
	})
}

func TestAButtonWorksWhileStandInsFireWithoutAPause(t *testing.T) {
	uitest.Play(t, motion.Full, func(p *uitest.Player) {
		teams(p, "lamps")
		for seat := range game.Seat(4) {
			p.Do(func() { p.Session.Match().StandIn(seat, true) })
		}
		require.True(t, busy(p))
		p.Tap("Leave")
		p.Sees("Resign")
	})
}
