package battle_test

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
)

func pencilled(p *uitest.Player) string {
	var marks []string
	for _, peg := range p.Target().Scene.Pegs {
		if sign, is := map[board.Mark]string{board.RuledOut: "/", board.Suspect: "?"}[peg.Mark]; is {
			marks = append(marks, peg.Cell.String()+sign)
		}
	}
	return strings.Join(marks, " ")
}

func at(p *uitest.Player, cell string) fyne.Position { return p.CellAt(p.Target(), p.Cell(cell)) }

func TestThePencilMarksByRightClickKeyAndDragAndNeverStopsAShot(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		for _, want := range []string{"B2/", "B2?", "", "B2/"} {
			p.RightClick(at(p, "B2"))
			assert.Equal(t, want, pencilled(p))
		}
		p.Type("c3p")
		p.Type("p")
		assert.Equal(t, "B2/ C3?", pencilled(p))

		p.Tap("Pencil")
		p.Pause()
		p.Drag(at(p, "E1"), at(p, "E4"))
		assert.Equal(t, "B2/ C3? E1/ E2/ E3/ E4/", pencilled(p))
		assert.Empty(t, p.Shots(0))
		p.FireAt("E2")
		p.Press(input.Escape)
		p.Pause()
		p.ClickCell(p.Target(), "B2")
		assert.Equal(t, "E2 B2", p.Shots(0))
		assert.Equal(t, "C3? E1/ E3/ E4/", pencilled(p))
	})
}

func TestPencilMarksComeBackAndGoWithTheMatch(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		files := filepath.Join(p.Dir, "pencil", "*")
		log := p.Session.Match().Log().Text(0)
		p.RightClick(at(p, "J10"))
		assert.Equal(t, log, p.Session.Match().Log().Text(0))

		p = p.Restart()
		p.Enter()
		assert.Equal(t, "J10/", pencilled(p))
		kept, _ := filepath.Glob(files)
		assert.Len(t, kept, 1)

		p.Resign()
		p.Store.Flush()
		kept, _ = filepath.Glob(files)
		assert.Empty(t, kept)
		assert.Empty(t, pencilled(p))
	})
}

func TestWithTriplesTheRightButtonTurnsAndPStillPencils(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		rules := game.Classic()
		rules.Firing = game.Triple
		p.Battle(rules.Normalized(), uitest.MyFleet)
		p.Move(at(p, "E5"))
		before := p.Target().Scene.Aim.Cells
		p.RightClick(at(p, "E5"))
		assert.NotEqual(t, before, p.Target().Scene.Aim.Cells)
		assert.Empty(t, pencilled(p))
		p.Type("p")
		assert.Equal(t, "E5/", pencilled(p))
	})
}

func TestWhereShipsMayNotTouchTheCornersOfAHitAreShaded(t *testing.T) {
	for touch, corners := range map[bool]int{true: 0, false: 4} {
		uitest.Play(t, motion.Off, func(p *uitest.Player) {
			rules := game.Classic()
			rules.Touch = touch
			for {
				p.Battle(rules, "A1h C1h E1h G1h")
				if c := p.Peek()[0].Cell(2); c.Row%9 != 0 && c.Col%9 != 0 {
					p.FireAt(c.String())
					break
				}
			}
			assert.Len(t, p.Target().Scene.Shaded, corners)
			assert.Empty(t, p.Ocean().Scene.Shaded)
		})
	}
}
