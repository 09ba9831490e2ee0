package home_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game/ai"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
)

func TestEnterPlaysNormalAtFirstAndThenTheLastLevel(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Enter()
		assert.Equal(t, ai.Normal, p.View().Sides[1].Level)
		p.Press(input.Escape, input.Right)
		assert.NotContains(t, p.Reads(), "Continue", "a match with no ship placed is not kept")

		p = p.Restart()
		p.Enter()
		assert.Equal(t, ai.Hard, p.View().Sides[1].Level)
	})
}

func TestContinueBringsBackTheSamePosition(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Press(input.Enter, input.Tab, input.Down, input.Down)
		p = p.Restart()
		p.Enter()
		assert.Equal(t, "B1h - - -", p.View().Fleet.String())

		p.Press(input.Enter, input.Enter)
		p.FireAt("E5")
		before := p.View()
		p = p.Restart()
		p.Sees("Your turn, shot 2")
		p.Enter()
		assert.Equal(t, before, p.View())
	})
}

func TestAMatchThatIsOpenElsewhereIsRefused(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		second := uitest.Sit(p.T, uitest.Options{Dir: p.Dir})
		second.Enter()
		second.Sees("open elsewhere")
		second.On(route.Home{})

		p.FireAt("A1")
		assert.Equal(t, "A1", p.Shots(0))
	})
}

func TestDamagedAndNewerSavesAreNamedAndTheOthersOpen(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		for name, content := range map[string]string{"letter.flotilla": "Dear diary\n", "future.flotilla": "flotilla/9 {}\n"} {
			require.NoError(t, os.WriteFile(filepath.Join(p.Dir, "matches", name), []byte(content), 0o600))
		}
		p = p.Restart()
		p.Sees("letter.flotilla It cannot be opened: line 1: this is not a Flotilla match")
		p.Sees("future.flotilla It cannot be opened: it was saved by a newer Flotilla")
		p.Enter()
		p.On(route.Battle{})
	})
}

func TestPickingSomethingElseMakesEnterPlayIt(t *testing.T) {
	for name, pick := range map[string]func(p *uitest.Player){
		"a card":       func(p *uitest.Player) { p.Tap("Salvo") },
		"the same one": func(p *uitest.Player) { p.Tap("Classic") },
		"an arrow":     func(p *uitest.Player) { p.Press(input.Down) },
		"a level":      func(p *uitest.Player) { p.Tap("Captain") },
		"house rules":  func(p *uitest.Player) { p.Tap("House rules"); p.Enter() },
	} {
		uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
			old := p.State().ID
			p.Press(input.Escape)
			assert.Equal(t, control.Main, p.Button("Continue").Style)
			pick(p)
			assert.Equal(t, control.Main, p.Button("Play").Style, name)
			p.Enter()
			p.On(route.Placement{})
			assert.NotEqual(t, old, p.State().ID, name)
			assert.Equal(t, p.Settings.Rules, p.State().Rules, name)
		})
	}
}

func TestUnfinishedMatchesAreKeptListedAndPutAway(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Battle(uitest.Preset("five-ships"), uitest.TeamFleet)
		for range 8 {
			p.Pause()
			p.ToBattle()
		}
		p.Press(input.Escape)
		assert.NotContains(t, p.Reads(), "Five Ships against")
		p.Scroll(p.WhereReads("Classic against"), 60, uitest.Notch)
		p.Sees("Five Ships against")
		p.Scroll(p.WhereReads("Five Ships against"), 60, -uitest.Notch)

		p.Tap("Hide")
		assert.Len(t, p.Store.List().Unfinished, 8)
		assert.Equal(t, control.Main, p.Button("Play").Style, "the last match played is put away")
		p.Tap("Show the hidden")
		assert.Equal(t, control.Main, p.Button("Continue").Style)
	})
}

func TestEnterContinuesBeforeTheListIsThere(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.FireAt("A1")
		p.Close()
		p = uitest.Sit(p.T, uitest.Options{Dir: p.Dir, Impatient: true})
		assert.NotContains(t, p.Reads(), "Continue")
		p.Hammer("\n")
		assert.Equal(t, "A1", p.Shots(0))
	})
}
