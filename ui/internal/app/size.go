package app

import (
	"fyne.io/fyne/v2"

	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/shell"
)

// largestSize keeps a settings file from asking for a window that no screen has.
var largestSize = fyne.NewSize(7680, 4320)

func (a *App) rememberedSize() fyne.Size {
	size := a.Settings.Window
	if size == (settings.Size{}) {
		return shell.FirstSize
	}
	return fyne.NewSize(float32(size.Width), float32(size.Height)).Max(shell.SmallestSize).Min(largestSize)
}

func (a *App) resized(size fyne.Size) {
	if !a.frame.FullScreen() {
		a.size = size
	}
}

func (a *App) rememberSize() {
	// Fyne rounds a size to whole pixels, which must not make it creep.
	if off := a.size.Subtract(a.rememberedSize()); !a.size.IsZero() && max(off.Width, -off.Width, off.Height, -off.Height) > 2 {
		a.Settings.Change(func(s *settings.Settings) {
			s.Window = settings.Size{Width: int(a.size.Width), Height: int(a.size.Height)}
		})
	}
}
