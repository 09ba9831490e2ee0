package placement_test

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/screens/placement"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

// placing runs a script on the placement screen of Classic.
func placing(t *testing.T, draft string, script func(p *uitest.Player)) {
	t.Helper()
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Place(game.Classic(), draft)
		script(p)
	})
}

func TestAShipTurnedAtTheEdgeShiftsOntoTheGrid(t *testing.T) {
	for name, turn := range map[string]func(p *uitest.Player){
		"click":       func(p *uitest.Player) { p.Drag(at(p, "J1"), at(p, "J1")) },
		"right click": func(p *uitest.Player) { p.RightClick(at(p, "J1")) },
		"R":           func(p *uitest.Player) { p.Type("rR") },
		"shaky click": func(p *uitest.Player) { p.Drag(at(p, "J1"), at(p, "J1").AddXY(2, 2)) },
		"a trackpad's many small steps": func(p *uitest.Player) {
			p.Scroll(at(p, "J1"), 60, uitest.Notch)
		},
	} {
		t.Run(name, func(t *testing.T) {
			placing(t, "J1h - - -", func(p *uitest.Player) {
				turn(p)
				assertDraft(p, "F1v - - -")
			})
		})
	}
}

func TestAShipTurnsAboutTheGrippedCell(t *testing.T) {
	placing(t, "E4h - - -", func(p *uitest.Player) {
		p.RightClick(at(p, "E7"))
		assertDraft(p, "B7v - - -")
	})
}

func TestAShipLandsWhereItsGhostWasAndTheReleaseIsNoClick(t *testing.T) {
	placing(t, "- - - -", func(p *uitest.Player) {
		fourthCell := screen(p).AtRest(0, 1)
		carry(p, fourthCell, at(p, "E7"))
		ghost, _ := screen(p).Ghost()
		assert.Equal(t, "E4h", ghost.String())
		assert.InDelta(t, at(p, "E7").X, screen(p).Drawn(0, 1).X, 0.01, "the grip is under the pointer")
		p.Up(at(p, "E7"))
		assertDraft(p, "E4h - - -")
	})
}

func TestAShipMayMoveOverItsOwnCells(t *testing.T) {
	placing(t, "E4h - - -", func(p *uitest.Player) {
		p.Drag(at(p, "E5"), at(p, "E6"))
		assertDraft(p, "E5h - - -")
	})
}

func TestTurningInMidDragKeepsTheShipInHand(t *testing.T) {
	placing(t, "A1h - - -", func(p *uitest.Player) {
		carry(p, at(p, "A2"), at(p, "C5"))
		p.RightClick(at(p, "C5"))
		p.Move(at(p, "D5"))
		p.Up(at(p, "D5"))
		assertDraft(p, "C5v - - -")
	})
}

func TestAnIllegalDropGoesBackAndSaysWhy(t *testing.T) {
	for to, why := range map[string]string{"E5": "overlap the submarine", "A5": "overlap the patrol boat"} {
		placing(t, "C1h - D6v A8v", func(p *uitest.Player) {
			carry(p, at(p, "C1"), at(p, to))
			assert.Contains(t, p.Reads(), why, "while it is held")
			p.Up(at(p, to))
			assertDraft(p, "C1h - D6v A8v")
			assert.Contains(t, p.Reads(), why, "once it is back")
		})
	}
}

func TestADragThatIsBrokenOffPutsTheShipBack(t *testing.T) {
	for name, interrupt := range map[string]func(p *uitest.Player){
		"released outside": func(p *uitest.Player) { p.Move(fyne.NewPos(-40, 300)); p.Release() },
		"Escape":           func(p *uitest.Player) { p.Press(input.Escape) },
		"Tab":              func(p *uitest.Player) { p.Press(input.Tab) },
		"Shift+Tab": func(p *uitest.Player) {
			p.Strike(uitest.Stroke{Name: fyne.KeyTab, Held: fyne.KeyModifierShift})
			p.Wait()
		},
		"resized":        func(p *uitest.Player) { p.Frame.Resize(shell.SmallestSize) },
		"the menu":       func(p *uitest.Player) { p.Function(fyne.KeyF10); p.Press(input.Escape) },
		"the settings":   func(p *uitest.Player) { p.Ctrl(fyne.KeyComma); p.Enter() },
		"another window": func(p *uitest.Player) { p.SetFocused(false); p.Release(); p.SetFocused(true) },
	} {
		t.Run(name, func(t *testing.T) {
			placing(t, "A1h - - -", func(p *uitest.Player) {
				carry(p, at(p, "A1"), at(p, "E2"))
				interrupt(p)
				assertDraft(p, "A1h - - -")
				p.Up(at(p, "E2"))
				assertDraft(p, "A1h - - -")
				p.On(route.Placement{})
			})
		})
	}
}

func TestADragThatOutlivesItsMatchDropsNothing(t *testing.T) {
	placing(t, "A1h - - -", func(p *uitest.Player) {
		dock := screen(p).Dock()
		carry(p, at(p, "A1"), dock)
		p.Ctrl(fyne.KeyH)
		p.Up(dock)
		p.On(route.Matches{})
		p.Press(input.Escape, input.Enter)
		assertDraft(p, "A1h - - -")
	})
}

func TestACommandCancelsTheDragFirst(t *testing.T) {
	holding := func(script func(p *uitest.Player)) {
		placing(t, uitest.MyFleet, func(p *uitest.Player) {
			carry(p, at(p, "A1"), at(p, "G3"))
			script(p)
		})
	}
	holding(func(p *uitest.Player) {
		p.Ctrl(fyne.KeyS)
		shuffled := screen(p).Draft().Fleet
		p.Up(at(p, "G3"))
		assertDraft(p, shuffled.String())
		assert.NoError(t, game.Classic().CheckFleet(shuffled))
	})
	holding(func(p *uitest.Player) {
		p.Ctrl(fyne.KeyL)
		p.Up(at(p, "G3"))
		assertDraft(p, "- - - -")
	})
	holding(func(p *uitest.Player) {
		p.Enter()
		p.Release()
		assert.Equal(t, uitest.MyFleet, p.View().Fleet.String())
		assert.Equal(t, game.Battle, p.View().Phase)
	})
}

func TestAKeyWithNoShipPickedPicksTheFirst(t *testing.T) {
	for _, key := range []func(p *uitest.Player){
		func(p *uitest.Player) { p.Press(input.Left) },
		func(p *uitest.Player) { p.Type("r") },
	} {
		placing(t, "- - - -", func(p *uitest.Player) {
			key(p)
			assert.Equal(t, 0, screen(p).Picked())
			assertDraft(p, "- - - -")
		})
	}
}

func TestTabGoesThroughTheShipsAndThenTheButtons(t *testing.T) {
	placing(t, "B1h - - -", func(p *uitest.Player) {
		p.Press(input.Tab, input.Tab, input.Down, input.Down)
		assertDraft(p, "B1h C1h - -") // it hops over the carrier
		p.Press(input.Left)
		p.Sees("must be on the grid")
		p.Press(input.Delete)
		assertDraft(p, "B1h - - -")

		p.Press(input.Tab, input.Tab, input.Tab)
		require.Same(t, p.Button("Shuffle"), p.Frame.Canvas().Focused())
		p.Press(input.Space)
		assert.True(t, screen(p).Draft().Whole())
		shuffled := screen(p).Draft().Fleet
		p.Enter()
		assert.NotEqual(t, shuffled, screen(p).Draft().Fleet, "Enter presses the button that has the focus")
	})
}

func TestAClickInTheDockAndOneOnACellPlaceAShip(t *testing.T) {
	placing(t, "- - - -", func(p *uitest.Player) {
		submarine := screen(p).AtRest(2, 0)
		p.Drag(submarine, submarine)
		p.Drag(at(p, "C10"), at(p, "C10"))
		assertDraft(p, "- - C8h -")
	})
}

func TestDockClearAndUndo(t *testing.T) {
	placing(t, uitest.MyFleet, func(p *uitest.Player) {
		assert.True(t, p.Button("Undo").Off)
		p.Drag(at(p, "A3"), screen(p).Dock())
		assertDraft(p, "- C1v B3h J9h")
		p.Tap("Clear")
		assertDraft(p, "- - - -")
		p.Tap("Undo")
		p.Ctrl(fyne.KeyZ)
		assertDraft(p, uitest.MyFleet)
	})
}

func TestEnterPlacesTheRestAndOnlyThenIsReady(t *testing.T) {
	placing(t, "E4h - - -", func(p *uitest.Player) {
		assert.NotContains(t, p.Reads(), "Ready")
		p.Enter()
		assert.Equal(t, "E4h", screen(p).Draft().Fleet[0].String())
		assert.Equal(t, game.Placing, p.View().Phase)
		p.Tap("Ready")
		assert.Equal(t, game.Battle, p.View().Phase)
	})
}

func crowded() game.Rules {
	rules := game.Classic()
	rules.Size, rules.Touch = 6, false
	rules.Ships = []game.Ship{{Kind: game.Carrier, Length: 6}, {Kind: game.Cruiser, Length: 3}, {Kind: game.Submarine, Length: 3}}
	return rules
}

func TestWithNoRoomForTheRestShuffleIsOffered(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Place(crowded(), "- B1h E4h")
		p.Enter()
		p.Sees("No room for the rest")
		assertDraft(p, "- B1h E4h")
		p.Tap("Shuffle")
		assert.True(t, screen(p).Draft().Whole())
	})
}

func TestAShipThatCannotTurnShakes(t *testing.T) {
	uitest.Play(t, motion.Full, func(p *uitest.Player) {
		p.Place(crowded(), "A1h C1h E4h")
		p.RightClick(at(p, "A1"))
		assertDraft(p, "A1h C1h E4h")
		p.Tick(0.1)
		assert.NotEqual(t, screen(p).AtRest(0, 0), screen(p).Drawn(0, 0))
		p.Tick(1)
		assert.Equal(t, screen(p).AtRest(0, 0), screen(p).Drawn(0, 0))
	})
}

func TestEscapeLetsGoOfAPickedShipBeforeItLeaves(t *testing.T) {
	placing(t, "A1h - - -", func(p *uitest.Player) {
		p.Press(input.Tab, input.Escape)
		p.On(route.Placement{})
		assert.Equal(t, game.NoShip, screen(p).Picked())
		p.Press(input.Escape)
		p.On(route.Home{})
	})
}

func TestAShipPickedInTheDockTurnsThereAndItsGhostFollowsThePointer(t *testing.T) {
	placing(t, "- - - -", func(p *uitest.Player) {
		lying := screen(p).AtRest(1, 1)
		p.Click(screen(p).AtRest(1, 0))
		p.Type("r")
		assertDraft(p, "- - - -")
		assert.Greater(t, screen(p).Drawn(1, 1).Y, lying.Y, "its bow points down")

		for cell, want := range map[string]string{"C3": "C3v", "J5": "G5v"} {
			p.Move(at(p, cell))
			ghost, shown := screen(p).Ghost()
			assert.True(t, shown)
			assert.Equal(t, want, ghost.String())
		}
		p.Click(at(p, "J5"))
		assertDraft(p, "- G5v - -")
	})
}

func TestAShipThatHangsOverTheEdgeTakesTheNearestPlaceInside(t *testing.T) {
	for _, c := range []struct{ grip, to, want string }{{"E3", "C7", "C6h"}, {"E7", "C2", "C1h"}} {
		placing(t, "E3h - - -", func(p *uitest.Player) {
			carry(p, at(p, c.grip), at(p, c.to))
			ghost, _ := screen(p).Ghost()
			assert.Equal(t, c.want, ghost.String())
			p.Up(at(p, c.to))
			assertDraft(p, c.want+" - - -")
		})
	}
}

func TestRTurnsAShipOnAGreekLayout(t *testing.T) {
	placing(t, "A1h - - -", func(p *uitest.Player) {
		p.Press(input.Tab)
		p.Strike(uitest.Stroke{Rune: 'ρ', Position: input.Position{Letter: fyne.KeyR}})
		assertDraft(p, "A1v - - -")
		p.Strike(uitest.Stroke{Held: input.Command.Physical(p.Driver.OS), Position: input.Position{Letter: fyne.KeyZ}})
		assertDraft(p, "A1h - - -")
	})
}

func TestADoubleClickDoesNotReachTheNextScreen(t *testing.T) {
	placing(t, "- - - -", func(p *uitest.Player) {
		p.Tap("Place the rest")
		p.Sleep(450 * time.Millisecond)
		p.Click(p.WhereReads("Ready"))
		p.On(route.Placement{})
	})
}

func TestAdmiralSaysThatItHasLearnedUnlessThatIsOff(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		studied := func(level game.Level) bool {
			p.Start(game.Classic(), game.Player{}, game.Player{Level: level})
			return strings.Contains(p.Reads(), "has studied")
		}
		p.FireAt("A1")
		assert.False(t, studied(ai.Admiral), "an unfinished match teaches it nothing")
		p.ToBattle()
		p.FireAt("A1")
		p.Resign()
		assert.True(t, studied(ai.Admiral))
		assert.False(t, studied(ai.Hard))

		p.Ctrl(fyne.KeyComma)
		p.Choose("The Admiral learns", "No")
		assert.False(t, studied(ai.Admiral))
	})
}

func TestShipsThatMayNotTouchSaySo(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Place(uitest.Preset("sea-battle"), "J1h H1h H5h F1h F4h F7h A1h C4h C6h C8h")
		carry(p, at(p, "C4"), at(p, "B2"))
		p.Sees("That would touch the patrol boat")
	})
}

func screen(p *uitest.Player) *placement.Screen {
	p.On(route.Placement{})
	front, _ := p.Front()
	return front.(*placement.Screen)
}

func at(p *uitest.Player, cell string) fyne.Position { return screen(p).At(p.Cell(cell)) }

func carry(p *uitest.Player, from, to fyne.Position) {
	p.Down(from)
	p.Move(to)
}

func assertDraft(p *uitest.Player, want string) {
	p.T.Helper()
	assert.Equal(p.T, want, screen(p).Draft().Fleet.String())
	assert.False(p.T, screen(p).Holds(), "nothing sticks to the pointer")
}

func TestSameAsLastTimeIsKeptForEachSetOfRules(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Place(game.Classic(), uitest.MyFleet)
		assert.NotContains(t, p.Reads(), "Same as last time")
		p.Enter()
		p.Place(uitest.Preset("five-ships"), uitest.TeamFleet)
		p.Enter()

		p = p.Restart()
		p.Frame.Resize(shell.SmallestSize)
		p.Place(game.Classic(), "- - - -")
		p.Look("with a last fleet")
		p.Tap("Same as last time")
		p.Enter()
		assert.Equal(t, uitest.MyFleet, p.View().Fleet.String())

		p.Place(uitest.Preset("salvo"), "- - - -")
		assert.NotContains(t, p.Reads(), "Same as last time")
	})
}

func TestPeopleAtOneScreenAreNeverOfferedAnothersFleet(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Place(game.Classic(), uitest.MyFleet)
		p.Enter()
		p.Start(game.Classic(), game.Player{Name: "Ana"}, game.Player{Name: "Ben"})
		p.Lift("Ana")
		p.Tap("Same as last time")
		p.Enter()
		p.Lift("Ben")
		assert.NotContains(t, p.Reads(), "Same as last time")
		p.Press(input.Enter, input.Enter)
		assert.Equal(t, uitest.MyFleet, p.Store.Me().LastFleet(game.Classic()).String())
	})
}

func TestADoubleClickFromAnotherScreenTurnsNoShip(t *testing.T) {
	placing(t, "A1h - - -", func(p *uitest.Player) {
		ship := at(p, "A1")
		p.Function(fyne.KeyF10) // whose backdrop takes the first half
		for range 2 {
			p.Down(ship)
			p.Up(ship)
		}
		assertDraft(p, "A1h - - -")
	})
}
