package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// show makes a screen the one that is up.
func (w *window) show(s screen) {
	// First, since losing the focus may redraw, and the old screen's match may be gone.
	w.screen = s
	if s != w.finder {
		w.finder.stopBrowsing()
	}
	w.keepVisits(0)
}

// visit lays a screen over the one that is up. A match goes on underneath.
func (w *window) visit(s screen) {
	if !slices.Contains(w.visits, s) {
		w.visits = append(w.visits, s)
	}
	w.keepVisits(slices.Index(w.visits, s) + 1)
}

// back leaves the screen that was visited last.
func (w *window) back() { w.keepVisits(max(len(w.visits)-1, 0)) }

func (w *window) keepVisits(n int) {
	left := slices.Clone(w.visits[n:])
	w.visits = w.visits[:n]
	for _, s := range left {
		if busy, ok := s.(worker); ok {
			busy.stop()
		}
	}
	w.interrupt()
	w.frame.Canvas().Unfocus()
	w.redraw()
}

// front returns the screen that is seen.
func (w *window) front() screen {
	if n := len(w.visits); n > 0 {
		return w.visits[n-1]
	}
	return w.screen
}

// attention returns what takes the keys.
func (w *window) attention() screen {
	switch {
	case w.dialog.open:
		return w.dialog
	case w.menu.open:
		return w.menu
	}
	return w.front()
}

// interrupt ends whatever the player was in the middle of. Fyne goes on sending
// a drag, or a text box's menu, to a widget that is no longer in sight.
func (w *window) interrupt() {
	w.placement.hold = nil
	w.dialog.close()
	w.menu.close()
	if overlays := w.frame.Canvas().Overlays(); overlays.Top() != nil {
		overlays.Remove(overlays.List()[0])
	}
}

func (w *window) goHome() {
	w.leaveMatch()
	w.home.reload()
	w.show(w.home)
}

// leaveFor goes Home and on from there. It asks first if others are at the table.
func (w *window) leaveFor(next func()) {
	leave := func() { w.goHome(); next() }
	if s := w.session; s == nil || s.table == nil || s.state.Closed() {
		leave()
		return
	}
	w.dialog.ask(question{title: text.T("leave.title"), detail: text.T("leave.detail"), yes: text.T("link.leave"), no: text.T("button.cancel"), onYes: leave})
}

// newOverlay makes the widget that draws a screen over the whole window.
func (w *window) newOverlay(over screen) *paint.Widget {
	return paint.NewRoot(w.frame.Canvas(), fyne.Size{}, zoomFor, func(s *paint.Sheet) {
		s.Larger = w.settings.Larger
		over.draw(s, s.Bounds)
	})
}

func (w *window) addOverlay(overlay *paint.Widget) {
	canvas := w.frame.Canvas()
	canvas.Unfocus()
	overlay.Resize(canvas.Size())
	overlay.Refresh()
	canvas.Overlays().Add(overlay)
}

func (w *window) removeOverlay(overlay *paint.Widget) {
	w.frame.Canvas().Unfocus()
	w.frame.Canvas().Overlays().Remove(overlay)
}
