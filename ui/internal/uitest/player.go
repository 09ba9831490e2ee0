// Package uitest sits a player at a whole window under Fyne's test driver, for the
// tests of the screens. The player presses keys and clicks as Fyne's real driver
// would report them, and reads what is drawn.
//
// Most tests run in a synctest bubble: the clock is fake, and animations advance
// only when a test says so.
package uitest

import (
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"flotilla/game/store"
	"flotilla/ui/internal/app"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/toolkit/system"
	"flotilla/ui/internal/uitest/hand"
)

var testTheme = paint.NewTheme()

// Main is a package's TestMain.
func Main(m *testing.M) {
	fyneApp := test.NewApp()
	var setting sync.WaitGroup // the test driver complains of this on the main goroutine
	setting.Go(func() { fyneApp.Settings().SetTheme(testTheme) })
	setting.Wait()
	os.Exit(m.Run())
}

// Player sits at a window.
type Player struct {
	*app.App
	T     *testing.T
	Dir   string
	Frame fyne.Window

	Heard      []sound.Effect
	Notified   []string
	Animations []*fyne.Animation // those that are running
	Closed     bool

	options Options
	held    fyne.KeyModifier
	mouse   mouse
	tried   map[*control.Button]bool
	hand    hand.Hand
	ahead   atomic.Int64 // of the real clock, which tasks read too

	mu     sync.Mutex
	queued []func()
}

// Options says how a window is opened.
type Options struct {
	Dir       string       // empty for a new one
	Motion    motion.Speed // empty for off
	Live      bool         // outside a bubble, where sockets can be used
	OS        system.OS
	Join      string
	Person    string
	Impatient bool // the test begins with the window's first frame
}

// Desktop is a screen that a test can change.
type Desktop struct {
	Size        fyne.Size
	IsMaximized bool
	Awake       bool
}

// Room implements [app.Desktop].
func (d *Desktop) Room() fyne.Size { return d.Size }

// Maximized implements [app.Desktop].
func (d *Desktop) Maximized() bool { return d.IsMaximized }

// NewWindow implements [app.Desktop].
func (d *Desktop) NewWindow(title string) fyne.Window { return fyne.CurrentApp().NewWindow(title) }

// KeepAwake implements [app.Desktop].
func (d *Desktop) KeepAwake(awake bool) { d.Awake = awake }

// plays counts the calls of [Play] by the test's name.
var plays = map[string]uint64{}

// Play runs a test in a bubble, at a new window with an empty data folder. Its fleets and
// lots are seeded by how often the test has called it, so -count tries others.
func Play(t *testing.T, speed motion.Speed, script func(p *Player)) {
	t.Helper()
	plays[t.Name()]++
	cryptotest.SetGlobalRandom(t, plays[t.Name()])
	synctest.Test(t, func(t *testing.T) { script(Sit(t, Options{Motion: speed})) })
}

// Sit opens a window. It listens on loopback, so it neither announces nor browses.
func Sit(t *testing.T, options Options) *Player {
	t.Helper()
	if options.Dir == "" {
		options.Dir = t.TempDir()
	}
	if options.Motion == "" {
		options.Motion = motion.Off
	}
	if os.Getenv("FLOTILLA_TEST_KEYS") == "macos" {
		options.OS = system.MacOS
	}
	p := &Player{T: t, Dir: options.Dir, Frame: fyne.CurrentApp().NewWindow(""), options: options, hand: hand.New(t.Name())}
	p.mouse.p, p.tried = p, map[*control.Button]bool{}
	saves := store.New(p.Dir)
	chosen := app.LoadSettings(saves)
	chosen.ForThisRun.Motion = options.Motion
	text.Use(chosen.Language)
	p.App = app.New(p.Frame, app.Config{
		Driver: shell.Driver{
			Desk:    input.Desk{OS: options.OS, Now: p.now, Modifiers: func() fyne.KeyModifier { return p.held }, Position: position},
			Do:      p.queue,
			Animate: func(a *fyne.Animation) { p.Animations = append(p.Animations, a) },
			Theme:   testTheme,
			Notify:  func(message string) { p.Notified = append(p.Notified, message) },
		},
		Play:    func(e sound.Effect, _ float64) { p.Heard = append(p.Heard, e) },
		Desktop: &Desktop{Size: fyne.NewSize(1358, 732)},
		Store:   saves, Settings: chosen, PeopleProblem: saves.LoadPeople(options.Person), Listen: "127.0.0.1:0", Join: options.Join,
	})
	p.Frame.SetOnClosed(func() {
		p.Closed = true
		p.Close()
	})
	t.Cleanup(func() {
		if !p.Closed {
			p.Frame.Close()
		}
		text.Use("")
	})
	if !options.Impatient {
		p.Wait()
	}
	return p
}

// Restart closes the window and opens another on the same folder, with motion off.
func (p *Player) Restart() *Player {
	p.Close()
	options := p.options
	options.Motion = motion.Off
	return Sit(p.T, options)
}

func (p *Player) now() time.Time { return time.Now().Add(time.Duration(p.ahead.Load())) }

func (p *Player) queue(step func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.queued = append(p.queued, step)
}

// Wait lets the match come to rest and the window hear of it.
func (p *Player) Wait() {
	for {
		if !p.options.Live {
			synctest.Wait()
		}
		p.mu.Lock()
		queued := p.queued
		p.queued = nil
		p.mu.Unlock()
		if len(queued) == 0 {
			return
		}
		for _, step := range queued {
			step()
		}
	}
}

// Do makes a change from outside, as a step of the window's.
func (p *Player) Do(step func()) {
	p.Act(step)
	p.Wait()
}

// Sleep lets time go by.
func (p *Player) Sleep(d time.Duration) {
	time.Sleep(d)
	p.Wait()
}

// Tick moves the running animations to a point, and drops them at 1.
func (p *Player) Tick(progress float32) {
	running := p.Animations
	if progress == 1 {
		p.Animations = nil
	}
	for _, a := range running {
		a.Tick(progress)
	}
}

// TickUntil ends one act after another, until some words are on the screen.
func (p *Player) TickUntil(words string) {
	p.T.Helper()
	for !strings.Contains(p.Reads(), words) {
		require.NotEmpty(p.T, p.Animations, "waiting for %q in: %s", words, p.Reads())
		p.Tick(1)
	}
}

// Until waits for some words to be on the screen of a live window.
func (p *Player) Until(words string) {
	p.T.Helper()
	p.Eventually(words, func() bool { return strings.Contains(p.Reads(), words) })
}

// Eventually waits for something at a live window.
func (p *Player) Eventually(what string, done func() bool) {
	p.T.Helper()
	for start := time.Now(); !done(); time.Sleep(2 * time.Millisecond) {
		require.Less(p.T, time.Since(start), 20*time.Second, "waiting for %q in: %s", what, p.Reads())
		p.Wait()
	}
}

// On requires the screen in front to be the one for a type of route.
func (p *Player) On(want shell.Route) {
	p.T.Helper()
	_, at := p.Front()
	require.IsType(p.T, want, at, p.Reads())
}
