package ui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
)

// The pointer here sends what Fyne's real driver sends. Package e2e has the
// same gestures in a real window.

func (p *player) at(cell string) fyne.Position { return p.placement.grid.Cell(p.cell(cell)).Middle() }

func (p *player) down(at fyne.Position) {
	p.placement.surface.MouseDown(mouse(at, desktop.MouseButtonPrimary))
}

func (p *player) moveTo(at fyne.Position) {
	p.placement.surface.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at}})
}

func (p *player) up(at fyne.Position) {
	p.placement.surface.MouseUp(mouse(at, desktop.MouseButtonPrimary))
	p.placement.surface.DragEnd()
	p.wait()
}

func (p *player) rightClick(at fyne.Position) {
	p.placement.surface.MouseDown(mouse(at, desktop.MouseButtonSecondary))
	p.placement.surface.MouseUp(mouse(at, desktop.MouseButtonSecondary))
	p.placement.surface.DragEnd()
}

func (p *player) carry(from, to fyne.Position) {
	p.down(from)
	p.moveTo(to)
}

func (p *player) drag(from, to fyne.Position) {
	p.carry(from, to)
	p.up(to)
}

func (p *player) assertDraft(want string) {
	p.t.Helper()
	assert.Equal(p.t, want, p.placement.draft.Fleet.String())
	assert.Nil(p.t, p.placement.hold, "nothing sticks to the pointer")
}

// placing runs a script on the placement screen of Classic.
func placing(t *testing.T, draft string, script func(p *player)) {
	t.Helper()
	play(t, "off", func(p *player) {
		p.place(game.Classic(), draft)
		script(p)
	})
}

func TestAShipTurnedAtTheEdgeShiftsOntoTheGrid(t *testing.T) {
	for name, turn := range map[string]func(p *player){
		"click":       func(p *player) { p.drag(p.at("J1"), p.at("J1")) },
		"right click": func(p *player) { p.rightClick(p.at("J1")) },
		"R":           func(p *player) { p.typeText("rR") },
		"shaky click": func(p *player) { p.drag(p.at("J1"), p.at("J1").AddXY(2, 2)) },
		"a trackpad's many small steps": func(p *player) {
			for range 6 {
				p.placement.surface.Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: p.at("J1")}, Scrolled: fyne.Delta{DY: 1}})
				time.Sleep(10 * time.Millisecond)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			placing(t, "J1h - - -", func(p *player) {
				turn(p)
				p.assertDraft("F1v - - -")
			})
		})
	}
}

func TestAShipTurnsAboutTheGrippedCell(t *testing.T) {
	placing(t, "E4h - - -", func(p *player) {
		p.rightClick(p.at("E7"))
		p.assertDraft("B7v - - -")
	})
}

func TestAShipLandsWhereItsGhostWasAndTheReleaseIsNoClick(t *testing.T) {
	placing(t, "- - - -", func(p *player) {
		fourthCell := p.placement.restPose(0).point(fyne.NewPos(1, 0))
		p.carry(fourthCell, p.at("E7"))
		ghost, _ := p.placement.ghost()
		assert.Equal(t, "E4h", ghost.String())
		assert.InDelta(t, p.at("E7").X, p.placement.pose(0).point(fyne.NewPos(1, 0)).X, 0.01, "the grip is under the pointer")
		p.up(p.at("E7"))
		p.assertDraft("E4h - - -")
	})
}

func TestAShipMayMoveOverItsOwnCells(t *testing.T) {
	placing(t, "E4h - - -", func(p *player) {
		p.drag(p.at("E5"), p.at("E6"))
		p.assertDraft("E5h - - -")
	})
}

func TestTurningInMidDragKeepsTheShipInHand(t *testing.T) {
	placing(t, "A1h - - -", func(p *player) {
		p.carry(p.at("A2"), p.at("C5"))
		p.rightClick(p.at("C5"))
		p.moveTo(p.at("D5"))
		p.up(p.at("D5"))
		p.assertDraft("C5v - - -")
	})
}

func TestAnIllegalDropGoesBackAndSaysWhy(t *testing.T) {
	for to, why := range map[string]string{"E5": "overlap the submarine", "C9": "must be on the grid"} {
		placing(t, "A1h - D6v -", func(p *player) {
			p.carry(p.at("A1"), p.at(to))
			assert.Contains(t, p.reads(), why, "while it is held")
			p.up(p.at(to))
			p.assertDraft("A1h - D6v -")
			assert.Contains(t, p.reads(), why, "once it is back")
		})
	}
}

func TestADragThatIsBrokenOffPutsTheShipBack(t *testing.T) {
	for name, interrupt := range map[string]func(p *player){
		"released outside": func(p *player) { p.moveTo(fyne.NewPos(-40, 300)); p.placement.surface.DragEnd() },
		"Escape":           func(p *player) { p.press(fyne.KeyEscape) },
		"resized":          func(p *player) { p.frame.Resize(smallestSize) },
		"the menu":         func(p *player) { p.press(fyne.KeyF10, fyne.KeyEscape) },
		"the settings":     func(p *player) { p.ctrl(fyne.KeyComma); p.enter() },
	} {
		t.Run(name, func(t *testing.T) {
			placing(t, "A1h - - -", func(p *player) {
				p.carry(p.at("A1"), p.at("E2"))
				interrupt(p)
				p.assertDraft("A1h - - -")
				p.up(p.at("E2"))
				p.assertDraft("A1h - - -")
				assert.Same(t, p.placement, p.screen)
			})
		})
	}
}

func TestADragThatOutlivesItsMatchDropsNothing(t *testing.T) {
	placing(t, "A1h - - -", func(p *player) {
		dock := p.placement.dock.Middle()
		p.carry(p.at("A1"), dock)
		p.ctrl(fyne.KeyH)
		p.up(dock)
		p.assertDraft("A1h - - -")
		assert.Same(t, p.matches, p.front())
	})
}

func TestACommandCancelsTheDragFirst(t *testing.T) {
	holding := func(script func(p *player)) {
		placing(t, myFleet, func(p *player) {
			p.carry(p.at("A1"), p.at("G3"))
			script(p)
		})
	}
	holding(func(p *player) {
		p.ctrl(fyne.KeyS)
		shuffled := p.placement.draft.Fleet
		p.up(p.at("G3"))
		p.assertDraft(shuffled.String())
		assert.NoError(t, game.Classic().CheckFleet(shuffled))
	})
	holding(func(p *player) {
		p.ctrl(fyne.KeyL)
		p.up(p.at("G3"))
		p.assertDraft("- - - -")
	})
	holding(func(p *player) {
		p.enter()
		p.up(p.at("G3"))
		assert.Equal(t, myFleet, p.view().Fleet.String())
		assert.Equal(t, game.Battle, p.view().Phase)
	})
}

func TestAKeyWithNoShipPickedPicksTheFirst(t *testing.T) {
	for _, key := range []func(p *player){
		func(p *player) { p.press(fyne.KeyLeft) },
		func(p *player) { p.typeText("r") },
	} {
		placing(t, "- - - -", func(p *player) {
			key(p)
			assert.Equal(t, 0, p.placement.picked)
			p.assertDraft("- - - -")
		})
	}
}

func TestTabGoesThroughTheShipsAndThenTheButtons(t *testing.T) {
	placing(t, "B1h - - -", func(p *player) {
		p.press(fyne.KeyTab, fyne.KeyTab, fyne.KeyDown, fyne.KeyDown)
		p.assertDraft("B1h C1h - -") // it hops over the carrier
		p.press(fyne.KeyLeft)
		assert.Contains(t, p.reads(), "must be on the grid")
		p.press(fyne.KeyDelete)
		p.assertDraft("B1h - - -")

		p.press(fyne.KeyTab, fyne.KeyTab, fyne.KeyTab)
		require.Same(t, p.button("Shuffle"), p.frame.Canvas().Focused())
		p.press(fyne.KeySpace)
		assert.True(t, p.placement.draft.Whole())
		p.enter()
		assert.Same(t, p.battle, p.screen, "Enter presses the main button wherever the focus is")
	})
}

func TestAClickInTheDockAndOneOnACellPlaceAShip(t *testing.T) {
	placing(t, "- - - -", func(p *player) {
		submarine := p.placement.restPose(2).middle
		p.drag(submarine, submarine)
		p.drag(p.at("C10"), p.at("C10"))
		p.assertDraft("- - C8h -")
	})
}

func TestDockClearAndUndo(t *testing.T) {
	placing(t, myFleet, func(p *player) {
		assert.True(t, p.button("Undo").Off)
		p.drag(p.at("A3"), p.placement.dock.Middle())
		p.assertDraft("- C1v B3h J9h")
		p.tap("Clear")
		p.assertDraft("- - - -")
		p.tap("Undo")
		p.ctrl(fyne.KeyZ)
		p.assertDraft(myFleet)
	})
}

func TestEnterPlacesTheRestAndOnlyThenIsReady(t *testing.T) {
	placing(t, "E4h - - -", func(p *player) {
		assert.NotContains(t, p.reads(), "Ready")
		p.enter()
		assert.Equal(t, "E4h", p.placement.draft.Fleet[0].String())
		assert.Equal(t, game.Placing, p.view().Phase)
		p.tap("Ready")
		assert.Equal(t, game.Battle, p.view().Phase)
	})
}

func crowded() game.Rules {
	rules := game.Classic()
	rules.Size, rules.Touch = 6, false
	rules.Ships = []game.Ship{{Kind: game.Carrier, Length: 6}, {Kind: game.Cruiser, Length: 3}, {Kind: game.Submarine, Length: 3}}
	return rules
}

func TestWithNoRoomForTheRestShuffleIsOffered(t *testing.T) {
	play(t, "off", func(p *player) {
		p.place(crowded(), "- B1h E4h")
		p.enter()
		assert.Contains(t, p.reads(), "No room for the rest")
		p.assertDraft("- B1h E4h")
		p.tap("Shuffle")
		assert.True(t, p.placement.draft.Whole())
	})
}

func TestAShipThatCannotTurnShakes(t *testing.T) {
	play(t, "full", func(p *player) {
		p.place(crowded(), "A1h C1h E4h")
		p.rightClick(p.at("A1"))
		p.assertDraft("A1h C1h E4h")
		p.tick(0.1)
		assert.NotEqual(t, p.placement.restPose(0), p.placement.pose(0))
		p.tick(1)
		assert.Equal(t, p.placement.restPose(0), p.placement.pose(0))
	})
}

func TestLeavingWithAShipFocused(t *testing.T) {
	placing(t, "A1h - - -", func(p *player) {
		p.press(fyne.KeyTab, fyne.KeyEscape)
		assert.Same(t, p.home, p.screen)
	})
}
