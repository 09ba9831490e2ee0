package app

import (
	"time"

	"fyne.io/fyne/v2"

	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/toolkit/shell"
)

// Desktop is the real screen around a window. Sizes are in Fyne's units.
type Desktop interface {
	// Room is the most that the window's content can take of the work area.
	Room() fyne.Size
	Maximized() bool
	// KeepAwake holds off the screen saver, or lets it start again. It does not wait.
	KeepAwake(awake bool)
	// NewWindow returns another window, which is not shown yet.
	NewWindow(title string) fyne.Window
}

const (
	// firstShare is how much of a large work area the first window takes.
	firstShare = 0.7
	// widest is more than any screen has.
	widest = 16384
	// settleTime is how long a size must stand to be the player's choice, and not a
	// step on the way to filling the screen.
	settleTime = 500 * time.Millisecond
)

// OpeningSize returns the size that was remembered, or else one that suits the
// screen, and never more than there is room for.
func OpeningSize(remembered settings.Size, room fyne.Size) fyne.Size {
	size, least := fyne.NewSize(float32(remembered.Width), float32(remembered.Height)), shell.LeastSize
	if size.Width < least.Width || size.Height < least.Height || max(size.Width, size.Height) > widest {
		zoom := max(firstShare*min(room.Width/shell.FirstSize.Width, room.Height/shell.FirstSize.Height), 1)
		size = fyne.NewSize(float32(int(zoom*shell.FirstSize.Width)), float32(int(zoom*shell.FirstSize.Height)))
	}
	return size.Min(room).Max(least)
}

// sizes follows the window's size.
type sizes struct {
	first, now fyne.Size
	since      time.Time
	ordinary   bool      // now fills no screen
	chosen     fyne.Size // the last before now that was ordinary and stood
}

// fillsScreen is also true for the full screen of macOS's green button, which Fyne
// knows nothing of.
func (a *App) fillsScreen(size fyne.Size) bool {
	room := a.Desktop.Room()
	return a.frame.FullScreen() || a.Desktop.Maximized() || size.Width >= room.Width && size.Height >= room.Height
}

func (a *App) resized(size fyne.Size) {
	s, now := &a.sizes, a.Driver.Now()
	if s.ordinary && now.Sub(s.since) >= settleTime {
		s.chosen = s.now
	}
	s.now, s.since, s.ordinary = size, now, !a.fillsScreen(size)
}

// Unplugged takes one of the windows out of a full screen whose monitor has gone, to a
// size that fits the one that is left.
func (a *App) Unplugged(frame fyne.Window) {
	a.Act(func() {
		frame.SetFullScreen(false)
		frame.Resize(shell.SmallestSize.Min(a.Desktop.Room()))
	})
}

// Opened says that the window has the size that it opens with, which is not worth
// remembering.
func (a *App) Opened(size fyne.Size) { a.sizes.first = size }

func (a *App) rememberSize() {
	s, remembered := a.sizes, a.Settings.Window
	maximized := a.Desktop.Maximized() && !a.frame.FullScreen()
	if s.ordinary && !maximized {
		s.chosen = s.now
	}
	// Fyne rounds a size to whole pixels, which must not make it creep.
	const rounding = 2
	if off := s.chosen.Subtract(s.first); !s.chosen.IsZero() && max(off.Width, -off.Width, off.Height, -off.Height) > rounding {
		remembered = settings.Size{Width: int(s.chosen.Width), Height: int(s.chosen.Height)}
	}
	if remembered != a.Settings.Window || maximized != a.Settings.Maximized {
		a.Settings.Change(func(s *settings.Settings) { s.Window, s.Maximized = remembered, maximized })
	}
}
