package battle_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
	"flotilla/ui/internal/words"
)

func TestFiringAtOneHitCellFiveTimesIsOneHit(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		bow := p.Peek()[3].At
		for range 5 {
			time.Sleep(time.Second)
			p.Click(p.CellAt(p.Target(), bow))
		}
		assert.Equal(t, bow.String(), p.Shots(0))
		assert.Len(t, p.View().Shots, 2)
		assert.Equal(t, 4, p.View().Sides[1].Target.Afloat())
		p.Sees("Your turn")
		assert.Contains(t, p.Reads(), bow.String()+" has been shot already")
	})
}

func TestK4_TheTargetTakesBothPegsAndTheOceanOnlyRed(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		enemy := p.Peek()
		p.FireAt(enemy[0].At.String())
		for c := range game.Cells(10) {
			if uitest.Marks(p.Target())[board.Miss] > 0 && uitest.Marks(p.Ocean())[board.Ripple] > 0 {
				break
			}
			p.FireAt(c.String())
		}
		assert.Contains(t, []board.Mark{board.Hit, board.Sunk}, p.Target().Scene.Pegs[0].Mark)
		assert.Positive(t, uitest.Marks(p.Target())[board.Miss])
		assert.Positive(t, uitest.Marks(p.Ocean())[board.Ripple])
		assert.Zero(t, uitest.Marks(p.Ocean())[board.Miss])
		assert.Len(t, p.Ocean().Scene.Hulls, 4)

		p.Press(input.Escape)
		p.Tap("Settings")
		p.Choose("Ripples", "No")
		p.Press(input.Enter, input.Enter)
		assert.NotEmpty(t, p.Ocean().Scene.Pegs)
		assert.Zero(t, uitest.Marks(p.Ocean())[board.Ripple])
	})
}

func TestAHitCarriesItsShipsLetterAndName(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		stern := p.Peek()[1].At
		p.FireAt(stern.String())
		assert.Equal(t, []board.Peg{{Cell: stern, Mark: board.Hit, Letter: "B"}}, p.Target().Scene.Pegs)
		assert.Contains(t, p.Reads(), stern.String()+": you hit their battleship.")
	})
}

func TestNothingGivesAnAnswerAwayBeforeItsPegLands(t *testing.T) {
	uitest.Fighting(t, motion.Full, func(p *uitest.Player) {
		boat := p.Peek()[3]
		p.FireAt(boat.Cell(0).String())
		p.Enter()

		p.FireAt(boat.Cell(1).String())
		require.Len(t, p.View().Shots, 4, "the match is already a round ahead")
		p.Tick(0.9)
		assert.NotRegexp(t, "sank|sunk|Cadet is firing", p.Reads())
		assert.Empty(t, p.Target().Scene.Hulls)

		p.Tick(1)
		p.Sees("you sank their patrol boat")
		p.Tick(1)
		p.Tick(0.95)
		p.Sees("Patrol boat sunk!")
		assert.Len(t, p.Target().Scene.Hulls, 1)
		assert.Len(t, p.Ocean().Scene.Pegs, 1, "the computer's second shot is still to come")
	})
}

func TestWinningShowsTheResultAndEnterIsARematch(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Win()
		for _, want := range []string{"Victory", "Good luck 14 Your shots"} {
			assert.Contains(t, p.Reads(), want)
		}
		assert.Equal(t, map[board.Mark]int{board.Sunk: 14}, uitest.Marks(p.Target()))

		p.Sleep(time.Second)
		p.Enter()
		p.On(route.Placement{})
		assert.Equal(t, game.Seat(1), p.View().First)
	})
}

func TestResigningAsksFirstAndTheHiddenHullsSurface(t *testing.T) {
	uitest.Fighting(t, motion.Full, func(p *uitest.Player) {
		p.Tap("Leave")
		p.Type("A1")
		p.Press(input.Escape)
		assert.Equal(t, game.Battle, p.View().Phase)
		assert.NotContains(t, p.Reads(), "A1", "the dialog had the keys")

		p.Tap("Leave")
		p.Tap("Resign")
		p.Tick(0.3)
		hulls := p.Target().Scene.Hulls
		assert.True(t, slices.ContainsFunc(hulls, func(h board.Hull) bool { return h.Alpha > 0 && h.Alpha < 1 }))
		p.Enter()
		p.On(route.Result{})
		assert.Len(t, p.Target().Scene.Hulls, 4)
		p.Tick(1)
		p.Sees("Defeat You resigned.")
	})
}

func TestTheHistoryTurnsBackToTheFirstShot(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		for cell := range strings.FieldsSeq("J10 A1 C3 E5 G7") {
			p.FireAt(cell)
		}
		assert.NotContains(t, p.Reads(), "You J10")
		for range 20 {
			p.Ctrl(fyne.KeyDown)
		}
		p.Sees("You J10")
	})
}

func TestEachSoundComesWithItsMoment(t *testing.T) {
	uitest.Play(t, motion.Full, func(p *uitest.Player) {
		p.Place(game.Classic(), "A1h C1v B3h -")
		p.Press(input.Enter, input.Enter)
		assert.Equal(t, []sound.Effect{sound.Drop, sound.YourTurn}, p.Heard)

		p.Heard = nil
		boat := p.Peek()[3]
		p.FireAt(boat.At.String())
		assert.Empty(t, p.Heard, "the peg is still in the air")
		p.Tick(1)
		assert.Equal(t, []sound.Effect{sound.Hit}, p.Heard)
		p.Enter()

		p.Heard = nil
		p.FireAt(boat.Cell(1).String())
		p.Enter()
		assert.Equal(t, []sound.Effect{sound.Sinking}, p.Heard, "skipping plays the weightiest sound alone")
		p.Resign()
		assert.Equal(t, []sound.Effect{sound.Sinking, sound.Loss}, p.Heard)
	})
}

func TestAWinSoundsAndMutingSilencesAll(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Win()
		assert.Contains(t, p.Heard, sound.Win)
		assert.NotContains(t, p.Heard, sound.Loss)
		p.Heard = nil
		p.Ctrl(fyne.KeyM)
		p.ToBattle()
		p.Win()
		assert.Empty(t, p.Heard)
	})
}

func TestS5_BlindSalvoIsShownBeforePlacingAndNamesNoHitShip(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Place(uitest.Preset("salvo-blind"), uitest.MyFleet)
		p.Sees("Blind Salvo. You are not told which ship you hit.")
		p.Enter()
		bow := p.Peek()[0].At
		p.FireAt(bow.String())
		p.Sees("you hit a ship")
		assert.Equal(t, []board.Peg{{Cell: bow, Mark: board.Hit}}, p.Target().Scene.Pegs)
	})
}

func TestAVolleyIsCalledCellByCellAndFiredWhole(t *testing.T) {
	uitest.Play(t, motion.Full, func(p *uitest.Player) {
		rules := game.Classic()
		rules.Firing = game.Volley
		p.Battle(rules, uitest.MyFleet)
		for cell := range strings.FieldsSeq("A1 B2 A1 C3 D4") {
			p.FireAt(cell)
		}
		assert.Equal(t, "B2 C3 D4", words.Cells(p.Target().Scene.Called), "a second pick takes a cell back")
		assert.Empty(t, p.State().Shots)
		p.FireAt("E5")
		assert.Equal(t, "B2 C3 D4 E5", words.Cells(p.State().Shots[0].Fire.Cells))
		for landed := 1; landed <= 4; landed++ {
			p.Tick(0.5)
			assert.Len(t, p.Target().Scene.Pegs, landed)
			p.Tick(1)
			p.Tick(1)
		}
	})
}

func TestNothingCarriesOverFromOneMatchToTheNext(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Ctrl(fyne.KeyD)
		p.Ctrl(fyne.KeyL)
		p.Ctrl(fyne.KeyDown)
		p.Tap("Pencil")
		p.Type("B")
		p.ToBattle()
		p.Sees("THEIRS YOURS")
		assert.False(t, p.Button("Shots").Chosen || p.Button("Pencil").Chosen)
		p.Enter()
		p.Sees("Aim first")
	})
}

func TestTheResultComesUpUnderAScreenThatLiesOverTheBattle(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Ctrl(fyne.KeyComma)
		p.Do(func() { p.Session.Match().Resign(0) })
		p.On(route.Settings{})
		p.Enter()
		p.On(route.Result{})
	})
}
