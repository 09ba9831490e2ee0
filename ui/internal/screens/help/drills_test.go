package help_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
)

func tactics(t *testing.T, script func(p *uitest.Player)) {
	t.Helper()
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Function(fyne.KeyF1)
		p.Tap("Tactics")
		script(p)
	})
}

func pick(p *uitest.Player, board int, c game.Cell) {
	p.Pause()
	p.Click(p.CellAt(p.Boards()[board], c))
}

func TestEveryThirdDiagonalCornersTheSubmarine(t *testing.T) {
	tactics(t, func(p *uitest.Player) {
		p.Sees("It can lie in 48 places.")
		for c := range game.Cells(6) {
			if (c.Row+c.Col)%3 == 1 {
				pick(p, 0, c)
			}
		}
		p.Sees("Found in 12 shots; 12 are enough.")
		pick(p, 0, game.Cell{})
		p.Sees("It can lie in 48 places.")
	})
}

func TestFollowingTheOddsSinksTheWoundedShip(t *testing.T) {
	tactics(t, func(p *uitest.Player) {
		for shots := 0; !strings.Contains(p.Reads(), "Sunk!"); shots++ {
			require.Less(t, shots, 6)
			pick(p, 1, slices.MaxFunc(p.Boards()[1].Scene.Heat, func(a, b board.Heat) int { return cmp.Compare(a.Level, b.Level) }).Cell)
		}
	})
}

func TestAShipInTheCornerIsFoundLaterAndMovesByKeys(t *testing.T) {
	tactics(t, func(p *uitest.Player) {
		assert.Regexp(t, `found after about [12]\.\d shots`, p.Reads())
		for p.Boards()[2].Scene.Aim == nil {
			p.Press(input.Tab)
		}
		p.Enter()
		assert.Equal(t, game.Place{}, p.Boards()[2].Scene.Hulls[0].Place)
		assert.Regexp(t, `found after about ([6-9]|1\d)\.\d shots`, p.Reads())
		p.Press(input.Right, input.Space)
		assert.True(t, p.Boards()[2].Scene.Hulls[0].Place.Vertical)
	})
}
