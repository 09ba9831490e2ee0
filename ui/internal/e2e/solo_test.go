//go:build linux

package e2e

import (
	"image"
	"image/color"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/match"
)

func cell(t testing.TB, text string) game.Cell {
	t.Helper()
	c, err := game.ParseCell(text, 10)
	require.NoError(t, err)
	return c
}

func fleet(t testing.TB, text string) game.Fleet {
	t.Helper()
	f, err := game.ParseFleet(text)
	require.NoError(t, err)
	return f
}

func verify(t testing.TB, path string) (status int, output string) {
	t.Helper()
	cmd := exec.Command(flotilla(t), "verify", path)
	cmd.Env = []string{"LANG=C.UTF-8"}
	return spawn(t, cmd).result(t)
}

// clickShots plays by clicking, with Hard's help, until it has fired
// that many times or the match is closed.
func (a *app) clickShots(most int) {
	a.t.Helper()
	const seat = 0
	g, state := a.largeGrid(), a.awaitTurn(seat, 0)
	adviser, err := ai.New(ai.Hard, match.NewRand())
	require.NoError(a.t, err)
	for ; most > 0 && !state.Closed(); most-- {
		a.clickShot(g, adviser, seat, state)
		state = a.awaitTurn(seat, len(state.Shots)+1)
	}
}

func (a *app) clickShot(g grid, adviser *ai.Computer, seat game.Seat, state game.State) {
	a.t.Helper()
	shot := adviser.Fire(game.View{State: state, Seat: seat, Fleet: game.Fleet{{}}})
	// On the LAN the file is ahead of the window, and a click out of turn fires nothing.
	var clicked time.Time
	eventually(a.t, "the shot", func() bool {
		if time.Since(clicked) > 550*time.Millisecond {
			time.Sleep(25 * time.Millisecond)
			a.click(g.cell(shot.Cells[0]), left)
			clicked = time.Now()
		}
		return len(stateIn(a.dir).Shots) > len(state.Shots)
	})
	require.Equal(a.t, shot, stateIn(a.dir).Shots[len(state.Shots)].Fire)
}

// pickResign asks to leave and tabs to Resign, which does not count in a question's first moment.
func (a *app) pickResign() {
	a.keys("ctrl+r", "Tab", "Tab", "Tab")
	a.settle()
	time.Sleep(400 * time.Millisecond)
}

func (a *app) resign() {
	a.pickResign()
	a.keys("Return")
}

func TestAWholeMatchByPointerThroughAKill(t *testing.T) {
	const placed = "B2h D7v J1h F3h"
	d, dir := newDesk(t, laptop), t.TempDir()
	a := d.open(dir, "--motion", "off")
	a.clickMain()

	g := a.largeGrid()
	for ship, place := range fleet(t, placed) {
		a.carry(middle(a.dockedShip(g)), g.middleOf(place, game.Classic().Ships[ship].Length))
		if place.Vertical {
			a.down(right)
			a.up(right)
		}
		a.up(left)
	}
	a.expectFleet(placed, "after dragging every ship")
	a.clickMain()
	a.clickShots(5)

	board := func() []uint8 {
		a.move(g.cell(cell(t, "A1")))
		a.move(g.cell(cell(t, "J10")))
		time.Sleep(2500 * time.Millisecond) // for the words at the cells to go
		return a.settle().Pix
	}
	before := board()
	a.quit()
	status, output := verify(t, newestLog(dir))
	assert.Equal(t, 1, status)
	assert.Regexp(t, `^unfinished 1[01] shots`, output)

	d.hurried = true
	a = d.open(dir, "--motion", "off")
	a.clickMain()
	a.largeGrid()
	assert.True(t, string(before) == string(board()), "Continue brings back the same screen")
	a.clickShots(100)

	status, output = verify(t, newestLog(dir))
	assert.Zero(t, status)
	assert.Regexp(t, `^verified seat [12].* won after \d+ shots\n$`, output)
	last := stateIn(dir)
	assert.Equal(t, placed, last.Sides[0].Fleet.String())

	a.clickMain()
	eventually(t, "the rematch", func() bool { return stateIn(dir).Phase == game.Placing })
	assert.Equal(t, 1-last.First, stateIn(dir).First)
	a.kill()
	assert.Empty(t, a.output.String())
}

// Fyne's test driver reports drags differently from the real one.
func TestDraggingWithTheRealDriver(t *testing.T) {
	for scale, size := range map[string]image.Point{"1": laptop, "2": laptop.Mul(2)} {
		t.Run("scale "+scale, func(t *testing.T) {
			d := newDesk(t, size)
			d.env = append(d.env, "FYNE_SCALE="+scale)
			a := d.open(t.TempDir(), "--motion", "fast")
			a.keys("Return")
			g := a.largeGrid()
			at := func(text string) image.Point { return g.cell(cell(t, text)) }

			carrier := a.dockedShip(g)
			a.drag(image.Pt(carrier.Min.X+carrier.Dx()*7/10, middle(carrier).Y), at("E7"))
			a.expectFleet("E4h - - -", "gripped by its fourth cell, and not turned by the release")

			a.slip(at("E4"), image.Pt(6, 5), left)
			a.expectFleet("E4v - - -", "a slip is a click")
			if scale != "1" {
				return
			}

			a.carry(at("F4"), at("C3"))
			a.turnWheel(wheel)
			a.move(at("J2"))
			a.up(left)
			a.expectFleet("J1h - - -", "turned by the wheel in mid-drag")

			a.carry(at("J1"), at("B2"))
			a.click(at("B2"), right)
			a.move(at("B3"))
			a.move(at("C3"))
			a.keys("r")
			a.up(left)
			a.expectFleet("C3h - - -", "turned twice in one drag")

			a.drag(at("C3"), image.Pt(2, 2))
			a.move(at("G2"))
			a.expectFleet("C3h - - -", "released outside the window")

			a.carry(at("C3"), at("G2"))
			a.keys("Escape")
			a.up(left)
			a.expectFleet("C3h - - -", "Escape in mid-drag")

			a.carry(at("C3"), at("G2"))
			a.xdotool("search", "--name", "Flotilla", "windowsize", "--sync", "1100", "660")
			a.settle()
			a.up(left)
			a.expectFleet("C3h - - -", "resized in mid-drag")

			a.drag(a.largeGrid().cell(cell(t, "C4")), middle(carrier))
			a.expectFleet("- - - -", "dragged back to the dock")
		})
	}
}

func TestPlayingByKeyboard(t *testing.T) {
	a := newDesk(t, laptop).open(t.TempDir(), "--motion", "off")
	a.keys("Return", "Tab", "Right", "Right", "Down", "Tab", "r", "Down")
	a.expectFleet("B2h A1v - -", "Tab, the arrows and R")
	a.keys("Return", "Return")

	state := a.awaitTurn(0, 0)
	for want, keys := range map[string]string{
		"B7": "b 7 Return", "C7": "c KP_7 KP_Enter", "D7": "d shift+7 Return",
		"A10": "a 1 0 Return", "F8": "f 7 BackSpace 8 Return", "H2": "g space 1 Down Right Return",
	} {
		a.settle()
		a.keys(strings.Fields(keys)...)
		shots := len(state.Shots)
		state = a.awaitTurn(0, shots+1)
		require.Equal(t, want, state.Shots[shots].Fire.Cells[0].String(), keys)
	}

	a.settle()
	a.pickResign()
	a.xdotool("keydown", "Return", "sleep", "1.2", "keyup", "Return")
	a.settle()
	assert.True(t, stateIn(a.dir).Sides[0].Resigned, "a held Enter must not run on through the result into a rematch")
}

func TestNothingIsDrawnWhileTheGameWaits(t *testing.T) {
	a := newDesk(t, laptop).open(t.TempDir(), "--motion", "fast")
	a.keys("Return", "Return", "Return")
	a.clickShots(1)
	frames := a.watchFrames()
	eventually(t, "a second with no frame", func() bool {
		frames.take()
		time.Sleep(time.Second)
		return len(frames.take()) == 0
	})
	a.keys("a", "1")
	eventually(t, "a frame for the key", func() bool { return len(frames.take()) > 0 })
}

func TestWithoutGraphicsThePlayerGetsASentence(t *testing.T) {
	noGL := newDesk(t, laptop, "-extension", "GLX")
	for want, env := range map[string][]string{
		"no display": append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=", "XDG_CONFIG_HOME="+t.TempDir(), "LC_ALL=C.UTF-8"),
		"XWayland":   append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY="+t.TempDir(), "PATH=", "XDG_CONFIG_HOME="+t.TempDir(), "LC_ALL=C.UTF-8"),
		"no OpenGL":  noGL.env,
	} {
		cmd := exec.Command(flotilla(t), "--data-dir", t.TempDir())
		cmd.Env = env
		status, output := spawn(t, cmd).result(t)
		assert.Equal(t, 1, status)
		assert.Regexp(t, `^flotilla: [^\n]*`+want+`[^\n]*\n$`, output)
	}
}

func TestFourClicksToTheFirstShotAndAFileOpensInTheReview(t *testing.T) {
	t.Parallel()
	d, dir := newDesk(t, laptop), t.TempDir()
	a := d.open(dir, "--motion", "off", "--lang", "fr")
	for range 3 { // Play, Place the rest, Ready
		a.clickMain()
	}
	a.clickShots(1)
	a.settle()
	a.resign()
	eventually(t, "the end", func() bool { return stateIn(dir).Closed() })
	a.quit()

	// The heat map is brass over the sea, and greatest in the middle.
	isHot := func(c color.RGBA) bool { return c.R > 0x90 && c.R < 0xC0 && c.G > 0x80 && c.B < 0x60 }
	a = d.review(t.TempDir(), newestLog(dir))
	a.keys("End") // past any question
	eventually(t, "the heat map", func() bool { screen := a.settle(); return count(screen, screen.Rect, isHot) > 4*40*40 })
	a.keys("Escape")
	eventually(t, "Home", func() bool { screen := a.settle(); return count(screen, screen.Rect, isHot) < 4*40*40 })
	a.kill()
	assert.Empty(t, a.output.String())
}
