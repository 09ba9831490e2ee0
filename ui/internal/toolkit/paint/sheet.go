package paint

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Sheet collects one drawing, from back to front, in design units.
type Sheet struct {
	Bounds Box
	Larger bool // small text is set larger, here and in the children

	canvas            fyne.Canvas // nil under a parent that is not one of this package's
	zoom              float32
	measuring         bool // nothing is drawn
	objects, previous []fyne.CanvasObject
	rectangles        pool[canvas.Rectangle]
	texts             pool[canvas.Text]
	pictures          pool[picture]
	batches           pool[batch]

	// pulse is an invisible object that is always on the sheet. Refreshing it
	// asks for a frame when objects have only come or gone, whereas refreshing
	// the widget would make Fyne upload every texture under it again.
	pulse canvas.Rectangle
}

// pool hands out the same objects, in the same order, for each drawing.
type pool[T canvas.Rectangle | canvas.Text | picture | batch] struct {
	all  []*T
	used int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.all) {
		p.all = append(p.all, new(T))
	}
	p.used++
	return p.all[p.used-1]
}

func (s *Sheet) begin(bounds Box) {
	s.Bounds = bounds
	// Fyne may be walking the old list, so the new one goes in another array.
	s.previous, s.objects = s.objects, s.previous[:0]
	s.objects = append(s.objects, &s.pulse)
	s.rectangles.used, s.texts.used, s.pictures.used, s.batches.used = 0, 0, 0, 0
}

func (s *Sheet) end() {
	if !slices.Equal(s.objects, s.previous) {
		s.refresh(&s.pulse)
	}
}

// refresh goes straight to the canvas. An object's own Refresh, Move and Resize
// look the canvas up in a cache that forgets it after a minute without a change,
// and then do nothing: the object would keep its old texture.
func (s *Sheet) refresh(object fyne.CanvasObject) {
	if s.canvas != nil {
		s.canvas.Refresh(object)
	} else {
		canvas.Refresh(object)
	}
}

// snap returns a box in whole units of Fyne's, since it stretches and so blurs a
// texture that starts between two.
func (s *Sheet) snap(b Box) image.Rectangle {
	whole := func(x, y float32) image.Point { return image.Pt(int(round(x*s.zoom)), int(round(y*s.zoom))) }
	corner := whole(b.X, b.Y)
	return image.Rectangle{Min: corner, Max: corner.Add(whole(b.W, b.H))}
}

func (s *Sheet) add(object fyne.CanvasObject, b Box) { s.addAt(object, s.snap(b)) }

func (s *Sheet) addAt(object fyne.CanvasObject, area image.Rectangle) {
	if position := fyne.NewPos(float32(area.Min.X), float32(area.Min.Y)); position != object.Position() {
		object.Move(position)
		s.refresh(&s.pulse)
	}
	if size := fyne.NewSize(float32(area.Dx()), float32(area.Dy())); size != object.Size() {
		object.Resize(size)
		s.refresh(object)
	}
	s.objects = append(s.objects, object)
}

// Put places a child widget, and draws it afresh if it is one of this
// package's. Tab visits children in the order in which they are put, and the
// pointer finds the last one first.
func (s *Sheet) Put(child fyne.CanvasObject, b Box) {
	if s.measuring {
		return
	}
	painted, ok := child.(interface{ base() *Widget })
	if ok {
		sheet := &painted.base().sheet
		sheet.zoom, sheet.canvas, sheet.Larger = s.zoom, s.canvas, s.Larger
	}
	if stock, ok := child.(Stock); ok {
		stock.Placed()
	}
	s.add(child, b)
	if ok {
		painted.base().redraw()
	}
}

// Stock is one of Fyne's own widgets, which is told each time it is put on a
// sheet, since the theme's sizes and the language change without an event.
type Stock interface{ Placed() }

// Shape is the look of a rectangle.
type Shape struct {
	Fill, Edge color.NRGBA
	EdgeWidth  float32
	Radius     float32
}

// Round is the radius that makes a square a circle.
const Round = 1e6

// Panel is the look of a card.
var Panel = Shape{Fill: PanelFill, Edge: PanelEdge, EdgeWidth: 1, Radius: 12}

// Draw adds a rectangle.
func (s *Sheet) Draw(b Box, shape Shape) {
	if b.Empty() || s.measuring {
		return
	}
	if shape.Fill.A == 0 {
		// The shader blends the edge into the fill, and takes a wholly clear
		// fill for black.
		shape.Fill = shape.Edge
		shape.Fill.A = 1
	}
	r := s.rectangles.next()
	width, radius := shape.EdgeWidth*s.zoom, min(shape.Radius, b.W/2, b.H/2)*s.zoom
	if r.FillColor != shape.Fill || r.StrokeColor != shape.Edge || r.StrokeWidth != width || r.CornerRadius != radius {
		r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = shape.Fill, shape.Edge, width, radius
		s.refresh(r)
	}
	s.add(r, b)
}

// Fill adds a plain rectangle.
func (s *Sheet) Fill(b Box, c color.NRGBA) { s.Draw(b, Shape{Fill: c}) }

// Frame adds the outline of a large rectangle, without shading its inside.
func (s *Sheet) Frame(b Box, c color.NRGBA, width float32) {
	s.Fill(b.CutTop(width), c)
	s.Fill(b.CutBottom(width), c)
	s.Fill(b.CutLeft(width), c)
	s.Fill(b.CutRight(width), c)
}

// Ring adds the outline of a circle.
func (s *Sheet) Ring(b Box, c color.NRGBA, width float32) {
	s.Draw(b, Shape{Edge: c, EdgeWidth: width, Radius: Round})
}

// Rule adds a hairline along a box that has no width or no height. It is a
// whole number of units thick at any zoom, so that a grid's lines look alike.
func (s *Sheet) Rule(b Box, c color.NRGBA) {
	thickness := float32(max(int(s.zoom), 1)) / s.zoom
	s.Fill(Box{b.X, b.Y, max(b.W, thickness), max(b.H, thickness)}, c)
}
