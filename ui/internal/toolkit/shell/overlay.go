package shell

import (
	"fyne.io/fyne/v2"

	"flotilla/ui/internal/toolkit/paint"
)

// floating is the look of a card that lies over a screen.
var floating = paint.Shape{Fill: paint.PanelFill, Edge: paint.GridLine, EdgeWidth: 1, Radius: paint.Panel.Radius}

// overlay draws over the whole window, and keeps the pointer and Tab away from
// what lies under it.
type overlay struct {
	canvas fyne.Canvas
	widget *paint.Widget
	open   bool
}

func newOverlay(sh *Shell, draw func(*paint.Sheet)) overlay {
	return overlay{canvas: sh.canvas, widget: paint.NewRoot(sh.canvas, fyne.Size{}, zoomFor, func(s *paint.Sheet) {
		s.Larger = sh.config.Larger()
		s.Put(sh.background, s.Bounds)
		draw(s)
	})}
}

func (o *overlay) show() {
	o.open = true
	o.canvas.Unfocus()
	o.widget.Resize(o.canvas.Size())
	o.widget.Refresh()
	o.canvas.Overlays().Add(o.widget)
}

func (o *overlay) refresh() {
	if o.open {
		o.widget.Refresh()
	}
}

func (o *overlay) close() {
	if o.open {
		o.open = false
		o.canvas.Unfocus()
		o.canvas.Overlays().Remove(o.widget)
	}
}
