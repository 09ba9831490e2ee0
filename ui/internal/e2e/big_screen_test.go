//go:build linux

package e2e

import (
	"image"
	"image/color"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
)

const teamFleet = "A1h C1h E1h G1h I1h"

// The first window, and beside it a projector.
var laptopSide, projector = image.Rect(0, 0, 1100, 680), image.Rect(1110, 0, 1110+1280, 720)

// place moves the window with a title, and gives it the keys.
func (a *app) place(title string, at image.Rectangle) {
	a.t.Helper()
	a.xdotool("search", "--sync", "--onlyvisible", "--name", title, "windowmove", "%1", strconv.Itoa(at.Min.X), "0",
		"windowsize", "%1", strconv.Itoa(at.Dx()), strconv.Itoa(at.Dy()), "windowfocus", "--sync", "%1")
	a.settle()
}

// withBigScreen opens a Lamp Battle of four full boards in both windows.
func withBigScreen(t testing.TB) *app {
	t.Helper()
	dir := t.TempDir()
	rules, _ := game.PresetNamed("lamps")
	players := append([]game.Player{{}}, slices.Repeat([]game.Player{{Level: ai.Easy}}, 3)...)
	stage(t, dir, rules, players, slices.Repeat([]string{teamFleet}, 4), allMisses(t, 14))
	a := newDesk(t, image.Pt(projector.Max.X, laptop.Y)).open(dir)
	a.keys("Return")
	a.settle()
	a.keys("ctrl+b")
	a.place("big screen", projector)
	a.place("^Flotilla$", laptopSide)
	return a
}

// typeMiss aims at open water, and does not fire.
func (a *app) typeMiss() {
	a.t.Helper()
	fire, _ := allMisses(a.t, 0)(stateIn(a.dir))
	a.xdotool("type", fire.Cells[0].String())
	a.settle()
}

func TestTheBigScreenShowsTheShotsAndClosesWithTheFirstWindow(t *testing.T) {
	t.Parallel()
	a := withBigScreen(t)
	before := a.capture(projector)
	a.typeMiss()
	require.Equal(t, before.Pix, a.capture(projector).Pix, "an aim is private")
	a.keys("Return")
	eventually(t, "the shot", func() bool { return !slices.Equal(before.Pix, a.capture(projector).Pix) })

	lit := func() bool {
		return count(a.capture(projector), projector, func(c color.RGBA) bool { return c != rgb(0) }) > 0
	}
	a.keys("ctrl+b") // in the middle of the lamp's flash
	eventually(t, "a dark projector", func() bool { return !lit() })
	a.keys("ctrl+b")
	a.place("big screen", projector)
	require.True(t, lit())
	a.keys("Escape")
	eventually(t, "a dark projector", func() bool { return !lit() })
	a.place("^Flotilla$", laptopSide)
	a.keys("ctrl+b")
	a.place("big screen", projector)
	a.place("^Flotilla$", laptopSide)
	a.quitByKey()
}

func BenchmarkBigScreen(b *testing.B) {
	a := withBigScreen(b)
	frames := a.watchFramesIn(projector)
	var runs [][]time.Time
	for shot := 0; shot < 3 && !stateIn(a.dir).Closed(); shot++ {
		a.typeMiss()
		a.keys("Return")
		frames.take()
		time.Sleep(pegTime)
		runs = append(runs, frames.take())
		a.keys("Return")
		time.Sleep(7 * time.Second) // the big screen skips nothing
		a.settle()
	}
	report(b, map[string]float64{"lamp-frames/s": rate(runs...)})
}
