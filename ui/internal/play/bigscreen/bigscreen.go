// Package bigscreen is the second window, for a projector. It is given only what is
// public, so it has no fleet to show before the end.
package bigscreen

import (
	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/play/room"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/web"
)

// Table is the public part of a session.
type Table interface {
	Table() table.View
	Phones() web.Status
	ScoreAt(game.State) session.Score
}

// Match is the public part of its match.
type Match interface {
	playback.Table
	State() game.State
	Paused() bool
	Clock() table.Clock
}

// Screen is the window, open or not.
type Screen struct {
	NoMarks bool // the grids stay empty until the end, for teams that keep their own on paper

	table     Table
	match     Match
	gameName  func(game.Rules) string
	act       func(step func())
	newWindow func(title string) fyne.Window

	frame    fyne.Window // nil while it is closed
	root     *paint.Widget
	playback playback.Playback
	oceans   *room.Oceans
}

// New returns a big screen that is closed.
func New(at Table, open Match, clock *motion.Clock, newWindow func(title string) fyne.Window, gameName func(game.Rules) string) *Screen {
	return &Screen{table: at, match: open, gameName: gameName, act: clock.Act, newWindow: newWindow, playback: playback.Playback{
		Clock: clock, Table: open,
		Viewer: func() playback.Viewer { return playback.Viewer{Seat: game.NoSeat} },
	}}
}

// Frame returns the window, or nil while it is closed.
func (b *Screen) Frame() fyne.Window { return b.frame }

// IsOpen reports whether there is a window.
func (b *Screen) IsOpen() bool { return b.frame != nil }

// Toggle opens or closes the window.
func (b *Screen) Toggle() {
	if b.frame != nil {
		b.Close()
		return
	}
	b.oceans = room.NewOceans(b.scene)
	b.playback.Start(b.match.State())
	b.frame = b.newWindow(text.T("big.title"))
	b.root = paint.NewRoot(b.frame.Canvas(), shell.LeastSize, zoomFor, b.draw)
	b.frame.Canvas().SetOnTypedKey(b.typed)
	b.frame.SetCloseIntercept(func() { b.act(b.Close) })
	b.frame.SetPadded(false)
	b.frame.SetContent(b.root)
	b.frame.Resize(shell.SmallestSize)
	b.frame.Show()
}

// Close closes the window, if it is open.
func (b *Screen) Close() {
	if frame := b.frame; frame != nil {
		b.frame = nil
		b.playback.Start(game.State{})
		frame.Close()
	}
}

func zoomFor(size fyne.Size) float32 {
	return min(size.Width/shell.FirstSize.Width, size.Height/shell.FirstSize.Height)
}

func (b *Screen) typed(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyF, fyne.KeyF11:
		b.act(func() { b.frame.SetFullScreen(!b.frame.FullScreen()) })
	case fyne.KeyM:
		b.act(func() { b.NoMarks = !b.NoMarks })
	case fyne.KeyEscape:
		b.act(b.escape)
	}
}

func (b *Screen) escape() {
	if b.frame.FullScreen() {
		b.frame.SetFullScreen(false)
	} else {
		b.Close()
	}
}

// Push gives it each state of the open match.
func (b *Screen) Push(state game.State) {
	if b.frame == nil {
		return
	}
	// Whoever fires at this machine has seen all that went before.
	if state.Called != nil && b.match.IsHere(state.Called.Seat) {
		b.playback.Skip()
	}
	b.playback.Push(state)
}

// Follow redraws it, with whatever match is open now.
func (b *Screen) Follow() {
	if b.frame == nil {
		return
	}
	if state := b.match.State(); state.ID != b.playback.Shown.ID {
		b.playback.Start(state)
	}
	b.root.Refresh()
}
