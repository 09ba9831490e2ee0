package review_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/record"
	"flotilla/game/store/storetest"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
)

func heatAt(scene board.Scene, c game.Cell) float32 {
	if i := slices.IndexFunc(scene.Heat, func(h board.Heat) bool { return h.Cell == c }); i >= 0 {
		return scene.Heat[i].Level
	}
	return 0
}

func TestTheReviewShowsTheOddsAsTheyStoodBeforeEachShot(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.FireAt("A1 J10 E5")
		p.Resign()
		p.Tap("Review")
		p.Press(input.Home)
		// The chances on an empty Classic ocean are known: 6.28% in a corner, 18.27% in the middle.
		assert.Regexp(t, `hit on A1 was 6%\..* The best cell is [D-G][4-7], at 1\d%`, p.Reads())
		scene := p.Target().Scene
		assert.Equal(t, "6", scene.Heat[0].Figure)
		assert.InDelta(t, 0.062812/0.182732, heatAt(scene, p.Cell("A1")), 0.001)
		assert.Empty(t, scene.Pegs)
		assert.Len(t, scene.Hulls, 4)

		p.Press(input.Right)
		p.Sees("Shot 2 of 3")
		assert.Len(t, p.Target().Scene.Pegs, 1)
		assert.Zero(t, heatAt(p.Target().Scene, p.Cell("A1")))

		p.Press(input.Down)

		assert.Equal(t, p.View().Shots[3].Fire.Cells, p.Target().Scene.Aim.Cells)

		p.Press(input.Escape)
		p.Sees("Rematch")
	})
}

func TestAReviewPlaysToItsEndAndFollowsTheSlider(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Win()
		p.Ctrl(fyne.KeyR)
		p.Press(input.Home, input.Space)
		assert.Regexp(t, `Good luck –\d+ = 14 shots`, p.Reads(), "fourteen hits in a row are lucky")
		for range 3 {
			p.Sleep(900 * time.Millisecond)
		}
		p.Sees("Shot 4 of 14")
		p.Click(p.WhereReads("Pause"))
		p.Sleep(time.Minute)
		p.Sees("Shot 4 of 14")

		p.Click(onSlider(p, 12.5/14))
		p.Sees("Shot 13 of 14")
		p.Press(input.Space)
		p.Sleep(time.Minute)
		assert.Regexp(t, "Shot 14 of 14.*Replay", p.Reads())
	})
}

func TestACopyVerifiesAndOpensWhenDroppedOnTheWindow(t *testing.T) {
	folder := uitest.WithHome(t)
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Win()
		p.Ctrl(fyne.KeyR)
		p.Ctrl(fyne.KeyS)
		p.Answer("Save")
		p.Sees("The copy is saved")
		p.Enter()
		copies, _ := filepath.Glob(filepath.Join(folder, "*.flotilla"))
		require.Len(t, copies, 1)
		data, err := os.ReadFile(copies[0])
		require.NoError(t, err)
		log, err := record.Read(strings.NewReader(string(data)))
		require.NoError(t, err)
		verdict, _ := log.State().Verdict()
		assert.Equal(t, game.Verified, verdict)

		other := uitest.Sit(p.T, uitest.Options{})
		other.ToBattle()
		drop(other, copies[0])
		other.Press(input.Home)
		assert.Regexp(t, " of 14.*Player 1 won", other.Reads())
		other.Press(input.Escape)
		other.Sees("Your turn")

		require.NoError(t, os.WriteFile(copies[0], []byte(strings.Replace(string(data), `"hit":true`, `"hit":false`, 1)), 0o600))
		drop(other, copies[0])
		assert.Regexp(t, `line \d+: the entry was changed`, other.Reads())
		other.Enter()
		other.On(route.Battle{})
	})
}

func TestAMatchWithNoShotHasNoReview(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Resign()
		assert.True(t, p.Button("Review").Off)
		p.Ctrl(fyne.KeyH)
		p.Enter()
		p.Sees("No shot has been fired")
	})
}

func TestAMatchInPlayHasNoReviewToServeAsACoach(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.FireAt("A1")
		drop(p, p.Store.Path(storetest.Files(t, p.Store)[0].Name))
		p.Sees("This match is not over")
		p.On(route.Battle{})
	})
}

func drop(p *uitest.Player, path string) {
	p.Dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	p.Wait()
}

// onSlider returns a point that is some share of the way along the slider.
func onSlider(p *uitest.Player, share float32) fyne.Position {
	first, last := p.CellAt(p.Target(), p.Cell("J1")), p.CellAt(p.Target(), p.Cell("J10"))
	pitch := (last.X - first.X) / 9
	return fyne.NewPos(first.X-pitch/2+10*pitch*share, p.WhereReads("‹").Y-32)
}

func TestTheWheelMovesTheReviewByDistance(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Win()
		p.Ctrl(fyne.KeyR)
		p.Press(input.Home)
		p.Scroll(onSlider(p, 0.5), 1, uitest.Notch)
		p.Sees("Shot 2 of 14")
		p.Pause()
		p.Scroll(onSlider(p, 0.5), 20, uitest.Notch)
		p.Sees("Shot 7 of 14")
		p.Pause()
		p.Scroll(onSlider(p, 0.5), 60, -2)
		p.Sees("Shot 5 of 14")
	})
}

func TestTheShipsLettersFollowTheLanguage(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Win()
		p.Ctrl(fyne.KeyR)
		p.Press(input.Home, input.Right)
		assert.Equal(t, "C", p.Target().Scene.Pegs[0].Letter)
		p.Ctrl(fyne.KeyComma)
		p.Tap("Español")
		p.Enter()
		p.On(route.Review{})
		assert.Equal(t, "Po", p.Target().Scene.Pegs[0].Letter)
	})
}

func TestAFileOpensOnThePersonsShotsAlsoIfTheComputerFiredFirst(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Start(game.Classic(), game.Player{Level: ai.Easy}, game.Player{Name: "Ana"})
		p.PlaceAll(uitest.MyFleet)
		p.FireAt("E5")
		p.Resign()
		drop(p, p.Store.Path(storetest.Files(t, p.Store)[0].Name))
		p.Press(input.End)
		assert.True(t, p.Button("Ana").Chosen)
	})
}
