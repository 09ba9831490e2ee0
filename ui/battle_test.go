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
	"flotilla/ui/board"
)

func fighting(t *testing.T, speed string, script func(p *player)) {
	t.Helper()
	play(t, speed, func(p *player) {
		p.toBattle()
		script(p)
	})
}

func TestEveryWayToTypeACell(t *testing.T) {
	for typed, want := range map[string]string{
		"b7": "B7", "B 7": "B7", "B-7": "B7", "b,7": "B7", "B07": "B7", "7B": "B7", "Ｂ７": "B7",
		"A10": "A10", "A1": "A1", "C3b7": "B7",
	} {
		fighting(t, "off", func(p *player) {
			p.typeText(typed)
			p.enter()
			assert.Equal(t, want, p.myShots(), typed)
		})
	}
}

func TestADigitKeyTypesItsDigitOnAnyKeyboard(t *testing.T) {
	for keyboard, character := range map[string]string{
		"French, with Shift": "7", "French": "è", "American, with Shift": "&", "a keypad with Num Lock off": "",
	} {
		fighting(t, "off", func(p *player) {
			p.typeText("b")
			seven := &fyne.KeyEvent{Name: fyne.Key7}
			p.keys().KeyDown(seven)
			p.keys().TypedKey(seven)
			p.typeText(character)
			p.keys().KeyUp(seven)
			p.press(fyne.KeyEnter)
			assert.Equal(t, "B7", p.myShots(), keyboard)
		})
	}
}

func TestWhatIsNoCellFiresNothingAndSaysWhatACellIs(t *testing.T) {
	fighting(t, "off", func(p *player) {
		aim := p.battle.aim
		for _, typed := range []string{"A0", "A11", "A20", "K1", "B", "77", "Z5"} {
			p.typeText(typed)
			p.enter()
			assert.Empty(t, p.myShots(), typed)
			assert.Contains(t, p.reads(), "“"+typed+"” is not a cell. A cell is a letter from A to J and a number from 1 to 10")
			assert.Equal(t, aim, p.battle.aim, typed)
		}
	})
}

func TestBackspaceArrowsAndEscape(t *testing.T) {
	fighting(t, "off", func(p *player) {
		p.typeText("B7")
		p.press(fyne.KeyBackspace)
		p.typeText("8")
		p.enter()
		p.press(fyne.KeyUp, fyne.KeyUp, fyne.KeyRight, fyne.KeyReturn)
		assert.Equal(t, "B8 A9", p.myShots())

		p.typeText("J1")
		p.press(fyne.KeyEscape)
		assert.Same(t, p.battle, p.screen)
		assert.Equal(t, "A9", p.battle.aim.String())
		p.press(fyne.KeyEscape)
		assert.Same(t, p.home, p.screen)
	})
}

func TestFiringAtOneHitCellFiveTimesIsOneHit(t *testing.T) {
	fighting(t, "off", func(p *player) {
		bow := p.peek()[3].At
		for range 5 {
			time.Sleep(time.Second)
			p.clickBoard(p.target(), bow)
		}
		assert.Equal(t, bow.String(), p.myShots())
		assert.Len(t, p.view().Shots, 2)
		assert.Equal(t, 4, p.view().Sides[1].Target.Afloat())
		assert.Contains(t, p.reads(), "Your turn")
		assert.Contains(t, p.reads(), bow.String()+" has been shot already")
	})
}

func TestADoubleClickIsOneShotAndNoScolding(t *testing.T) {
	for _, speed := range []string{"off", "full"} {
		for _, firing := range []game.Firing{game.Single, game.Salvo} {
			play(t, speed, func(p *player) {
				rules := game.Classic()
				rules.Firing = firing
				p.place(rules, myFleet)
				p.enter()
				p.clickBoard(p.target(), p.cell("C3"))
				time.Sleep(150 * time.Millisecond)
				p.clickBoard(p.target(), p.cell("C3"))
				assert.Equal(t, "C3", p.myShots())
				assert.NotContains(t, p.reads(), "already")
				assert.Equal(t, speed == "full", p.battle.playback.busy(), "nor does it skip its own peg")
			})
		}
	}
}

func TestAHeldEnterFiresOnceAndStopsAtTheResult(t *testing.T) {
	fighting(t, "off", func(p *player) {
		hold := func() {
			e := &fyne.KeyEvent{Name: fyne.KeyReturn}
			p.keys().KeyDown(e)
			for range 20 {
				p.keys().TypedKey(e)
				p.press(fyne.KeyRight)
			}
		}
		hold()
		assert.Equal(t, "E5", p.myShots())
		p.ctrl(fyne.KeyR)
		hold()
		assert.Contains(t, p.reads(), "You resigned.")
	})
}

func TestStrayClicksFireNothingNowOrLater(t *testing.T) {
	fighting(t, "full", func(p *player) {
		for _, stray := range []func(){
			func() { p.clickBoard(p.ocean(), p.cell("D4")) },
			func() { p.clickBoard(p.target(), game.Cell{Row: -1, Col: 3}) },
			func() { p.clickBoard(p.target(), game.Cell{Row: 3, Col: -1}) },
		} {
			time.Sleep(time.Second)
			stray()
		}
		assert.Empty(t, p.myShots())

		p.fireAt(p.cell("A1"))
		for p.battle.playback.act != gliding {
			p.tick(1)
		}
		assert.Contains(t, p.reads(), "Easy is firing")
		time.Sleep(time.Second)
		p.clickBoard(p.target(), p.cell("H8"))
		assert.Contains(t, p.reads(), "Your turn", "the click finishes the animation")
		assert.Equal(t, "A1", p.myShots(), "and does nothing else")
	})
}

func TestAClickThatSlipsFiresAtThePressedCellAndOneThatLeavesFiresNothing(t *testing.T) {
	fighting(t, "off", func(p *player) {
		b := p.target()
		cell := board.Fit(b.Bounds(), 10).Cell(p.cell("C3"))
		edge := fyne.NewPos(cell.Right()-1, cell.Middle().Y)
		for _, slip := range []float32{40, 2} {
			assert.Empty(t, p.myShots())
			time.Sleep(time.Second)
			b.MouseDown(mouse(edge, desktop.MouseButtonPrimary))
			b.MouseUp(mouse(edge.AddXY(slip, 0), desktop.MouseButtonPrimary))
			p.wait()
		}
		assert.Equal(t, "C3", p.myShots())
	})
}

func TestEnterDuringAnAnimationOnlyFinishesIt(t *testing.T) {
	fighting(t, "full", func(p *player) {
		p.fireAt(p.cell("A1"))
		p.fireAt(p.cell("B2"))
		assert.Equal(t, "A1", p.myShots())
		assert.Empty(t, p.battle.typing, "Enter always ends the cell being typed")
		p.enter()
		assert.Equal(t, "A1 B2", p.myShots())
	})
}

func TestNothingGivesAnAnswerAwayBeforeItsPegLands(t *testing.T) {
	fighting(t, "full", func(p *player) {
		boat := p.peek()[3]
		p.fireAt(boat.Cell(0))
		p.enter()
		before := p.battle.playback.shown

		p.fireAt(boat.Cell(1))
		require.Len(t, p.view().Shots, 4, "the match is already a round ahead")
		p.tick(0.9)
		assert.Equal(t, before.Shots, p.battle.playback.shown.Shots)
		assert.NotRegexp(t, "sank|sunk|Easy is firing", p.reads())
		assert.Empty(t, p.target().Scene.Hulls)

		p.tick(1)
		assert.Contains(t, p.reads(), "you sank their patrol boat")
		p.tick(1)
		p.tick(0.95)
		assert.Contains(t, p.reads(), "You sank their patrol boat!")
		assert.Len(t, p.target().Scene.Hulls, 1)
		assert.Len(t, p.ocean().Scene.Pegs, 1, "the computer's second shot is still to come")
	})
}

func marks(b *board.Board) map[board.Mark]int {
	counts := map[board.Mark]int{}
	for _, peg := range b.Scene.Pegs {
		counts[peg.Mark]++
	}
	return counts
}

func TestK4_TheTargetTakesBothPegsAndTheOceanOnlyRed(t *testing.T) {
	fighting(t, "off", func(p *player) {
		enemy := p.peek()
		p.fireAt(enemy[0].At)
		for c := range game.Cells(10) {
			if marks(p.target())[board.Miss] > 0 && marks(p.ocean())[board.Ripple] > 0 {
				break
			}
			p.fireAt(c)
		}
		assert.Contains(t, []board.Mark{board.Hit, board.Sunk}, p.target().Scene.Pegs[0].Mark)
		assert.Positive(t, marks(p.target())[board.Miss])
		assert.Positive(t, marks(p.ocean())[board.Ripple])
		assert.Zero(t, marks(p.ocean())[board.Miss])
		assert.Len(t, p.ocean().Scene.Hulls, 4)

		p.press(fyne.KeyEscape)
		p.tap("Settings")
		p.choose("ripples", "No")
		p.press(fyne.KeyReturn, fyne.KeyReturn)
		assert.NotEmpty(t, p.ocean().Scene.Pegs)
		assert.Zero(t, marks(p.ocean())[board.Ripple])
	})
}

func TestAHitCarriesItsShipsLetterAndName(t *testing.T) {
	fighting(t, "off", func(p *player) {
		stern := p.peek()[1].At
		p.fireAt(stern)
		assert.Equal(t, []board.Peg{{Cell: stern, Mark: board.Hit, Letter: "B"}}, p.target().Scene.Pegs)
		assert.Contains(t, p.reads(), stern.String()+": you hit their battleship.")
	})
}

// win sinks the computer's fleet in 14 shots, before the computer's 14th.
func (p *player) win() {
	for ship, place := range p.peek() {
		for c := range place.Cells(game.Classic().Ships[ship].Length) {
			p.fireAt(c)
		}
	}
}

func TestWinningShowsTheResultAndEnterIsARematch(t *testing.T) {
	fighting(t, "off", func(p *player) {
		p.win()
		for _, want := range []string{"You won!", "in 14 shots", "You 14 14 100%", "Verified"} {
			assert.Contains(t, p.reads(), want)
		}
		assert.Equal(t, map[board.Mark]int{board.Sunk: 14}, marks(p.target()))

		p.enter()
		assert.Same(t, p.placement, p.screen)
		assert.Equal(t, game.Seat(1), p.view().First)
	})
}

func TestResigningAsksFirstAndTheHiddenHullsSurface(t *testing.T) {
	fighting(t, "full", func(p *player) {
		p.tap("Resign")
		p.typeText("A1")
		p.press(fyne.KeyEscape)
		assert.Equal(t, game.Battle, p.view().Phase)
		assert.Empty(t, p.battle.typing, "the dialog had the keys")

		p.tap("Resign")
		p.tap("Resign")
		p.tick(0.3)
		hulls := p.target().Scene.Hulls
		assert.True(t, slices.ContainsFunc(hulls, func(h board.Hull) bool { return h.Alpha > 0 && h.Alpha < 1 }))
		p.enter()
		assert.Same(t, p.battle, p.screen, "Enter only finishes the animation")
		assert.Len(t, p.target().Scene.Hulls, 4)
		assert.Contains(t, p.reads(), "Easy won")
	})
}

func TestTheHistoryTurnsBackToTheFirstShot(t *testing.T) {
	fighting(t, "off", func(p *player) {
		for cell := range strings.FieldsSeq("J10 A1 C3 E5 G7") {
			p.fireAt(p.cell(cell))
		}
		assert.NotContains(t, p.reads(), "J10 You")
		for range 20 {
			p.ctrl(fyne.KeyDown)
		}
		assert.Contains(t, p.reads(), "J10 You")
	})
}
