// Package paint lets a widget be a function from its state to a picture.
//
// A [Widget] draws on a [Sheet], which is a [fyne.WidgetRenderer]'s list of
// canvas objects. The sheet reuses them from one drawing to the next and
// refreshes only those that changed. So no screen keeps its canvas objects in
// step with its state by hand, and none leaves objects behind in Fyne's caches.
// The package knows nothing of the game.
package paint

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Widget is the base of every custom widget. Embed it and call Init.
type Widget struct {
	widget.BaseWidget
	sheet   Sheet
	draw    func(*Sheet)
	minSize fyne.Size
	zoomFor func(fyne.Size) float32 // nil where the parent's sheet sets the zoom
}

// Init gives the widget its outer self and the function that draws it.
func (w *Widget) Init(self fyne.Widget, draw func(*Sheet)) {
	w.ExtendBaseWidget(self)
	w.draw, w.sheet.zoom = draw, 1
}

// NewRoot returns a widget that fills a window and zooms with it.
func NewRoot(on fyne.Canvas, minSize fyne.Size, zoomFor func(fyne.Size) float32, draw func(*Sheet)) *Widget {
	w := &Widget{minSize: minSize, zoomFor: zoomFor}
	w.Init(w, draw)
	w.sheet.canvas = on
	return w
}

// Local turns a pointer event's position into the widget's design units.
func (w *Widget) Local(p fyne.Position) fyne.Position {
	return fyne.NewPos(p.X/w.sheet.zoom, p.Y/w.sheet.zoom)
}

// Bounds returns the widget's own area in design units.
func (w *Widget) Bounds() Box {
	return Box{W: w.Size().Width / w.sheet.zoom, H: w.Size().Height / w.sheet.zoom}
}

// Zoom returns how many of Fyne's units make a design unit.
func (w *Widget) Zoom() float32 { return w.sheet.zoom }

// Objects returns what the widget last drew, from back to front.
func (w *Widget) Objects() []fyne.CanvasObject { return w.sheet.objects }

// Find returns where an object lies that the widget or one under it last drew.
func (w *Widget) Find(object fyne.CanvasObject) (box Box, found bool) {
	for _, child := range w.sheet.objects {
		at := w.Local(child.Position())
		if child == object {
			return Box{at.X, at.Y, child.Size().Width / w.sheet.zoom, child.Size().Height / w.sheet.zoom}, true
		}
		if painted, ok := child.(interface{ base() *Widget }); ok {
			if box, found := painted.base().Find(object); found {
				return box.Shifted(at.X, at.Y), true
			}
		}
	}
	return Box{}, false
}

// CreateRenderer implements [fyne.Widget]. Fyne drops the renderer of a widget
// that stays out of sight, so all state is in the widget.
func (w *Widget) CreateRenderer() fyne.WidgetRenderer { return renderer{w} }

func (w *Widget) base() *Widget { return w }

func (w *Widget) redraw() {
	if w.Size().IsZero() {
		return
	}
	preparing.Wait()
	if w.zoomFor != nil {
		w.sheet.zoom = w.zoomFor(w.Size())
	}
	w.sheet.begin(w.Bounds())
	w.draw(&w.sheet)
	w.sheet.end()
}

type renderer struct{ w *Widget }

func (r renderer) Layout(fyne.Size) {
	// Fyne also lays a widget out when a child's minimum size changes, which
	// moves nothing here.
	if r.w.sheet.Bounds != r.w.Bounds() {
		r.w.redraw()
	}
}

func (r renderer) Refresh()                     { r.w.redraw() }
func (r renderer) MinSize() fyne.Size           { return r.w.minSize }
func (r renderer) Objects() []fyne.CanvasObject { return r.w.sheet.objects }
func (r renderer) Destroy()                     {}
