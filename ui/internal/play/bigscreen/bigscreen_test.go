package bigscreen_test

import (
	"math/rand/v2"
	"regexp"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

func TestMain(m *testing.M) { uitest.Main(m) }

// seesNoSecret checks every hull and peg on the big screen against the public log.
func seesNoSecret(t *testing.T, p *uitest.Player) (wrecks int) {
	t.Helper()
	for ocean, b := range p.Audience().Boards() {
		target := p.State().Sides[ocean].Target
		for _, hull := range b.Scene.Hulls {
			wrecks++
			for cell := range hull.Place.Cells(hull.Ship.Length) {
				require.Equal(t, game.Hit, target.At(cell).Peg, "a hull at %v", cell)
			}
		}
		for _, peg := range b.Scene.Pegs {
			require.NotEqual(t, game.Unshot, target.At(peg.Cell).Peg, "a peg at %v", peg.Cell)
		}
	}
	return wrecks
}

func TestTheBigScreenDrawsNoUnshotShipCellBeforeTheEnd(t *testing.T) {
	for _, rules := range []game.Rules{uitest.Preset("lamps"), uitest.Preset("lamps-triple"), uitest.LargestRules()} {
		uitest.Play(t, motion.Full, func(p *uitest.Player) {
			rng := rand.New(rand.NewPCG(14, 1))
			p.Evening(rules, "Ana", "Ben", "Zoë")
			p.Ctrl(fyne.KeyB)
			p.Tap("Start")
			p.Lift("Ana")
			p.Press(input.Enter)
			p.Sees("Ready")
			require.Len(t, p.Audience().Boards(), 3)
			seesNoSecret(t, p)
			for seat := range game.Seat(3) {
				fleet, _ := rules.PlaceRest(rules.EmptyFleet(), rng)
				p.Do(func() { p.Session.Match().Ready(seat, fleet) })
			}
			p.Tap("Show my fleet")
			p.Lift("")
			require.NotZero(t, p.Hulls())
			seesNoSecret(t, p)

			// The team that goes out reveals its fleet at once.
			p.Do(func() { p.Session.Match().Resign(2) })
			var wrecks int
			for wrecks == 0 {
				p.Do(func() { p.Session.Match().Fire(aimAtShips(p, rng)) })
				require.Equal(t, game.Battle, p.State().Phase)
				for ; len(p.Animations) > 0; p.Tick(1) {
					p.Tick(0.5)
					wrecks = seesNoSecret(t, p)
				}
				if rules.Firing != game.Single && len(p.State().Shots) == 4 { // where no wreck is pinned down so soon
					break
				}
			}

			p.Do(func() { p.Session.Match().Resign(1) })
			for len(p.Animations) > 0 {
				p.Tick(1)
			}
			p.Audience().Sees("Ana won")
			assert.Equal(t, 3*len(rules.Ships), p.Audience().Hulls())
		})
	}
}

// aimAtShips fires at the first ship cell that is left, where a shot is one cell.
func aimAtShips(p *uitest.Player, rng *rand.Rand) game.Fire {
	state := p.State()
	shot := state.RandomShot(rng)
	victim, _ := p.Session.Match().View(shot.Ocean)
	for ship, place := range victim.Fleet {
		for cell := range place.Cells(state.Rules.Ships[ship].Length) {
			if len(shot.Cells) == 1 && state.Sides[shot.Ocean].Target.AnyUnshot(cell) {
				shot.Cells = []game.Cell{cell}
				return shot
			}
		}
	}
	return shot
}

func TestTheBigScreenFollowsAWholeEvening(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Ctrl(fyne.KeyB)
		room := p.Audience()
		room.Look("no table")
		p.Evening(uitest.Preset("lamps"), "Ana", "Ben", "Zoë", "Amphibious Corps")
		room.Sees("Lamp Battle Next: Ana, Ben")
		room.Look("a table")
		p.Tap("Start")
		room.Sees("still placing")
		room.Look("placing")
		p.PlaceAll(uitest.TeamFleet)
		for seat := range game.Seat(3) {
			p.Do(func() { p.Session.Match().Resign(seat) })
		}
		room.Look("the result")
		p.Tap("Rematch")
		p.PlaceAll(uitest.TeamFleet)
		p.FireAt("F3")
		room.Sees("F3 Miss")
		room.Sees("Match 2 · in the lead: Amphibious Corps")
		room.Look("a battle")

		p.Ctrl(fyne.KeyB)
		assert.Nil(t, p.Big.Frame())
		p.FireAt("A1")
		p.Ctrl(fyne.KeyB)
		p.Audience().Sees("A1 Hit")
	})
}

func TestABigScreenThatIsOpenAtALANTableShowsTheMatch(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, game.Classic())
	host.Ctrl(fyne.KeyB)
	guest.Ctrl(fyne.KeyB)
	host.Enter()
	for _, p := range []*uitest.Player{host, guest} {
		p.Eventually("the placing", func() bool { return p.State().Phase == game.Placing })
		p.Audience().Sees("still placing")
		assert.Len(t, p.Audience().Boards(), 2)
	}
}

func TestTwoGridsFillTheBigScreen(t *testing.T) {
	for _, rules := range []game.Rules{game.Classic(), uitest.Preset("lamps-triple")} {
		uitest.Play(t, motion.Off, func(p *uitest.Player) {
			p.Evening(rules, "Ana", "Amphibious Corps")
			p.Ctrl(fyne.KeyB)
			p.Tap("15 s")
			p.Tap("Start")
			room := p.Audience()
			room.Look("two placing")
			for seat := range game.Seat(2) {
				fleet, _ := rules.PlaceRest(rules.EmptyFleet(), rand.New(rand.NewPCG(1, 2)))
				p.Do(func() { p.Session.Match().Ready(seat, fleet) })
			}
			room.Look("two before the first shot")
			p.FireAt("B2")
			room.Look("two in battle")
			assert.Greater(t, room.Where(room.Boards()[0]).W, 0.44*room.Frame.Canvas().Size().Width)
			p.Sleep(time.Second)
			room.Sees(" 14 ")
			p.Do(func() { p.Session.Match().Resign(0) })
			room.Look("two at the end")
		})
	}
}

func TestWhoeverWaitsSeesTheClockOfTheOneOnTurn(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, game.Classic())
	host.Tap("30 s")
	host.Enter()
	players := []*uitest.Player{host, guest}
	for _, p := range players {
		p.PlaceAll(uitest.MyFleet)
	}
	waiting := players[1-host.State().First]
	waiting.Until("is firing")
	waiting.Ctrl(fyne.KeyB)
	ticking := regexp.MustCompile(` (30|2[0-9])\b`)
	waiting.Eventually("the other computer's clock", func() bool {
		players[host.State().First].Wait()
		return ticking.MatchString(waiting.Reads())
	})
	assert.Regexp(t, ticking, waiting.Audience().Reads())
}

func TestAProjectorThatIsUnpluggedLeavesAWindowThatFits(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Ctrl(fyne.KeyB)
		frame := p.Big.Frame()
		pressF := func() { frame.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyF}) }
		pressF()
		frame.Resize(fyne.NewSize(1920, 1080))
		p.Unplugged(frame)
		assert.Equal(t, shell.SmallestSize, frame.Canvas().Size())
		p.Audience().Sees("press F")
		pressF()
		assert.True(t, frame.FullScreen(), "F is in step")
	})
}

func TestTheBigScreenHidesItsMarksForTeamsThatKeepTheirOwn(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		pegs := func() (n int) {
			for _, b := range p.Audience().Boards() {
				n += len(b.Scene.Pegs)
			}
			return n
		}
		p.Ctrl(fyne.KeyB)
		p.FireAt("A1")
		require.Positive(t, pegs())
		p.Big.Frame().Canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyM})
		p.Wait()
		assert.Zero(t, pegs())
		p.Win()
		assert.Positive(t, pegs(), "the end shows everything")
	})
}
