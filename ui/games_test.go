package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/match"
	"flotilla/ui/board"
	"flotilla/ui/internal/motion"
)

func preset(name string) game.Rules {
	rules, _ := game.PresetNamed(name)
	return rules
}

const teamFleet = "A1h C1h E1h G1h I1h"

// gather starts a match among people at this window, who all place one fleet.
func (p *player) gather(rules game.Rules, fleet string, names ...string) {
	table := match.Table{Rules: rules}
	for _, name := range names {
		table.Players = append(table.Players, game.Player{Name: name})
	}
	p.startMatch(table)
	for _, name := range names {
		require.Contains(p.t, p.reads(), "Over to "+name)
		p.enter()
		p.placement.draft.Fleet = p.fleet(fleet)
		p.enter()
	}
}

func (p *player) hullsInSight() (hulls int) {
	if p.screen == p.cover && p.cover.last != nil {
		return len(p.cover.last.Hulls)
	}
	for _, b := range p.battle.boards {
		if slices.Contains(p.root.Objects(), fyne.CanvasObject(b)) {
			hulls += len(b.Scene.Hulls)
		}
	}
	return hulls
}

func TestPassAndPlayShowsTheAnswerAndThenACoverWithNoFleet(t *testing.T) {
	play(t, "full", func(p *player) {
		p.gather(game.Classic(), myFleet, "Ana", "Ben")
		require.Same(t, p.cover, p.screen)
		p.enter()
		assert.Contains(t, p.reads(), "Ana, your turn")

		p.fireAt(p.cell("A1"))
		for !p.battle.playback.told() {
			p.tick(1)
		}
		assert.Contains(t, p.reads(), "you hit their carrier")
		for p.battle.playback.busy() {
			require.Same(t, p.battle, p.screen)
			p.tick(1)
		}
		assert.Contains(t, p.reads(), "Over to Ben")
		assert.Contains(t, p.reads(), "Ana hit the carrier at A1")
		assert.Zero(t, p.hullsInSight())
		p.enter()
		assert.Same(t, p.cover, p.screen, "the shooter's own hurried Enter does not lift it")

		p = p.restart()
		p.enter()
		assert.Contains(t, p.reads(), "Over to Ben", "also after a resume")
		assert.Zero(t, p.hullsInSight())
		time.Sleep(coverHold)
		p.enter()
		assert.Equal(t, game.Seat(1), p.battle.seat)
		assert.Equal(t, 4, p.hullsInSight())

		p.ctrl(fyne.KeyR)
		p.enter()
		assert.Contains(t, p.reads(), "Ana won Classic: Ana and Ben Ben resigned.")
	})
}

func TestNamesAreRememberedAndNamesakesStayApart(t *testing.T) {
	play(t, "off", func(p *player) {
		p.tap("Pass and play")
		p.enter()
		p.lobby.rows[0].name.SetText("<b>**x**</b>")
		p.lobby.rows[1].name.SetText("<b>**x**</b>\x1b")
		p.enter()
		assert.Contains(t, p.reads(), "Over to <b>**x**</b> (1)")
		assert.Equal(t, "<b>**x**</b>", p.restart().settings.Names[1])
	})
}

func (p *player) teams(name string) {
	p.gather(preset(name), teamFleet, teamNames[:]...)
}

func (p *player) call(team game.Seat, cell string) {
	p.pause()
	p.clickBoard(p.battle.boards[team], p.cell(cell))
}

func TestL8_TeamsAtOneComputerPlayInTheDarkWithNoCover(t *testing.T) {
	play(t, "off", func(p *player) {
		p.teams("lamps")
		assert.True(t, p.theme.Dark)
		place := p.battle.boards[1].Position()
		p.call(1, "F3")
		assert.Equal(t, place, p.battle.boards[1].Position(), "no grid moves as the turn passes")
		assert.Contains(t, p.reads(), "US Navy, your turn")
		assert.Contains(t, p.reads(), "Royal Navy calls US Navy, F3. One white flash: a miss.")
		p.press(fyne.KeyPageDown, fyne.KeyPageDown)
		p.fireAt(p.cell("I1"))
		assert.Contains(t, p.reads(), "US Navy calls Amphibious Corps, I1. One red flash: a hit.")
		assert.Equal(t, map[board.Mark]int{board.Bubble: 1}, marks(p.battle.boards[1]))
		assert.Equal(t, map[board.Mark]int{board.Cross: 1}, marks(p.battle.boards[3]))
		p.call(1, "F3")
		assert.Contains(t, p.reads(), "F3 has been shot already")
		assert.Zero(t, p.hullsInSight())

		p.tap("Show the fleet of")
		assert.Contains(t, p.reads(), "Over to Amphibious Corps")
		p.enter()
		assert.Equal(t, 5, p.hullsInSight())
		p.call(0, "J10")
		assert.Zero(t, p.hullsInSight())

		p.frame.Resize(smallestSize)
		p.look("four teams at one screen")
		p.ctrl(fyne.KeyR)
		p.enter()
		p.look("their standings")
		assert.Contains(t, p.reads(), "US Navy and Les Marines share the win")
		assert.Contains(t, p.reads(), "Royal Navy resigned. Level on ships hit (0) and on ships afloat (5).")
		assert.Contains(t, p.reads(), "3. Amphibious Corps 1 5")
		p.press(fyne.KeyEscape)
		assert.False(t, p.theme.Dark)
	})
}

// watchLamp plays the showing of a shot through, and returns its flashes.
func (p *player) watchLamp() (flashes string) {
	for pb := &p.battle.playback; pb.busy(); p.tick(1) {
		if pb.act == flashing {
			flashes += map[bool]string{true: "R", false: "W"}[pb.red]
			assert.GreaterOrEqual(p.t, p.animations[len(p.animations)-1].Duration, 500*time.Millisecond)
			assert.NotRegexp(p.t, `flash|hits?\.|No hit`, p.battle.header().line+strings.Join(p.battle.header().news, ""), "the lamp tells it first")
		}
	}
	return flashes
}

func TestTheLampFlashesEachAnswerAndNeverFast(t *testing.T) {
	play(t, "full", func(p *player) {
		p.teams("lamps")
		for _, shot := range []struct {
			team       game.Seat
			cell, want string
		}{{1, "F3", "W"}, {2, "I1", "R"}, {0, "F3", "W"}, {2, "I2", "RR"}} {
			p.call(shot.team, shot.cell)
			assert.Equal(t, shot.want, p.watchLamp())
		}

		p.teams("lamps-triple")
		p.call(1, "I2")
		assert.Equal(t, "RRW"+"RRRRR", p.watchLamp())
		p.clock.Speed = motion.Fast
		p.call(0, "I2")
		assert.Equal(t, "R", p.watchLamp(), "with fast motion it glows once")
	})
}

func TestATripleTurnsStaysOnTheGridAndNeedsANewCell(t *testing.T) {
	play(t, "off", func(p *player) {
		p.teams("lamps-triple")
		grid := p.battle.boards[1]
		p.typeText("A1")
		var aims []string
		for _, turn := range []func(){
			func() { p.typeText("r") },
			func() { grid.MouseDown(mouse(fyne.Position{}, desktop.MouseButtonSecondary)) },
			func() { grid.Scrolled(&fyne.ScrollEvent{}) },
			func() { p.typeText("R") },
		} {
			aims = append(aims, cellList(grid.Scene.Aim.Cells))
			turn()
		}
		assert.Equal(t, []string{"A1 A2 A3", "A1 B2 C3", "A1 B1 C1", "A3 B2 C1"}, aims)

		p.enter()
		p.call(0, "J10")
		p.call(1, "A2")
		assert.Contains(t, p.reads(), "A triple needs at least one new cell")
		assert.Len(t, p.session.state.Shots, 2)
	})
}

func TestComputersTradingShotsCanBeFollowedOrSkipped(t *testing.T) {
	play(t, "full", func(p *player) {
		p.startMatch(match.Table{Rules: preset("lamps"), Players: []game.Player{{}, {Level: ai.Hard}, {Level: ai.Hard}, {Level: ai.Hard}}})
		p.press(fyne.KeyReturn, fyne.KeyReturn)
		for c := range game.Cells(10) {
			p.battle.skip()
			if p.fireAt(c); len(p.session.state.Shots)-len(p.battle.playback.shown.Shots) > 2 {
				break
			}
		}
		shown := len(p.battle.playback.shown.Shots)
		for len(p.battle.playback.shown.Shots) < shown+2 {
			p.tick(1)
			require.LessOrEqual(t, len(p.battle.playback.shown.Shots), shown+2)
		}
		assert.Regexp(t, `Hard \(\d\) calls`, p.reads())
		p.enter()
		assert.Equal(t, p.session.state.Shots, p.battle.playback.shown.Shots)
	})
}

func TestS5_BlindSalvoIsShownBeforePlacingAndNamesNoHitShip(t *testing.T) {
	play(t, "off", func(p *player) {
		p.place(preset("salvo-blind"), myFleet)
		assert.Contains(t, p.reads(), "Blind Salvo. A salvo whose hits name no ship.")
		p.enter()
		bow := p.peek()[0].At
		p.fireAt(bow)
		assert.Contains(t, p.reads(), "you hit a ship")
		assert.Equal(t, []board.Peg{{Cell: bow, Mark: board.Hit}}, p.target().Scene.Pegs)
		assert.Equal(t, make([]shipState, 4), p.battle.chart(p.session.state, 1).ships)
	})
}

func TestShellsCountDownAndALostShipCostsOne(t *testing.T) {
	play(t, "off", func(p *player) {
		p.gather(preset("salvo"), myFleet, "Ana", "Ben")
		p.enter()
		assert.Equal(t, "||||", p.battle.shells())
		p.fireAt(p.cell("J9"))
		p.fireAt(p.cell("J10"))
		assert.Equal(t, "||..", p.battle.shells())
		p.fireAt(p.cell("H1"))
		p.fireAt(p.cell("H2"))
		time.Sleep(coverHold)
		p.enter()
		assert.Equal(t, "|||x", p.battle.shells())
	})
}

func TestAVolleyIsCalledCellByCellAndFiredWhole(t *testing.T) {
	play(t, "full", func(p *player) {
		rules := game.Classic()
		rules.Firing = game.Volley
		p.place(rules, myFleet)
		p.enter()
		for cell := range strings.FieldsSeq("A1 B2 A1 C3 D4") {
			p.fireAt(p.cell(cell))
		}
		assert.Equal(t, "B2 C3 D4", cellList(p.target().Scene.Called), "a second pick takes a cell back")
		assert.Empty(t, p.session.state.Shots)
		p.fireAt(p.cell("E5"))
		assert.Equal(t, "B2 C3 D4 E5", cellList(p.session.state.Shots[0].Fire.Cells))
		for landed := 1; landed <= 4; landed++ {
			p.tick(0.5)
			assert.Len(t, p.target().Scene.Pegs, landed)
			p.tick(1)
			p.tick(1)
		}
	})
}

func TestSeaBattleMarksWaterAndFiresAgain(t *testing.T) {
	play(t, "off", func(p *player) {
		const fleet = "J1h H1h H5h F1h F4h F7h A1h C4h C6h C8h"
		p.place(preset("sea-battle"), fleet)
		p.carry(p.at("C4"), p.at("B2"))
		assert.Contains(t, p.reads(), "That would touch the patrol boat")

		p.gather(preset("sea-battle"), fleet, "Ana", "Ben")
		p.enter()
		p.fireAt(p.cell("A1"))
		assert.Equal(t, map[board.Mark]int{board.Sunk: 1, board.Water: 3}, marks(p.target()))
		assert.Contains(t, p.reads(), "Fire again.")
		p.fireAt(p.cell("B2"))
		assert.Contains(t, p.reads(), "B2 is beside a sunk ship")
	})
}

func TestNoChoiceInTheEditorLeavesTheRulesUndefined(t *testing.T) {
	play(t, "off", func(p *player) {
		p.tap("House rules")
		seen := map[string]bool{}
		for i := range 1500 {
			field := p.house.fields[i*7%len(p.house.fields)]
			field.choices.buttons[(i*i/5+i/11)%len(field.choices.buttons)].Press()
			require.NoError(t, p.house.rules.Validate())
			seen[strings.Join(rulesInWords(p.house.rules), " ")] = true
		}
		assert.Greater(t, len(seen), 40)
	})
}

func TestHouseRulesAreSummedUpSavedAndRefusedIfTheFleetCannotFit(t *testing.T) {
	play(t, "off", func(p *player) {
		p.tap("Five Ships")
		p.tap("House rules")
		p.house.fields[1].choices.buttons[1].Press()
		for range 4 {
			p.house.grid.less.Press()
		}
		assert.Contains(t, p.reads(), "cannot fit on a 6 × 6 grid without touching")
		p.enter()
		require.Same(t, p.house, p.screen)

		p.house.grid.more.Press()
		assert.Contains(t, p.reads(), "The grid is 7 × 7.")
		p.house.name.SetText("Snug")
		p.tap("Save")
		p.enter()
		snug := p.settings.Rules
		assert.Equal(t, "Five Ships, except: The grid is 7 × 7. Ships may not touch, even at a corner. Water is not marked.", rulesInBrief(snug))

		p = p.restart()
		p.tap("Classic")
		p.tap("House rules")
		p.house.previous.Press()
		assert.Contains(t, p.reads(), "Snug")
		assert.Equal(t, snug, p.house.rules)
		p.tap("Forget")
		assert.Empty(t, p.settings.Sets)
	})
}
