package ui

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/sound"
	"flotilla/ui/internal/text"
)

var testTheme = paint.NewTheme()

func TestMain(m *testing.M) {
	app := test.NewApp()
	var setting sync.WaitGroup // the test driver complains of this on the main goroutine
	setting.Go(func() { app.Settings().SetTheme(testTheme) })
	setting.Wait()
	os.Exit(m.Run())
}

// player sits at a window. The tests run in a synctest bubble: the clock is
// fake, and animations advance only when a test says so.
type player struct {
	*window
	t    *testing.T
	dir  string
	live bool // outside a bubble, where sockets can be used

	mu         sync.Mutex
	queued     []func()
	animations []*fyne.Animation
	heard      []sound.Effect
	notified   []string
}

// play runs a test at a new window with an empty data folder.
func play(t *testing.T, speed string, script func(p *player)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { script(sit(t, t.TempDir(), speed)) })
}

func sit(t *testing.T, dir, speed string) *player {
	t.Helper()
	p := &player{t: t, dir: dir}
	frame := fyne.CurrentApp().NewWindow("")
	p.window = newWindow(frame, store.New(dir), settings.Load(dir), Options{DataDir: dir, Motion: speed, Listen: "127.0.0.1:0"}, platform{
		do: func(f func()) {
			p.mu.Lock()
			defer p.mu.Unlock()
			p.queued = append(p.queued, f)
		},
		hurry:   func(func() bool) {},
		animate: func(a *fyne.Animation) { p.animations = append(p.animations, a) },
		now:     time.Now,
		theme:   testTheme,
		play:    func(e sound.Effect, _ float64) { p.heard = append(p.heard, e) },
		notify:  func(message string) { p.notified = append(p.notified, message) },
	})
	t.Cleanup(func() {
		p.close()
		text.Use("")
		frame.Close()
	})
	return p
}

// wait lets the match come to rest and the window hear of it.
func (p *player) wait() {
	for {
		if !p.live {
			synctest.Wait()
		}
		p.mu.Lock()
		queued := p.queued
		p.queued = nil
		p.mu.Unlock()
		if len(queued) == 0 {
			return
		}
		for _, f := range queued {
			f()
		}
	}
}

// tick moves the running animations to a point, and drops them at 1.
func (p *player) tick(progress float32) {
	running := p.animations
	if progress == 1 {
		p.animations = nil
	}
	for _, a := range running {
		a.Tick(progress)
	}
}

// keys is where Fyne would send a key.
func (p *player) keys() control.Keys {
	if focused, ok := p.frame.Canvas().Focused().(control.Keys); ok {
		return focused
	}
	return &p.keyboard
}

func (p *player) press(names ...fyne.KeyName) {
	for _, name := range names {
		e := &fyne.KeyEvent{Name: name}
		p.keys().KeyDown(e)
		if name == fyne.KeyTab {
			p.frame.Canvas().FocusNext()
		} else {
			p.keys().TypedKey(e)
		}
		p.keys().KeyUp(e)
		p.wait()
	}
}

func (p *player) enter() { p.press(fyne.KeyReturn) }

func (p *player) typeText(text string) {
	for _, r := range text {
		p.keys().TypedRune(r)
	}
	p.wait()
}

func (p *player) ctrl(name fyne.KeyName) {
	p.keyboard.command(name)
	p.wait()
}

func (p *player) top() *paint.Widget {
	if p.dialog.open {
		return p.dialog.overlay
	}
	if p.menu.open {
		return p.menu.overlay
	}
	return p.root
}

func texts(objects []fyne.CanvasObject) (lines []string) {
	for _, object := range objects {
		switch o := object.(type) {
		case *canvas.Text:
			lines = append(lines, o.Text)
		case interface{ Objects() []fyne.CanvasObject }:
			lines = append(lines, texts(o.Objects())...)
		}
	}
	return lines
}

// reads returns all the text on top.
func (p *player) reads() string { return strings.Join(texts(p.top().Objects()), " ") }

func (p *player) button(label string) *control.Button {
	p.t.Helper()
	for _, object := range p.top().Objects() {
		if b, ok := object.(*control.Button); ok && strings.HasPrefix(strings.Join(texts(b.Objects()), " "), label) {
			return b
		}
	}
	require.FailNow(p.t, "no such button", "%q among: %s", label, p.reads())
	return nil
}

// pause lets enough time go by for the next click not to be a double one.
func (p *player) pause() { time.Sleep(410 * time.Millisecond) }

// tap clicks a button, well after the last click.
func (p *player) tap(label string) {
	p.t.Helper()
	p.pause()
	test.Tap(p.button(label))
	p.wait()
}

// choose presses one of a setting's buttons.
func (p *player) choose(setting, label string) {
	p.t.Helper()
	row := p.choices.rows[slices.IndexFunc(p.choices.rows, func(r settingRow) bool { return r.id == setting })]
	i := slices.IndexFunc(row.choices.buttons, func(b *control.Button) bool { return b.Label == label })
	require.GreaterOrEqual(p.t, i, 0, "no %q among: %s", label, p.reads())
	row.choices.buttons[i].Press()
}

func mouse(at fyne.Position, button desktop.MouseButton) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at, AbsolutePosition: at}, Button: button}
}

func (p *player) cell(text string) game.Cell {
	p.t.Helper()
	var c game.Cell
	require.NoError(p.t, c.UnmarshalText([]byte(text)))
	return c
}

func (p *player) fleet(text string) game.Fleet {
	p.t.Helper()
	fleet, err := game.ParseFleet(text)
	require.NoError(p.t, err)
	return fleet
}

// clickBoard clicks a cell, which may lie among the labels.
func (p *player) clickBoard(b *board.Board, c game.Cell) {
	g := board.Fit(b.Bounds(), b.Scene.Size)
	e := mouse(g.Cell(c).Clip(b.Bounds()).Middle(), desktop.MouseButtonPrimary)
	b.MouseMoved(e)
	b.MouseDown(e)
	b.MouseUp(e)
	p.wait()
}

// view is the newest view of the first person at the window.
func (p *player) view() game.View { return p.session.views[0] }

// target and ocean are the boards of a battle between two.
func (p *player) target() *board.Board { return p.battle.boards[p.battle.rivals[0]] }
func (p *player) ocean() *board.Board  { return p.battle.boards[p.battle.seat] }

const myFleet = "A1h C1v B3h J9h"

// place opens the placement screen with a draft.
func (p *player) place(rules game.Rules, draft string) {
	p.startMatch(match.Table{Rules: rules, Players: []game.Player{{}, {Level: ai.Easy}}, First: 0})
	p.wait()
	v := p.view()
	v.Fleet = p.fleet(draft)
	p.placement.open(v)
}

// toBattle opens a Classic battle in which the player fires first.
func (p *player) toBattle() {
	p.place(game.Classic(), myFleet)
	p.enter()
}

// myShots lists the cells that the player has fired at, by the match's own log.
func (p *player) myShots() string {
	var cells []string
	for _, shot := range p.view().Shots {
		if shot.Fire.Seat == p.view().Seat {
			cells = append(cells, shot.Fire.Cells[0].String())
		}
	}
	return strings.Join(cells, " ")
}

// peek reads the computer's fleet from a copy of the data folder.
func (p *player) peek() game.Fleet {
	p.t.Helper()
	copied := p.t.TempDir()
	require.NoError(p.t, os.CopyFS(copied, os.DirFS(p.dir)))
	st := store.New(copied)
	save, err := st.Open(st.List().Unfinished[0].Name)
	require.NoError(p.t, err)
	defer save.Close()
	return save.Secrets()[1].Fleet
}

func (p *player) fireAt(c game.Cell) {
	p.typeText(c.String())
	p.enter()
}
