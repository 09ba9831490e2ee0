package shell

import (
	"fyne.io/fyne/v2"

	"flotilla/ui/internal/control"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// The sizes of the window.
var (
	// FirstSize leaves room for a title bar and a task bar at 1366 × 768.
	FirstSize    = fyne.NewSize(1100, 680)
	SmallestSize = fyne.NewSize(800, 560)
)

// zoomFor scales everything with the window, but stops short of tiny text: in
// the smallest window the screens have about 930 × 650 design units to fill.
func zoomFor(size fyne.Size) float32 {
	const least = 0.86
	return max(min(size.Width/FirstSize.Width, size.Height/FirstSize.Height), least)
}

func (sh *Shell) draw(s *paint.Sheet) {
	if len(sh.stack) == 0 { // Fyne may draw once more as the window closes
		return
	}
	screen, theme := sh.front().screen, sh.driver.Theme
	dimmer, dims := screen.(Dimmer)
	s.Larger = sh.config.Larger()
	theme.Zoom, theme.Larger, theme.Dark = sh.root.Zoom(), s.Larger, dims && dimmer.Dark()
	sh.config.Resized(sh.root.Size())

	area := s.Bounds
	banner := area.CutTop(sh.banner.height(s, area.W))
	footer := area.CutBottom(sh.config.Footer.Height(s, area.W))
	if !footer.Empty() {
		area.H += form.Gap // the footer takes the place of some of the margin
	}
	screen.Draw(s, area)
	sh.menu.corner = form.MenuCorner(area)
	s.Put(sh.menu.button, sh.menu.corner)
	if !footer.Empty() {
		sh.config.Footer.Draw(s, footer)
	}
	if !banner.Empty() {
		sh.banner.draw(s, banner)
	}
}

// banner is a problem that stays on every screen until it is dismissed.
type banner struct {
	message text.Message
	dismiss *control.Button
}

func newBanner(kit *control.Kit) *banner {
	b := &banner{}
	b.dismiss = kit.Button(control.Link, func() { b.message = nil })
	b.dismiss.Small = true
	return b
}

func (b *banner) height(s *paint.Sheet, width float32) float32 {
	if b.message == nil {
		return 0
	}
	width -= 2*form.Pad + b.dismiss.Saying("button.dismiss").WidthOn(s) + form.Tight
	return s.Measure(width, b.drawMessage) + 2*form.Tight
}

func (b *banner) drawMessage(s *paint.Sheet, box *paint.Box) {
	form.Note(s, box, "marks/warning", b.message.String(), paint.Small)
}

func (b *banner) draw(s *paint.Sheet, strip paint.Box) {
	s.Fill(strip, paint.Wine)
	strip = strip.Inset(form.Pad, form.Tight)
	s.Put(b.dismiss, form.Right(s, &strip, b.dismiss).Inset(0, -form.Tiny))
	b.drawMessage(s, &strip)
}
