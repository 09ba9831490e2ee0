package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/control"
)

// restart closes the window and opens another on the same folder.
func (p *player) restart() *player {
	p.close()
	return sit(p.t, p.dir, "off")
}

// age makes every saved match older than the next one, whatever the file
// system's clock can tell apart.
func (p *player) age() {
	paths, _ := filepath.Glob(filepath.Join(p.dir, "matches", "*"))
	for _, path := range paths {
		info, err := os.Stat(path)
		require.NoError(p.t, err)
		require.NoError(p.t, os.Chtimes(path, time.Time{}, info.ModTime().Add(-time.Hour)))
	}
}

func TestEnterPlaysNormalAtFirstAndThenTheLastLevel(t *testing.T) {
	play(t, "off", func(p *player) {
		p.enter()
		assert.Equal(t, ai.Normal, p.view().Sides[1].Level)
		p.press(fyne.KeyEscape, fyne.KeyRight)
		assert.NotContains(t, p.reads(), "Continue", "a match with no ship placed is not kept")

		p = p.restart()
		p.enter()
		assert.Equal(t, ai.Hard, p.view().Sides[1].Level)
	})
}

func TestContinueBringsBackTheSamePosition(t *testing.T) {
	play(t, "off", func(p *player) {
		p.press(fyne.KeyReturn, fyne.KeyTab, fyne.KeyDown, fyne.KeyDown)
		p = p.restart()
		p.enter()
		p.assertDraft("B1h - - -")

		p.press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn)
		before := p.view()
		p = p.restart()
		assert.Contains(t, p.reads(), "Your turn, shot 2")
		p.enter()
		assert.Equal(t, before, p.view())
	})
}

func TestUnfinishedMatchesAreKeptListedAndPutAway(t *testing.T) {
	play(t, "off", func(p *player) {
		for range 4 {
			p.age()
			p.ctrl(fyne.KeyN)
			p.press(fyne.KeyReturn, fyne.KeyEscape)
		}
		assert.Equal(t, 3, strings.Count(p.reads(), "Continue"))
		p.tap("More (1/2)")
		assert.Equal(t, 1, strings.Count(p.reads(), "Continue"))
		p.tap("More (2/2)")

		p.tap("Put away")
		assert.NotContains(t, p.reads(), "More")
		assert.Equal(t, control.Main, p.button("Play").Style, "the last match played is put away")
		p.tap("Bring back")
		assert.Equal(t, control.Main, p.button("Continue").Style)
	})
}

func TestAMatchThatIsOpenElsewhereIsRefused(t *testing.T) {
	fighting(t, "off", func(p *player) {
		second := sit(p.t, p.dir, "off")
		second.enter()
		assert.Contains(t, second.reads(), "open elsewhere")
		assert.Nil(t, second.session)

		p.fireAt(game.Cell{})
		assert.Equal(t, "A1", p.myShots())
	})
}

func TestDamagedAndNewerSavesAreNamedAndTheOthersOpen(t *testing.T) {
	fighting(t, "off", func(p *player) {
		for name, content := range map[string]string{"letter.flotilla": "Dear diary\n", "future.flotilla": "flotilla/9 {}\n"} {
			require.NoError(t, os.WriteFile(filepath.Join(p.dir, "matches", name), []byte(content), 0o600))
		}
		p = p.restart()
		p.home.saves.checkStrays()
		p.wait()
		assert.Contains(t, p.reads(), "letter.flotilla Put away Left untouched: line 1: this is not a Flotilla match")
		assert.Contains(t, p.reads(), "future.flotilla Put away Left untouched: it was saved by a newer Flotilla")
		p.enter()
		assert.Same(t, p.battle, p.screen)
	})
}

func TestAFolderThatCannotBeWrittenIsMentionedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "file")
		require.NoError(t, os.WriteFile(dir, nil, 0o600))
		p := sit(t, dir, "off")
		p.toBattle()
		assert.Contains(t, p.reads(), "cannot write to its data folder")
		p.tap("Dismiss")

		p.fireAt(game.Cell{})
		p.press(fyne.KeyEscape, fyne.KeyLeft, fyne.KeyReturn)
		assert.Equal(t, "A1", p.myShots())
		assert.NotContains(t, p.reads(), "cannot write")
	})
}

func TestADoubleClickDoesNotReachTheNextScreen(t *testing.T) {
	play(t, "off", func(p *player) {
		p.enter()
		p.tap("Place the rest")
		test.Tap(p.button("Ready"))
		p.wait()
		assert.Same(t, p.placement, p.screen)
	})
}
