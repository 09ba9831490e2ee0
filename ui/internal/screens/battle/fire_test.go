package battle_test

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/screens/battle"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
	"flotilla/ui/internal/words"
)

func screen(p *uitest.Player) *battle.Screen {
	p.On(route.Battle{})
	front, _ := p.Front()
	return front.(*battle.Screen)
}

func busy(p *uitest.Player) bool { return screen(p).Playback().Busy() }

const twelve = "A1 B2 C3 D4 E5 F6 G7 H8 I9 J10 A10 J1"

// clickAhead clicks without letting the window hear from the match in between.
func clickAhead(p *uitest.Player, cell string) {
	p.Down(p.CellAt(p.Target(), p.Cell(cell)))
	p.Release()
}

func TestEveryShotThatIsMeantIsFired(t *testing.T) {
	for name, give := range map[string]func(p *uitest.Player, cell string){
		"typed":                             func(p *uitest.Player, cell string) { p.FireAt(cell); p.Tick(0.5) },
		"clicked":                           func(p *uitest.Player, cell string) { p.ClickCell(p.Target(), cell); p.Tick(0.5) },
		"typed while the computer thinks":   func(p *uitest.Player, cell string) { p.Hammer(cell + "\n") },
		"clicked while the computer thinks": clickAhead,
	} {
		for _, preset := range []string{"classic", "salvo"} {
			uitest.Play(t, motion.Full, func(p *uitest.Player) {
				p.Battle(uitest.Preset(preset), uitest.MyFleet)
				for cell := range strings.FieldsSeq(twelve) {
					give(p, cell)
				}
				p.Wait()
				assert.Equal(t, twelve, p.Shots(0), "%s in %s", name, preset)
			})
		}
	}
}

func TestAShotThatWaitsIsDroppedIfItIsNoLongerLegal(t *testing.T) {
	uitest.Fighting(t, motion.Full, func(p *uitest.Player) {
		p.Type("A1\nB2\n")
		p.Hammer("C3\nD4\nD4\nE5\n")
		p.Wait()
		assert.Equal(t, "A1 B2 C3 D4 E5", p.Shots(0))
		assert.NotContains(t, p.Reads(), "not made")
	})
}

func TestAnArrowAndEnterFireDuringAnAnimationAndEnterAloneOnlyFinishesIt(t *testing.T) {
	uitest.Fighting(t, motion.Full, func(p *uitest.Player) {
		p.FireAt("A1")
		p.Press(input.Right, input.Enter)
		p.Move(p.CellAt(p.Target(), p.Cell("F6")))
		p.Move(p.CellAt(p.Target(), p.Cell("G7")))
		p.Move(p.CellAt(p.Target(), p.Cell("H8")))
		p.Enter()
		assert.Equal(t, "A1 A2", p.Shots(0))
		assert.False(t, busy(p))
		p.Enter()
		assert.Equal(t, "A1 A2 H8", p.Shots(0))
	})
}

func TestEnterFiresNothingThatWasNeverAimed(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Type("\n\n\n\n\n\n")
		p.Enter()
		p.On(route.Battle{})
		assert.Empty(t, p.Shots(0))
		p.Sees("Aim first")
	})
}

func TestAHeldEnterFiresOnceAndStopsAtTheResult(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		held := uitest.Stroke{Name: fyne.KeyReturn, Repeats: 20}
		p.Type("E5")
		p.Strike(held)
		p.Wait()
		assert.Equal(t, "E5", p.Shots(0))
		assert.NotContains(t, p.Reads(), "already")
		p.Ctrl(fyne.KeyR)
		p.Pause()
		p.TabTo("Resign")
		p.Strike(held)
		p.Wait()
		p.Sees("You resigned.")
	})
}

func TestAResultIgnoresEnterForASecondAndAfterATypedCell(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Win()
		p.Sleep(900 * time.Millisecond)
		p.Enter()
		p.Sleep(time.Second)
		p.FireAt("A1 B2")
		p.Sees("Victory")
		p.Enter()
		p.On(route.Placement{})
	})
}

func TestEnterPressesTheButtonThatHasTheFocus(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.TabTo("Leave")
		p.FireAt("A1")
		assert.Equal(t, "A1", p.Shots(0), "typing a cell takes the focus back")
		p.Resign()
		p.Pause()
		p.TabTo("Home")
		p.Enter()
		p.On(route.Home{})
	})
}

func TestADoubleClickIsOneShotAndNoScolding(t *testing.T) {
	for _, speed := range []motion.Speed{motion.Off, motion.Full} {
		for _, preset := range []string{"classic", "salvo"} {
			for _, pause := range []time.Duration{150, 450, 800} {
				uitest.Play(t, speed, func(p *uitest.Player) {
					p.Battle(uitest.Preset(preset), uitest.MyFleet)
					p.ClickCell(p.Target(), "C3")
					p.Sleep(pause * time.Millisecond)
					p.ClickCell(p.Target(), "C3")
					assert.Equal(t, "C3", p.Shots(0))
					assert.NotContains(t, p.Reads(), "lready")
					assert.Equal(t, speed == motion.Full, busy(p), "nor does it skip its own peg")
				})
			}
		}
	}
}

func TestAnyOtherClickOnlyFinishesTheAnimation(t *testing.T) {
	for name, at := range map[string]func(p *uitest.Player) fyne.Position{
		"a spent cell":  func(p *uitest.Player) fyne.Position { return p.CellAt(p.Target(), p.Cell("A1")) },
		"my own ocean":  func(p *uitest.Player) fyne.Position { return p.CellAt(p.Ocean(), p.Cell("D4")) },
		"a row's label": func(p *uitest.Player) fyne.Position { return p.CellAt(p.Target(), game.Cell{Row: 3, Col: -1}) },
		"a button":      func(p *uitest.Player) fyne.Position { return p.WhereReads("Leave") },
		"the margin":    func(*uitest.Player) fyne.Position { return fyne.NewPos(5, 300) },
	} {
		uitest.Fighting(t, motion.Full, func(p *uitest.Player) {
			p.FireAt("A1")
			p.TickUntil("is firing")
			p.Click(at(p))
			p.Sees("Your turn")
			assert.NotRegexp(t, "lready|own ocean", p.Reads(), name)
			assert.Equal(t, "A1", p.Shots(0), name)
		})
	}
}

func TestAClickThatSlipsFiresAtThePressedCellAndOneThatLeavesFiresNothing(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		middle, next := p.CellAt(p.Target(), p.Cell("C3")), p.CellAt(p.Target(), p.Cell("C4"))
		edge := fyne.NewPos((middle.X+next.X)/2-1, middle.Y)
		for _, slip := range []float32{40, 2} {
			assert.Empty(t, p.Shots(0))
			p.Pause()
			p.Drag(edge, edge.AddXY(slip, 0))
		}
		assert.Equal(t, "C3", p.Shots(0))
	})
}

func TestAClickThatBringsTheWindowForwardOnlyAims(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.SetFocused(false)
		p.Pause()
		p.SetFocused(true)
		p.ClickCell(p.Target(), "C3")
		assert.Empty(t, p.Shots(0))
		assert.Equal(t, "C3", words.Cells(p.Target().Scene.Aim.Cells))
		p.Pause()
		p.ClickCell(p.Target(), "C3")

		p.Down(p.CellAt(p.Target(), p.Cell("D4")))
		p.SetFocused(false)
		p.Release()
		p.SetFocused(true)
		p.Pause()
		p.ClickCell(p.Target(), "E5")
		assert.Equal(t, "C3 E5", p.Shots(0), "a press that loses the focus fires nothing, and a click well after Alt+Tab does")
	})
}

func TestWithConfirmEachShotTheFirstClickAimsAndTheSecondFires(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Ctrl(fyne.KeyComma)
		p.Choose("Confirm each shot", "Yes")
		p.Enter()
		for cell := range strings.FieldsSeq("A1 B2") {
			p.ClickCell(p.Target(), cell)
			p.Sees("Click again to fire at " + cell)
		}
		p.Move(p.CellAt(p.Target(), p.Cell("H8")))
		p.Pause()
		assert.Empty(t, p.Shots(0))
		p.ClickCell(p.Target(), "B2")
		p.ClickCell(p.Target(), "C3")
		p.ClickCell(p.Target(), "C3")
		p.ClickCell(p.Target(), "D4")
		p.Press(input.Escape)
		p.Pause()
		p.ClickCell(p.Target(), "D4")
		p.FireAt("E5")
		assert.Equal(t, "B2 C3 E5", p.Shots(0))
	})
}

func TestWhileSomeoneElseIsOnTurnTheAimMovesAndNothingFiresThenOrLater(t *testing.T) {
	first, second := uitest.TwoInBattle(t, game.Classic())
	second.ClickCell(second.Target(), "C3")
	second.FireAt("D4")
	assert.Equal(t, "D4", words.Cells(second.Target().Scene.Aim.Cells))
	first.Hammer("A1\nA2\n")
	second.Until("Your turn")
	second.FireAt("J1")
	first.Until("shot 2")
	first.Until("Your turn")
	first.FireAt("A5")
	second.Eventually("three shots", func() bool { return len(second.State().Shots) >= 3 })
	assert.Equal(t, "A1 A5", second.Shots(first.View().Seat))
	assert.Equal(t, "J1", second.Shots(second.View().Seat))
}

func TestASalvoOnTheLANTakesItsShotsAtAnySpeedAndNoMore(t *testing.T) {
	first, second := uitest.TwoInBattle(t, uitest.Preset("salvo"))
	first.Hammer("F1\nF2\nF3\nF4\nF5\n")
	first.Until("is firing")
	second.Until("Your turn")
	second.Hammer("G1\nG2\nG3\nG4\n")
	second.Until("is firing")
	first.Until("Your turn")
	assert.Equal(t, "F1 F2 F3 F4", first.Shots(first.View().Seat))
}

func TestALANTurnNotifiesOnlyAWindowInTheBackground(t *testing.T) {
	first, second := uitest.TwoInBattle(t, game.Classic())
	second.SetFocused(false)
	second.Ctrl(fyne.KeyComma)
	first.FireAt("A1")
	second.Until("Your turn")
	second.On(route.Settings{})
	second.Look("settings at a table")
	assert.Equal(t, []string{"Your turn"}, second.Notified)
	assert.Empty(t, first.Notified)
}
