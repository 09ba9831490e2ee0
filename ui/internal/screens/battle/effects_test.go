package battle_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
	"flotilla/ui/internal/words"
)

func TestTheAnswerIsSaidAtTheCellAndEnds(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		boat := p.Peek()[3]
		p.FireAt(boat.At.String())
		said, cell := p.WhereReads("Hit! Patrol boat"), p.CellAt(p.Target(), boat.At)
		assert.InDelta(t, cell.Y, said.Y, 70)
		assert.InDelta(t, cell.X, said.X, 70)
		assert.Empty(t, p.Animations, "with motion off nothing moves")
		p.FireAt(boat.Cell(1).String())
		p.Sees("Patrol boat sunk!")
		p.Sleep(3 * time.Second)
		assert.NotRegexp(t, "Miss|Hit!|sunk!", p.Reads())
	})
}

// midEffects stops in each act of a sinking.
func midEffects(t *testing.T, check func(p *uitest.Player)) {
	t.Helper()
	for acts := range 3 {
		uitest.Fighting(t, motion.Full, func(p *uitest.Player) {
			boat := p.Peek()[3]
			p.FireAt(boat.At.String())
			p.Enter()
			p.FireAt(boat.Cell(1).String())
			for range acts {
				p.Tick(1)
			}
			p.Tick(0.5)
			check(p)
			for len(p.Animations) > 0 {
				p.Tick(1)
			}
			p.Sleep(3 * time.Second)
			for _, b := range p.Boards() {
				assert.Empty(t, b.Scene.Bursts)
				assert.Zero(t, b.Scene.Shake)
				assert.False(t, slices.ContainsFunc(b.Scene.Pegs, func(peg board.Peg) bool { return peg.Effect != board.AtRest }))
			}
			assert.Equal(t, float32(1), p.Target().Scene.Hulls[0].Wreck)
			assert.NotRegexp(t, "Miss|Hit!|sunk!|coulé !", p.Reads())
		})
	}
}

func TestNothingIsLeftBehindByAnEffectThatIsCutShort(t *testing.T) {
	midEffects(t, func(p *uitest.Player) { p.Frame.Resize(shell.SmallestSize) })
	midEffects(t, func(p *uitest.Player) {
		p.Act(func() { p.Settings.Language = "fr" })
		assert.NotContains(t, p.Reads(), "sunk")
		p.Act(func() { p.Settings.Language = "en" })
	})
	midEffects(t, func(p *uitest.Player) {
		p.Ctrl(fyne.KeyH)
		p.Enter()
		assert.Empty(t, p.Target().Scene.Bursts)
		assert.NotContains(t, p.Reads(), "sunk!")
	})
	midEffects(t, func(p *uitest.Player) { p.FireAt(p.Peek()[0].At.String()) })
}

func TestC7_NoEffectShowsAHullThatIsNotPinnedDown(t *testing.T) {
	uitest.Play(t, motion.Full, func(p *uitest.Player) {
		rules := game.Classic()
		rules.Naming = game.NameWhenSunk
		// The patrol boat at B2 could be B1–B2 or A2–B2.
		p.Gather(rules, "A1h C1v E3h B1h", "Ana", "Ben")
		shown := screen(p).Playback()
		for i, cell := range strings.Fields("A2 J1 B1 J2 B2") {
			p.Lift([]string{"Ana", "Ben"}[i%2])
			p.FireAt(cell)
			for ; shown.Busy(); p.Tick(1) {
				p.Tick(0.6)
				if scene := p.Target().Scene; shown.Act == playback.Sinking {
					p.Sees("Patrol boat sunk!")
					assert.Empty(t, scene.Hulls)
					assert.False(t, slices.ContainsFunc(scene.Pegs, func(peg board.Peg) bool { return peg.Effect != board.AtRest }))
					return
				}
			}
		}
		t.Error("nothing sank")
	})
}

func TestAnEnemySalvoIsToldAndRingedWhole(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Battle(uitest.Preset("salvo"), uitest.MyFleet)
		p.FireAt("A1 C3 E5 G7")
		theirs := p.Shots(1)
		p.Sees("The Cadet fired at " + theirs + ".")
		assert.Equal(t, theirs, words.Cells(p.Ocean().Scene.Last))
	})
}

func TestTheShotListNamesShipsAndLightsTheCellPointedAt(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		stern := p.Peek()[0].At
		p.FireAt(stern.String())
		p.Tap("Shots")
		p.Sees("You " + stern.String() + " hit: Carrier")
		p.Move(p.WhereReads("hit: Carrier"))
		if lit := slices.Concat(p.Target().Scene.Best, p.Ocean().Scene.Best); assert.Len(t, lit, 1) {
			assert.Contains(t, []string{stern.String(), p.Shots(1)}, lit[0].String())
		}
		p.Move(p.WhereReads("Your turn"))
		assert.Empty(t, slices.Concat(p.Target().Scene.Best, p.Ocean().Scene.Best))
	})
}
