package app_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/ui/internal/app"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

func TestTheOpeningSizeFitsTheWorkArea(t *testing.T) {
	laptop, large := fyne.NewSize(1272, 652), fyne.NewSize(2552, 1364) // the first is 1920 × 1080 at 150%
	for name, c := range map[string]struct {
		remembered settings.Size
		room, want fyne.Size
	}{
		"a first run":           {settings.Size{}, fyne.NewSize(1358, 692), shell.FirstSize},
		"on a laptop at 150%":   {settings.Size{}, laptop, fyne.NewSize(1100, 652)},
		"on a large monitor":    {settings.Size{}, large, fyne.NewSize(1544, 954)},
		"as it was left":        {settings.Size{Width: 679, Height: 700}, large, fyne.NewSize(679, 700)},
		"from a larger monitor": {settings.Size{Width: 2400, Height: 1300}, laptop, laptop},
		"absurdly large":        {settings.Size{Width: 1e6, Height: 700}, laptop, fyne.NewSize(1100, 652)},
		"absurdly small":        {settings.Size{Width: 900, Height: -3}, laptop, fyne.NewSize(1100, 652)},
	} {
		assert.Equal(t, c.want, app.OpeningSize(c.remembered, c.room), name)
	}
}

func TestOnlyASizeThatThePlayerChoseIsRemembered(t *testing.T) {
	for name, fill := range map[string]func(p *uitest.Player){
		"full screen":      func(p *uitest.Player) { p.Frame.SetFullScreen(true) },
		"maximized":        func(p *uitest.Player) { p.Desktop.(*uitest.Desktop).IsMaximized = true },
		"the green button": func(p *uitest.Player) { p.Frame.Resize(fyne.NewSize(1200, 700)) }, // on its way
	} {
		uitest.Play(t, motion.Off, func(p *uitest.Player) {
			p.Frame.Resize(fyne.NewSize(900, 600))
			p.Pause()
			fill(p)
			p.Frame.Resize(fyne.NewSize(1366, 768))
			p.Pause()
			p = p.Restart()
			assert.Equal(t, fyne.NewSize(900, 600), p.Frame.Content().Size(), name)
			assert.Equal(t, name == "maximized", p.Settings.Maximized, name)
		})
	}
}
