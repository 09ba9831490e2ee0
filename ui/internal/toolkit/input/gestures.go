package input

import (
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/ui/internal/toolkit/paint"
)

// Target is a widget that takes the pointer. It implements none of Fyne's
// interfaces for that: the door calls its gestures.
type Target interface {
	fyne.CanvasObject
	Local(fyne.Position) fyne.Position
	Gestures() Gestures
}

// Gestures is what a target wants to hear of. Any may be nil. Whatever is pressed
// gets the moves and then either Release or Cancel, wherever the pointer goes.
// The window is redrawn after each but Move and Drag, which mostly change nothing.
type Gestures struct {
	Hover     func(over bool)
	Move      func(Point) // with no button down
	Press     func(Point) // the main button goes down
	Secondary func(Point) // the other one does, in mid-drag too
	Drag      func(Point)
	Release   func(Point)
	Cancel    func() // the press is over, and must do nothing
	Wheel     func(at Point, up float32)
	// Pan scrolls content that is dragged, unless something in it takes the drag.
	Pan func(down float32)

	Hand bool // the pointer is drawn as a hand
}

// Point is where the pointer is.
type Point struct {
	At     fyne.Position // in the target's design units
	Click  Click         // what the last press of the main button was meant as
	Steady bool          // it is no further from the press than a hand slips
	Inside bool          // it is over the target
}

// hit is a target, and its place in the window.
type hit struct {
	Target
	box paint.Box
}

// hits returns the targets at a point of the window, the frontmost first.
func (d *Door) hits(at fyne.Position) (all []hit) {
	var search func(object fyne.CanvasObject, origin fyne.Position)
	search = func(object fyne.CanvasObject, origin fyne.Position) {
		parent, ok := object.(interface{ Objects() []fyne.CanvasObject })
		origin = origin.Add(object.Position())
		box := paint.Box{X: origin.X, Y: origin.Y, W: object.Size().Width, H: object.Size().Height}
		if !ok || !box.Has(at) {
			return
		}
		for _, child := range slices.Backward(parent.Objects()) {
			search(child, origin)
		}
		if target, ok := object.(Target); ok {
			all = append(all, hit{target, box})
		}
	}
	top := d.canvas.Overlays().Top()
	if top == nil {
		top = d.canvas.Content()
	}
	search(top, fyne.Position{})
	return all
}

// frontmost returns the first target under the pointer whose gestures pass a test.
func (d *Door) frontmost(takes func(Gestures) bool) (found hit) {
	for _, h := range d.hits(d.at) {
		if takes(h.Gestures()) {
			return h
		}
	}
	return hit{}
}

// on returns the target's gestures, and none if there is no target.
func (h hit) on() Gestures {
	if h.Target == nil {
		return Gestures{}
	}
	return h.Gestures()
}

// report tells a target where the pointer is, if it has that gesture.
func (d *Door) report(to hit, gesture func(Point)) {
	if gesture != nil {
		gesture(Point{At: to.Local(d.at.SubtractXY(to.box.X, to.box.Y)), Click: d.kind, Steady: near(d.at, d.pressedAt), Inside: to.box.Has(d.at)})
	}
}
