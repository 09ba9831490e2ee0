//go:build linux

package e2e

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
	"github.com/stretchr/testify/require"

	"flotilla/ui/internal/uitest/hand"
)

// patience is generous: nothing here is a test of speed.
const patience = 30 * time.Second

var binDir string

func TestMain(m *testing.M) {
	if address := os.Getenv(timedGuestAt); address != "" {
		timedGuest(address, os.Args[1])
		return
	}
	xgb.Logger.SetOutput(io.Discard)
	var err error
	binDir, err = os.MkdirTemp("", "flotilla-e2e")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(binDir)
	m.Run()
}

func builder(name, pkg string, flags ...string) func(testing.TB) string {
	build := sync.OnceValues(func() ([]byte, error) {
		return exec.Command("go", slices.Concat([]string{"build", "-ldflags=-s -w", "-o", filepath.Join(binDir, name)}, flags, []string{pkg})...).CombinedOutput()
	})
	return func(t testing.TB) string {
		t.Helper()
		output, err := build()
		require.NoError(t, err, "%s", output)
		return filepath.Join(binDir, name)
	}
}

var (
	flotilla = builder("flotilla", "flotilla")
	racing   = builder("flotilla-race", "flotilla", "-race")
	bare     = builder("bare", "./bare")
)

func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); time.Sleep(5 * time.Millisecond) {
		require.Less(t, time.Since(start), patience, "waiting for %s", what)
	}
}

// transcript is what a program has printed so far.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

func (t *transcript) contains(words string) bool { return strings.Contains(t.String(), words) }

// process is a program that ends with the test.
type process struct {
	*exec.Cmd
	output transcript
	exited chan struct{}
}

func spawn(t testing.TB, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{Cmd: cmd, exited: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = &p.output, &p.output
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	require.NoError(t, cmd.Start())
	go func() {
		_ = cmd.Wait()
		close(p.exited)
	}()
	t.Cleanup(p.kill)
	return p
}

func (p *process) kill() {
	_ = p.Process.Kill()
	<-p.exited
}

// result waits for the program to end by itself.
func (p *process) result(t testing.TB) (status int, output string) {
	t.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.kill()
		t.Fatalf("%v did not end: %s", p.Args, &p.output)
	}
	return p.ProcessState.ExitCode(), p.output.String()
}

// desk is a display of its own, with a pointer, a keyboard and a speaker.
type desk struct {
	t       testing.TB
	env     []string
	x       *xgb.Conn
	root    xproto.Window
	size    image.Point
	speaker *speaker
	hand    hand.Hand
	hurried bool // a click takes no time
}

var laptop = image.Pt(1366, 768)

func newDesk(t testing.TB, size image.Point, xvfbArgs ...string) *desk {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xdotool", "setxkbmap", "openbox"} {
		_, err := exec.LookPath(tool)
		require.NoError(t, err, `"make test" installs or names what these tests need`)
	}
	chosen, report, err := os.Pipe()
	require.NoError(t, err)
	defer chosen.Close()
	xvfb := exec.Command("Xvfb", append([]string{
		"-displayfd", "3", "-nolisten", "tcp", "-noreset", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y),
	}, xvfbArgs...)...)
	xvfb.ExtraFiles = []*os.File{report}
	server := spawn(t, xvfb)
	t.Cleanup(func() { // so that it removes its socket
		_ = server.Process.Signal(syscall.SIGTERM)
		<-server.exited
	})
	require.NoError(t, report.Close())
	number, err := bufio.NewReader(chosen).ReadString('\n')
	require.NoError(t, err, "Xvfb did not start")

	display := ":" + strings.TrimSpace(number)
	d := &desk{t: t, size: size, speaker: newSpeaker(t), hand: hand.New(t.Name())}
	d.env = append(os.Environ(),
		"DISPLAY="+display, "XDG_CONFIG_HOME="+t.TempDir(), "ALSA_CONFIG_PATH="+d.speaker.config,
		"FYNE_SCALE=1", "LC_ALL=C.UTF-8", "LANGUAGE=",
		"DBUS_SESSION_BUS_ADDRESS=unix:path="+filepath.Join(t.TempDir(), "none")) // so that nothing reaches a real desktop
	d.x, err = xgb.NewConnDisplay(display)
	require.NoError(t, err)
	t.Cleanup(d.x.Close)
	require.NoError(t, xtest.Init(d.x))
	d.root = xproto.Setup(d.x).DefaultScreen(d.x).Root
	return d
}

// freeAddress returns a port on loopback that nothing listens on.
func freeAddress(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	return listener.Addr().String()
}

func savePNG(t testing.TB, path string, img image.Image) {
	t.Helper()
	var encoded bytes.Buffer
	require.NoError(t, png.Encode(&encoded, img))
	require.NoError(t, os.WriteFile(path, encoded.Bytes(), 0o600))
}

func (d *desk) run(program string, args ...string) *process {
	d.t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Env = d.env
	return spawn(d.t, cmd)
}

func (d *desk) xdotool(args ...string) {
	d.t.Helper()
	status, output := d.run("xdotool", args...).result(d.t)
	require.Zero(d.t, status, "xdotool %v: %s", args, output)
}

func (d *desk) keys(names ...string) {
	d.t.Helper()
	d.xdotool(append([]string{"key"}, names...)...)
}

func (d *desk) fake(event, detail byte, at image.Point) {
	d.t.Helper()
	require.NoError(d.t, xtest.FakeInputChecked(d.x, event, detail, 0, d.root, int16(at.X), int16(at.Y), 0).Check())
}

// The buttons of the pointer.
const left, right, wheel = 1, 3, 4

func (d *desk) move(to image.Point) { d.fake(xproto.MotionNotify, 0, to) }
func (d *desk) down(button byte)    { d.fake(xproto.ButtonPress, button, image.Point{}) }
func (d *desk) up(button byte)      { d.fake(xproto.ButtonRelease, button, image.Point{}) }

// click slips and takes its time, as a hand does.
func (d *desk) click(at image.Point, button byte) { d.slip(at, d.hand.Slip(hand.MostSlip), button) }

func (d *desk) slip(at, by image.Point, button byte) {
	d.move(at)
	d.down(button)
	d.move(at.Add(by.Div(2)))
	if !d.hurried {
		time.Sleep(d.hand.Press())
	}
	d.move(at.Add(by))
	d.up(button)
}

// turnWheel turns the wheel by one notch, where the pointer is.
func (d *desk) turnWheel(button byte) {
	d.down(button)
	d.up(button)
}

// carry presses at one point and moves to another, wobbling and overshooting.
func (d *desk) carry(from, to image.Point) {
	d.move(from)
	d.down(left)
	for _, point := range d.hand.Drag(to.Sub(from)) {
		time.Sleep(10 * time.Millisecond)
		d.move(from.Add(point))
	}
}

func (d *desk) drag(from, to image.Point) {
	d.carry(from, to)
	d.up(left)
}

func (d *desk) capture(r image.Rectangle) *image.RGBA {
	d.t.Helper()
	reply, err := xproto.GetImage(d.x, xproto.ImageFormatZPixmap, xproto.Drawable(d.root),
		int16(r.Min.X), int16(r.Min.Y), uint16(r.Dx()), uint16(r.Dy()), 0xFFFFFF).Reply()
	require.NoError(d.t, err)
	pix := reply.Data
	for i := 0; i < len(pix); i += 4 {
		pix[i], pix[i+2], pix[i+3] = pix[i+2], pix[i], 0xFF
	}
	return &image.RGBA{Pix: pix, Stride: 4 * r.Dx(), Rect: r}
}

func (d *desk) screen() *image.RGBA { return d.capture(image.Rectangle{Max: d.size}) }

// settle waits until the screen has stood still for a moment, and returns it.
func (d *desk) settle() *image.RGBA {
	d.t.Helper()
	last, since := d.screen(), time.Now()
	eventually(d.t, "the screen to stand still", func() bool {
		time.Sleep(40 * time.Millisecond)
		if now := d.screen(); !bytes.Equal(now.Pix, last.Pix) {
			last, since = now, time.Now()
		}
		return time.Since(since) > 200*time.Millisecond
	})
	return last
}
