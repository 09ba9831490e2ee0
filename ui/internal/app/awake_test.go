package app_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
)

func awake(p *uitest.Player) bool { return p.Desktop.(*uitest.Desktop).Awake }

func TestTheDisplayStaysAwakeWhileTheBigScreenIsOpen(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		assert.False(t, awake(p), "a solo match waits for its player")
		p.Ctrl(fyne.KeyB)
		assert.True(t, awake(p))
		p.Ctrl(fyne.KeyB)
		assert.False(t, awake(p))
	})
}

func TestTheDisplayStaysAwakeUntilALANMatchIsOver(t *testing.T) {
	first, second := uitest.TwoInBattle(t, game.Classic())
	assert.True(t, awake(first))
	assert.True(t, awake(second))
	first.Resign()
	for _, p := range []*uitest.Player{first, second} {
		p.Eventually("the display to be let go", func() bool { return !awake(p) })
	}
}
