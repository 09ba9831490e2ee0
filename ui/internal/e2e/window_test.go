//go:build linux

package e2e

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// startWindowManager makes the desk a desktop: a click brings a window forward, and
// a task bar takes some pixels at the bottom. Alt+M maximizes a window, or undoes that.
func (d *desk) startWindowManager(taskBar int) {
	d.t.Helper()
	config := filepath.Join(d.t.TempDir(), "rc.xml")
	require.NoError(d.t, os.WriteFile(config, fmt.Appendf(nil, `<openbox_config xmlns="http://openbox.org/3.4/rc">
		<margins><bottom>%d</bottom></margins>
		<keyboard><keybind key="A-m"><action name="ToggleMaximize"/></keybind></keyboard>
		<mouse><context name="Client">
			<mousebind button="Left" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
		</context></mouse>
	</openbox_config>`, taskBar), 0o600))
	d.run("openbox", "--config-file", config)
	const property = "_NET_WORKAREA"
	atom, err := xproto.InternAtom(d.x, false, uint16(len(property)), property).Reply()
	require.NoError(d.t, err)
	eventually(d.t, "the window manager", func() bool {
		reply, err := xproto.GetProperty(d.x, false, d.root, atom.Atom, xproto.AtomCardinal, 0, 4).Reply()
		return err == nil && reply.ValueLen > 0
	})
}

// content finds the window without its frame.
func (a *app) content() image.Rectangle {
	a.t.Helper()
	screen := a.settle()
	var found image.Rectangle
	for y := range a.size.Y {
		for x := range a.size.X {
			if screen.RGBAAt(x, y) == (color.RGBA{R: 0x0A, G: 0x18, B: 0x26, A: 0xFF}) {
				found = found.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return found
}

func (a *app) resize(size image.Point) {
	a.t.Helper()
	a.xdotool("search", "--name", "Flotilla", "windowsize", "--sync", strconv.Itoa(size.X), strconv.Itoa(size.Y))
}

func (a *app) quitByKey() {
	a.t.Helper()
	a.keys("ctrl+q")
	status, output := a.result(a.t)
	require.Zero(a.t, status, output)
}

func TestTheWindowFitsALaptopAndComesBackAsItWasLeft(t *testing.T) {
	const taskBar = 60
	d, dir := newDesk(t, image.Pt(1920, 1080)), t.TempDir()
	d.env = append(d.env, "FYNE_SCALE=1.5")
	d.startWindowManager(taskBar)
	a := d.open(dir)
	first := a.content()
	assert.Equal(t, 1650, first.Dx())
	// Openbox would have shrunk a larger window to the very edge.
	assert.True(t, first.In(image.Rect(0, 40, 1920, 1080-taskBar-5)), "%v", first)

	chosen := image.Pt(1350, 900)
	a.resize(chosen)
	// A size counts once it has stood, and a busy program hears of it late. Until
	// then the window's edge cuts through the main button.
	eventually(t, "the new layout", func() bool {
		content := a.content()
		return content.Size() == chosen && content.Max.Y-a.mainButton().Y > 50
	})
	time.Sleep(time.Second)
	a.keys("alt+m")
	eventually(t, "the window to be maximized", func() bool { return a.content().Dx() == 1920 })
	a.quitByKey()

	a = d.open(dir)
	eventually(t, "a maximized window", func() bool { return a.content().Dx() == 1920 })
	a.keys("alt+m")
	eventually(t, "the size from before", func() bool { return a.content().Size() == chosen })
}

func TestQuittingWhileThePointerMovesOntoAButtonEndsCleanly(t *testing.T) {
	t.Parallel()
	a := newDesk(t, laptop).open(t.TempDir())
	button := a.mainButton()
	a.move(a.size.Div(2).Sub(image.Pt(400, 0)))
	a.settle()
	// Stopped, the program takes all of these in at once.
	require.NoError(t, a.Process.Signal(syscall.SIGSTOP))
	a.keys("ctrl+q")
	a.move(button)
	require.NoError(t, a.Process.Signal(syscall.SIGCONT))
	status, output := a.result(t)
	require.Zero(t, status, output)
}

func TestTheWindowOpensOnOneCore(t *testing.T) {
	t.Parallel()
	d, dir := newDesk(t, laptop), t.TempDir()
	d.env = append(d.env, "GOMAXPROCS=1")
	d.open(dir).quitByKey()
}

func TestANarrowTileCropsNothing(t *testing.T) {
	t.Parallel()
	a := newDesk(t, laptop).open(t.TempDir())
	a.resize(image.Pt(679, 700)) // with no window manager, as with a tiling one, no least size holds
	eventually(t, "Play to be whole, with a margin beside it", func() bool {
		screen := a.settle()
		play := topmost(screen, screen.Rect, image.Pt(200, 25), isBrass)
		return !play.Empty() && play.Max.X < windowOn(screen).Max.X-15
	})
}
