package paint

import "fyne.io/fyne/v2"

// Box is a rectangle in design units: the pixels of a 1100 × 680 window.
type Box struct{ X, Y, W, H float32 }

// Around returns the box of that size whose middle is at a point.
func Around(middle fyne.Position, w, h float32) Box {
	return Box{middle.X - w/2, middle.Y - h/2, w, h}
}

// Right returns the x of the right edge.
func (b Box) Right() float32 { return b.X + b.W }

// Bottom returns the y of the bottom edge.
func (b Box) Bottom() float32 { return b.Y + b.H }

// Middle returns the centre.
func (b Box) Middle() fyne.Position { return fyne.NewPos(b.X+b.W/2, b.Y+b.H/2) }

// Has reports whether a point is inside.
func (b Box) Has(p fyne.Position) bool {
	return p.X >= b.X && p.X < b.Right() && p.Y >= b.Y && p.Y < b.Bottom()
}

// Inset shrinks the box on all sides; negative amounts grow it.
func (b Box) Inset(x, y float32) Box { return Box{b.X + x, b.Y + y, b.W - 2*x, b.H - 2*y} }

// Scaled returns the box grown or shrunk about its middle.
func (b Box) Scaled(by float32) Box { return Around(b.Middle(), b.W*by, b.H*by) }

// Shifted returns the box moved.
func (b Box) Shifted(x, y float32) Box { return Box{b.X + x, b.Y + y, b.W, b.H} }

// Clip returns the part that lies inside another box, which may be empty.
func (b Box) Clip(to Box) Box {
	x, y := max(b.X, to.X), max(b.Y, to.Y)
	return Box{x, y, max(min(b.Right(), to.Right())-x, 0), max(min(b.Bottom(), to.Bottom())-y, 0)}
}

// Empty reports whether the box has no area.
func (b Box) Empty() bool { return b.W <= 0 || b.H <= 0 }

// CutTop takes a strip off the top and returns it.
func (b *Box) CutTop(h float32) Box {
	b.Y, b.H = b.Y+h, b.H-h
	return Box{b.X, b.Y - h, b.W, h}
}

// CutBottom takes a strip off the bottom and returns it.
func (b *Box) CutBottom(h float32) Box {
	b.H -= h
	return Box{b.X, b.Bottom(), b.W, h}
}

// CutLeft takes a strip off the left and returns it.
func (b *Box) CutLeft(w float32) Box {
	b.X, b.W = b.X+w, b.W-w
	return Box{b.X - w, b.Y, w, b.H}
}

// CutRight takes a strip off the right and returns it.
func (b *Box) CutRight(w float32) Box {
	b.W -= w
	return Box{b.Right(), b.Y, w, b.H}
}

// Columns splits the box into n equal columns with a gap between them.
func (b Box) Columns(n int, gap float32) []Box {
	w := (b.W - gap*float32(n-1)) / float32(n)
	columns := make([]Box, n)
	for i := range columns {
		columns[i] = Box{b.X + float32(i)*(w+gap), b.Y, w, b.H}
	}
	return columns
}
