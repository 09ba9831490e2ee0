package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
)

// The sizes of the window.
var (
	// FirstSize leaves room for a title bar and a task bar at 1366 × 768.
	FirstSize = fyne.NewSize(1100, 680)
	// SmallestSize is the least that the screens are laid out for. In a window that
	// is smaller still, such as a narrow tile, all of that is scaled down.
	SmallestSize = fyne.NewSize(800, 560)
	LeastSize    = fyne.NewSize(400, 280)
)

// zoomFor scales everything with the window. Between the first size and the
// smallest it stops short of tiny text, so the screens have at least 930 × 650
// design units to fill.
func zoomFor(size fyne.Size) float32 {
	const smallest = 0.86
	share := func(of fyne.Size) float32 { return min(size.Width/of.Width, size.Height/of.Height) }
	return max(share(FirstSize), smallest*min(share(SmallestSize), 1))
}

func (sh *Shell) draw(s *paint.Sheet) {
	if len(sh.stack) == 0 { // Fyne may draw once more as the window closes
		return
	}
	// Until its loop runs, Fyne carries a posted step out at once. That must not start
	// a second drawing in the middle of this one.
	defer func(acting bool) { sh.acting = acting }(sh.acting)
	sh.acting = true

	screen, theme := sh.front().screen, sh.driver.Theme
	dimmer, dims := screen.(Dimmer)
	s.Larger = sh.config.Larger()
	theme.Zoom, theme.Larger, theme.Dark = sh.root.Zoom(), s.Larger, dims && dimmer.Dark()
	if size := sh.root.Size(); size != sh.size {
		sh.resized(size)
	}

	area := s.Bounds
	s.Put(sh.background, area)
	if warning := sh.config.Warning.String(); warning != "" {
		drawStrip(s, &area, warning, nil)
	}
	if sh.composing {
		drawStrip(s, &area, text.T("key.input-method"), nil)
	}
	banner := area
	area.CutTop(s.Measure(area.W, sh.banner.draw))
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
	sh.banner.draw(s, &banner) // last, as is its button for Tab
}

func (sh *Shell) resized(size fyne.Size) {
	first := sh.size.IsZero()
	sh.size = size
	sh.config.Resized(size)
	if !first {
		// Software OpenGL may draw the frame after a resize into the old buffer.
		sh.Post(func() { sh.canvas.Refresh(&canvas.Rectangle{}) })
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

func (b *banner) draw(s *paint.Sheet, area *paint.Box) {
	if b.message != nil {
		drawStrip(s, area, b.message(), b.dismiss.Saying("button.dismiss"))
	}
}

// drawStrip cuts a warning off the top of an area, with a button unless that is nil.
func drawStrip(s *paint.Sheet, area *paint.Box, warning string, button *control.Button) {
	note := func(s *paint.Sheet, box *paint.Box) { form.Note(s, box, "marks/warning", warning, paint.Small) }
	var room float32
	if button != nil {
		room = button.WidthOn(s)
	}
	strip := area.CutTop(s.Measure(area.W-2*form.Pad-room, note) + 2*form.Tight)
	s.Fill(strip, paint.Wine)
	strip = strip.Inset(form.Pad, form.Tight)
	if button != nil {
		s.Put(button, strip.CutRight(room).Inset(0, -form.Tiny))
	}
	note(s, &strip)
}
