package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/ui/board"
)

// resignAfter fires at some cells, and gives up.
func (p *player) resignAfter(cells string) {
	for word := range strings.FieldsSeq(cells) {
		p.fireAt(p.cell(word))
	}
	p.ctrl(fyne.KeyR)
	p.enter()
}

// withDownloads gives the test a home folder of its own.
func withDownloads(t *testing.T) string {
	t.Helper()
	home := filepath.Join(t.TempDir(), "Zoë 李雷")
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	folder := filepath.Join(home, "Downloads")
	require.NoError(t, os.MkdirAll(folder, 0o700))
	return folder
}

func heatAt(scene board.Scene, c game.Cell) float32 {
	if i := slices.IndexFunc(scene.Heat, func(h board.Heat) bool { return h.Cell == c }); i >= 0 {
		return scene.Heat[i].Level
	}
	return 0
}

func TestTheReviewShowsTheOddsAsTheyStoodBeforeEachShot(t *testing.T) {
	fighting(t, "off", func(p *player) {
		p.resignAfter("A1 J10 E5")
		p.tap("Review")
		// The chances on an empty Classic ocean are known: 6.28% in a corner, 18.27% in the middle.
		assert.Contains(t, p.reads(), "A1: 6% chance")
		assert.Regexp(t, "The likeliest cell was [EF][56], outlined, at 18%. 96 of the 100 open cells were likelier", p.reads())
		scene := p.review.board.Scene
		assert.InDelta(t, 0.062812/0.182732, heatAt(scene, p.cell("A1")), 0.001)
		assert.Empty(t, scene.Pegs)
		assert.Len(t, scene.Hulls, 4)

		p.press(fyne.KeyRight)
		assert.Contains(t, p.reads(), "Shot 2 of 3")
		assert.Len(t, p.review.board.Scene.Pegs, 1)
		assert.Zero(t, heatAt(p.review.board.Scene, p.cell("A1")))

		p.press(fyne.KeyDown)
		assert.Contains(t, p.reads(), "The computer knew only these pegs")
		assert.Equal(t, p.view().Shots[3].Fire.Cells, p.review.board.Scene.Aim.Cells)

		p.press(fyne.KeyEscape)
		assert.Contains(t, p.reads(), "Rematch")
	})
}

func TestAReviewPlaysToItsEndAndFollowsTheSlider(t *testing.T) {
	fighting(t, "off", func(p *player) {
		p.win()
		p.ctrl(fyne.KeyR)
		assert.Regexp(t, `LUCK \+\d+\.\d`, p.reads(), "fourteen hits in a row are lucky")
		p.enter()
		time.Sleep(3 * reviewPace)
		p.wait()
		assert.Contains(t, p.reads(), "Shot 4 of 14")
		p.tap("Pause")
		time.Sleep(time.Minute)
		p.wait()
		assert.Contains(t, p.reads(), "Shot 4 of 14")

		at := mouse(fyne.NewPos(p.review.slider.Size().Width*12.5/14, 5), desktop.MouseButtonPrimary)
		p.review.slider.MouseDown(at)
		p.review.slider.MouseUp(at)
		assert.Contains(t, p.reads(), "Shot 13 of 14")
		p.enter()
		time.Sleep(time.Minute)
		p.wait()
		assert.Regexp(t, "Shot 14 of 14.*Play", p.reads())
	})
}

func TestACopyVerifiesAndOpensWhenDroppedOnTheWindow(t *testing.T) {
	folder := withDownloads(t)
	fighting(t, "off", func(p *player) {
		p.win()
		p.ctrl(fyne.KeyR)
		for range 2 {
			p.ctrl(fyne.KeyS)
			assert.Contains(t, p.reads(), "The copy is saved")
			p.enter()
		}
		copies, _ := filepath.Glob(filepath.Join(folder, "*.flotilla"))
		require.Len(t, copies, 2, "the second copy has a name of its own")
		data, err := os.ReadFile(copies[0])
		require.NoError(t, err)
		log, err := record.Read(strings.NewReader(string(data)))
		require.NoError(t, err)
		verdict, _ := log.State().Verdict()
		assert.Equal(t, game.Verified, verdict)

		other := sit(p.t, p.t.TempDir(), "off")
		other.toBattle()
		other.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(copies[0])})
		other.wait()
		assert.Regexp(t, "Player 1 won.*Shot 1 of 14", other.reads())
		other.press(fyne.KeyEscape)
		assert.True(t, other.battle.myTurn(), "the match underneath went on")

		require.NoError(t, os.WriteFile(copies[0], []byte(strings.Replace(string(data), `"hit":true`, `"hit":false`, 1)), 0o600))
		other.review.openFile(copies[0])
		other.wait()
		assert.Regexp(t, `line \d+: the entry was changed`, other.reads())
		other.enter()
		assert.Same(t, other.battle, other.front())
	})
}

func TestAMatchWithNoShotHasNoReview(t *testing.T) {
	fighting(t, "off", func(p *player) {
		p.resignAfter("")
		assert.True(t, p.button("Review").Off)
		p.ctrl(fyne.KeyH)
		p.enter()
		assert.Contains(t, p.reads(), "No shot has been fired")
	})
}

func TestAMatchInPlayHasNoReviewToServeAsACoach(t *testing.T) {
	fighting(t, "off", func(p *player) {
		p.fireAt(game.Cell{})
		p.review.openFile(p.store.Path(p.store.Files()[0].Name))
		p.wait()
		assert.Contains(t, p.reads(), "This match is not over")
		assert.Same(t, p.battle, p.front())
	})
}
