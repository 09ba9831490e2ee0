package control

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// Style is how a button looks.
type Style int

// The styles.
const (
	Plain  Style = iota
	Main         // the screen's one brass button, which Enter presses
	Link         // words alone
	Choice       // one of several, such as a level
)

// Button is pressed by a click, or by Space while it has the focus. A screen
// sets the fields as it draws.
type Button struct {
	paint.Widget
	Keys

	Label    string
	Style    Style
	Off      bool
	Chosen   bool // for a Choice
	Small    bool
	Repeats  bool                          // a double click presses it twice
	OnDouble func()                        // the second click of a double click on it, or nil
	Face     func(*paint.Sheet, paint.Box) // drawn in the place of the label

	kit              *Kit
	action           func()
	hovered, focused bool
}

var (
	_ fyne.Tappable      = (*Button)(nil)
	_ fyne.Disableable   = (*Button)(nil)
	_ desktop.Keyable    = (*Button)(nil)
	_ desktop.Hoverable  = (*Button)(nil)
	_ desktop.Cursorable = (*Button)(nil)
)

// Button returns a button.
func (k *Kit) Button(style Style, label string, action func()) *Button {
	b := &Button{Keys: k.Keys, Label: label, Style: style, kit: k, action: action}
	b.Init(b, b.draw)
	return b
}

// Press does what a click does.
func (b *Button) Press() {
	if !b.Off {
		b.action()
	}
}

// WidthOn returns the width that the label needs.
func (b *Button) WidthOn(s *paint.Sheet) float32 {
	_, pen := b.look()
	if b.Style == Link {
		return s.Width(b.Label, pen) + 2*padding + 1
	}
	return s.Width(b.Label, pen) + 4*padding
}

const padding = 10

func (b *Button) look() (paint.Shape, paint.Pen) {
	shape, pen := paint.Panel, paint.Body.Centred()
	shape.Radius = 10
	if b.hovered && !b.Off {
		shape.Fill, shape.Edge = paint.Raised, paint.GridLine
	}
	switch {
	case b.Style == Link:
		shape.EdgeWidth, pen.Color = 0, paint.Brass
		if !b.hovered || b.Off {
			shape = paint.Shape{}
		}
	case b.Style == Main && !b.Off:
		shape, pen = paint.Shape{Fill: paint.Brass, Radius: 10}, paint.Strong.Centred().In(paint.Night)
		if b.hovered {
			shape.Fill = color.NRGBA{R: 0xFF, G: 0xC9, B: 0x66, A: 0xFF}
		}
	case b.Style == Choice && b.Chosen:
		shape.Fill, shape.Edge, shape.EdgeWidth, pen.Bold = paint.Raised, paint.Brass, 2, true
	}
	if b.Small {
		pen.Size = 13
	}
	if b.Off {
		pen.Color = paint.Faint
	}
	if b.Off && b.Chosen {
		shape.Edge, pen.Color = paint.Faint, paint.Quiet
	}
	return shape, pen
}

func (b *Button) draw(s *paint.Sheet) {
	shape, pen := b.look()
	if shape != (paint.Shape{}) {
		s.Draw(s.Bounds, shape)
	}
	if b.Face != nil {
		b.Face(s, s.Bounds)
	} else {
		s.Text(s.Bounds.Inset(min(padding, s.Bounds.W/10), 0), b.Label, pen)
	}
	if b.focused {
		drawFocus(s)
	}
}

// drawFocus rings the button and names its key, since Enter presses the main
// button wherever the focus is.
func drawFocus(s *paint.Sheet) {
	s.Draw(s.Bounds.Inset(-3, -3), paint.Shape{Edge: paint.Ink, EdgeWidth: 2, Radius: 13})
	key, pen := text.T("key.space"), paint.Caption.Sized(10).Centred().In(paint.Night)
	tag := paint.Around(fyne.NewPos(s.Bounds.W/2, -3), s.Width(key, pen)+12, 15)
	s.Draw(tag, paint.Shape{Fill: paint.Ink, Radius: 5})
	s.Text(tag, key, pen)
}

// Tapped implements [fyne.Tappable].
func (b *Button) Tapped(e *fyne.PointEvent) {
	switch {
	case !b.kit.Echo(e.AbsolutePosition) || b.Repeats:
		b.kit.tapped = b
		b.Press()
	case b.OnDouble != nil && b.kit.tapped == b:
		b.kit.tapped = nil
		b.OnDouble()
	}
}

// KeyDown implements [desktop.Keyable]. Unlike TypedKey it does not repeat
// while the key is held.
func (b *Button) KeyDown(e *fyne.KeyEvent) {
	if e.Name == fyne.KeySpace {
		b.Press()
	} else {
		b.Keys.KeyDown(e)
	}
}

// FocusGained implements [fyne.Focusable].
func (b *Button) FocusGained() { b.focused = true; b.Refresh() }

// FocusLost implements [fyne.Focusable].
func (b *Button) FocusLost() { b.focused = false; b.Refresh() }

// MouseIn implements [desktop.Hoverable].
func (b *Button) MouseIn(*desktop.MouseEvent) { b.hovered = true; b.Refresh() }

// MouseMoved implements [desktop.Hoverable].
func (b *Button) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements [desktop.Hoverable].
func (b *Button) MouseOut() { b.hovered = false; b.Refresh() }

// Cursor implements [desktop.Cursorable].
func (b *Button) Cursor() desktop.Cursor {
	if b.Off {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

// Disabled implements [fyne.Disableable], by which Tab skips a button.
func (b *Button) Disabled() bool { return b.Off }

// Disable implements [fyne.Disableable].
func (b *Button) Disable() { b.Off = true; b.Refresh() }

// Enable implements [fyne.Disableable].
func (b *Button) Enable() { b.Off = false; b.Refresh() }
