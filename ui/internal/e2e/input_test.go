//go:build linux

package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
)

// These tests are about focus, layouts, timing and the wheel, which only the real
// driver reports truly.

// The keys of Xvfb's keyboard, by position.
const (
	key6, key7, keyR, keyZ, keyB = 15, 16, 27, 52, 56
	keyEnter, keyCtrl            = 36, 37
	keyNumLock, keypad8          = 77, 80
)

// strike presses keys by their position, whatever the layout.
func (d *desk) strike(codes ...byte) {
	for _, code := range codes {
		d.fake(xproto.KeyPress, code, image.Point{})
		d.fake(xproto.KeyRelease, code, image.Point{})
	}
}

func (d *desk) layout(name string) {
	d.t.Helper()
	status, output := d.run("setxkbmap", name).result(d.t)
	require.Zero(d.t, status, output)
}

// inBattle opens a battle against Easy at its first shot.
func (d *desk) inBattle(preset string, args ...string) *app {
	d.t.Helper()
	dir := d.t.TempDir()
	rules, _ := game.PresetNamed(preset)
	stage(d.t, dir, rules, []game.Player{{}, {Level: ai.Easy}}, []string{myFleet, theirFleet},
		func(game.State) (game.Fire, bool) { return game.Fire{}, false })
	a := d.open(dir, args...)
	a.keys("Return")
	a.largeGrid()
	return a
}

// shotsBy lists the cells that a seat has fired at, by the match file.
func (a *app) shotsBy(seat game.Seat) string {
	var all []string
	for _, shot := range stateIn(a.dir).Shots {
		if shot.Fire.Seat == seat {
			all = append(all, shot.Fire.Cells[0].String())
		}
	}
	return strings.Join(all, " ")
}

func (a *app) expectShots(want, why string) {
	a.t.Helper()
	for start := time.Now(); len(a.shotsBy(0)) < len(want) && time.Since(start) < patience/4; {
		time.Sleep(20 * time.Millisecond)
	}
	require.Equal(a.t, want, a.shotsBy(0), why)
}

// fireQuickly gives a shot every 0.3 s, by pointer or by key.
func (a *app) fireQuickly(cells []game.Cell, byPointer bool) {
	g, beat := a.largeGrid(), time.Tick(300*time.Millisecond)
	for _, c := range cells {
		if byPointer {
			a.click(g.cell(c), left)
		} else {
			a.keys(append(strings.Split(strings.ToLower(c.String()), ""), "Return")...)
		}
		<-beat
	}
}

func TestQuickShotsAreAllFiredWithFullMotion(t *testing.T) {
	const meant = "A1 A2 A3 A4 A5 A6 B1 B2 B3 B4 B5 B6"
	for _, preset := range []string{"classic", "salvo"} {
		a := newDesk(t, laptop).inBattle(preset)
		a.fireQuickly(cells(t, meant)[:6], true)
		a.fireQuickly(cells(t, meant)[6:], false)
		a.expectShots(meant, preset)
		a.kill()
	}
}

var slips = flag.Int("slips", 0, "how many clicks that slip are tried at each scale")

func TestEveryClickThatSlipsFires(t *testing.T) {
	if *slips == 0 {
		t.Skip(`"make monkey" runs this`)
	}
	const mostSlip, aMatch = 10, 25
	water, _ := waterAndShips(t, theirFleet)
	for _, scale := range []int{1, 2} {
		d, fired := newDesk(t, laptop.Mul(scale)), 0
		d.env = append(d.env, fmt.Sprint("FYNE_SCALE=", scale))
		for given := 0; given < *slips; given += aMatch {
			a := d.inBattle("classic", "--motion", "off")
			g, meant := a.largeGrid(), water[:min(aMatch, *slips-given)]
			for _, c := range meant {
				a.slip(g.cell(c).Add(a.hand.Slip(g.pitch()/2-mostSlip-2)), a.hand.Slip(mostSlip), left)
			}
			for start := time.Now(); len(cells(t, a.shotsBy(0))) < len(meant) && time.Since(start) < patience/4; {
				time.Sleep(20 * time.Millisecond)
			}
			assert.Subset(t, meant, cells(t, a.shotsBy(0)))
			fired += len(cells(t, a.shotsBy(0)))
			a.quit()
		}
		t.Logf("at scale %d, %d of %d clicks fired", scale, fired, *slips)
		assert.Equal(t, *slips, fired, "at scale %d", scale)
	}
}

func TestKeysMeanWhatTheirLayoutAndLocksSay(t *testing.T) {
	t.Parallel()
	d := newDesk(t, laptop)
	d.layout("fr")
	a := d.inBattle("classic", "--motion", "off")
	a.strike(keyB, key6, keyEnter)
	a.expectShots("B6", "French, without Shift")
	a.strike(keyB, key6, key7, keyEnter)
	a.expectShots("B6 B7", "the hyphen before a digit")

	a.strike(keypad8, keyEnter)
	a.expectShots("B6 B7 A7", "the keypad's 8 is Up while Num Lock is off")
	a.strike(keyNumLock, keyB, keypad8, keyNumLock, keyEnter)
	a.expectShots("B6 B7 A7 B8", "and a digit while it is on")
	a.keys("j", "5", "shift+Return", "ctrl+Return", "alt+Return", "j", "9", "Return")
	a.expectShots("B6 B7 A7 B8 J9", "Enter with a modifier is not Enter")
	a.quit()

	d.layout("gr")
	a = d.inBattle("classic", "--motion", "off")
	a.strike(keyB, key7, keyEnter)
	a.expectShots("B7", "Greek")
	a.quit()
	a = d.open(t.TempDir(), "--motion", "off")
	a.keys("Return", "Tab", "Down")
	a.strike(keyR)
	a.expectFleet("A1v - - -", "R in Greek")
	a.fake(xproto.KeyPress, keyCtrl, image.Point{})
	a.strike(keyZ)
	a.fake(xproto.KeyRelease, keyCtrl, image.Point{})
	a.expectFleet("A1h - - -", "Ctrl+Z in Greek")
}

// withOtherWindow returns a function that gives the focus to another window.
func (d *desk) withOtherWindow() (lookAway func()) {
	d.t.Helper()
	other, err := xproto.NewWindowId(d.x)
	require.NoError(d.t, err)
	require.NoError(d.t, xproto.CreateWindowChecked(d.x, 0, other, d.root, 0, 0, 20, 20, 0, xproto.WindowClassInputOutput, 0, 0, nil).Check())
	require.NoError(d.t, xproto.MapWindowChecked(d.x, other).Check())
	return func() {
		eventually(d.t, "the other window", func() bool {
			return xproto.SetInputFocusChecked(d.x, xproto.InputFocusParent, other, xproto.TimeCurrentTime).Check() == nil
		})
		d.settle()
	}
}

func TestLosingTheFocusFiresAndDropsNothing(t *testing.T) {
	d := newDesk(t, laptop)
	d.startWindowManager(0)
	lookAway := d.withOtherWindow()
	a := d.inBattle("classic", "--motion", "off")
	g := a.largeGrid()
	lookAway()
	a.click(g.cell(cell(t, "C3")), left)
	a.settle()
	a.click(g.cell(cell(t, "D4")), left)
	a.expectShots("D4", "the click that brings the window forward only aims")

	a.keys("ctrl+n", "Tab", "Down")
	a.expectFleet("A1h - - -", "a new match")
	g = a.largeGrid()
	a.carry(g.cell(cell(t, "A2")), g.cell(cell(t, "F5")))
	a.settle()
	lookAway()
	a.up(left)
	a.expectFleet("A1h - - -", "the focus is lost in mid-drag")
}

func TestThePointerTakesNoShotThatWasNotMeant(t *testing.T) {
	t.Parallel()
	a := newDesk(t, laptop).inBattle("classic", "--motion", "off")
	g := a.largeGrid()
	a.keys("d", "9")
	a.settle()
	for _, c := range cells(t, "A1 A2 A3 A4") {
		a.move(g.cell(c))
		time.Sleep(40 * time.Millisecond)
	}
	a.keys("Return")
	a.expectShots("D9", "the mouse has drifted")

	a.click(g.cell(cell(t, "F2")), left)
	time.Sleep(450 * time.Millisecond)
	a.click(g.cell(cell(t, "F2")), left)
	a.expectShots("D9 F2", "a slow double click")
	screen := a.settle()
	assert.Zero(t, count(screen, screen.Rect, isWine), "and no scolding")
	time.Sleep(time.Second)
	a.click(g.cell(cell(t, "F2")), left)
	eventually(t, "the reminder, for a real repeat", func() bool { return count(a.screen(), screen.Rect, isWine) > 0 })
}

// flick sends what a touchpad does: many wheel events, close together.
func (d *desk) flick(at image.Point, events int) {
	d.move(at)
	for range events {
		d.turnWheel(wheel + 1)
		time.Sleep(16 * time.Millisecond)
	}
}

func TestAFlickIsOneTurnAndAListScrollsByTheWheelAndItsBar(t *testing.T) {
	d, dir := newDesk(t, laptop), t.TempDir()
	for range 30 {
		stageClassic(t, dir, ai.Easy, nil, nil)
	}
	a := d.open(dir, "--motion", "off")
	a.keys("ctrl+n", "Tab", "Down")
	a.expectFleet("A1h - - -", "a new match")
	a.flick(a.largeGrid().cell(cell(t, "A1")), 60)
	a.expectFleet("A1v - - -", "one turn")

	a.keys("ctrl+h")
	window := windowOn(a.settle())
	track := image.Rect(window.Max.X-30, window.Min.Y+100, window.Max.X-10, window.Max.Y)
	thumb := func() image.Rectangle {
		return a.find("the scroll bar", func(img *image.RGBA) image.Rectangle { return topmost(img, track, image.Pt(3, 20), isThumb) })
	}
	eventually(t, "every match to be listed", func() bool { return thumb().Dy() < 170 })
	top := thumb()
	a.flick(middle(window), 20)
	flicked := thumb()
	assert.InDelta(t, 20*25*top.Dy()/460, flicked.Min.Y-top.Min.Y, 12, "by its distance")
	a.drag(middle(flicked), middle(top).Add(image.Pt(-60, 40)))
	assert.InDelta(t, 40, thumb().Min.Y-top.Min.Y, 3, "the thumb follows the pointer")
}

func TestChatKeepsTheKeysThroughASecondLineAndALostLink(t *testing.T) {
	t.Parallel()
	address := freeAddress(t)
	host := spawn(t, exec.Command(flotilla(t), "bot", "--host", "--listen", address, "--data-dir", t.TempDir()))
	eventually(t, "the host", func() bool { return host.output.contains(address) })
	a := newDesk(t, laptop).open(t.TempDir(), "--motion", "off", "--listen", "127.0.0.1:0", "--join", address)
	a.largeGrid()
	a.keys("Return", "Return")
	a.awaitTurn(1, 0)
	a.settle()
	a.keys("ctrl+t")
	a.keys(strings.Fields("w a i t Return g i v e space m e space 5 Return")...)
	a.keys("Escape", "b", "7", "Return")
	eventually(t, "a shot", func() bool { return a.shotsBy(1) != "" })
	require.Equal(t, "B7", a.shotsBy(1))

	a.keys("ctrl+t", "o")
	require.NoError(t, host.Process.Signal(syscall.SIGINT))
	eventually(t, "the warning", func() bool { screen := a.screen(); return count(screen, screen.Rect, isWine) > 5000 })
	window := windowOn(a.screen())
	boards := image.Rect(window.Min.X, window.Min.Y, window.Max.X, window.Max.Y-130)
	time.Sleep(2500 * time.Millisecond) // for the words at the cells to go
	before := a.capture(boards)
	a.xdotool("type", "h no, c3")
	time.Sleep(500 * time.Millisecond)
	assert.True(t, bytes.Equal(before.Pix, a.capture(boards).Pix), "the rest of the line moves no aim")
}

func TestASignalEndsTheWindowCleanly(t *testing.T) {
	t.Parallel()
	d := newDesk(t, laptop)
	for range 3 {
		a := d.inBattle("classic")
		a.keys("ctrl+m", "a", "1", "Return")
		require.NoError(t, a.Process.Signal(syscall.SIGTERM))
		status, output := a.result(t)
		assert.Zero(t, status)
		assert.Empty(t, output)
	}
}
