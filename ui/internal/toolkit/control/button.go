package control

import (
	"cmp"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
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

// Button is pressed by a click, or by Enter or Space while it has the focus. A
// screen sets the fields as it draws.
type Button struct {
	paint.Widget
	events

	Action   func()
	Label    string
	Spoken   text.Message // its name, if it shows a sign and no words
	About    string       // tells it from others that read the same, as the setting of a Yes does
	Style    Style
	Off      bool
	Chosen   bool // for a Choice
	Small    bool
	Accent   color.NRGBA                   // a line under the label, unless it is clear
	NoStop   bool                          // Tab passes it by
	Repeats  bool                          // a double click presses it twice
	OnDouble func()                        // the second click of a double click on it, or nil
	OnHover  func(over bool)               // or nil
	Face     func(*paint.Sheet, paint.Box) // drawn in the place of the label

	kit     *Kit
	hovered bool
}

var (
	_ input.Target     = (*Button)(nil)
	_ fyne.Disableable = (*Button)(nil)
	_ desktop.Keyable  = (*Button)(nil)
)

// Button returns a button.
func (k *Kit) Button(style Style, action func()) *Button {
	b := &Button{events: k.Door, Style: style, kit: k, Action: action}
	b.Init(b, b.draw)
	return b
}

// Icon returns a button that is a picture alone. The name is a message's id.
func (k *Kit) Icon(art paint.Art, name string, action func()) *Button {
	b := k.Button(Link, action)
	b.Spoken = text.Later(name)
	b.Face = func(s *paint.Sheet, box paint.Box) { s.Picture(box, art, 1) }
	return b
}

// Name implements [Control]. Unless it is given, it is the words on the button.
func (b *Button) Name() string {
	var drawn []string
	for _, object := range b.Objects() {
		if line, ok := object.(*canvas.Text); ok {
			drawn = append(drawn, line.Text)
		}
	}
	name := cmp.Or(b.Spoken.String(), strings.Join(drawn, " "), b.Label)
	if b.About != "" {
		name += ", " + b.About
	}
	return text.Plain(name)
}

// Saying labels the button with a message, and returns it.
func (b *Button) Saying(id string) *Button {
	b.Label = text.T(id)
	return b
}

// Press does what a click does.
func (b *Button) Press() {
	if !b.Off {
		b.Action()
	}
}

// Padding is the least room on each side of a label.
const Padding = 10

// WidthOn returns the width that the label needs.
func (b *Button) WidthOn(s *paint.Sheet) float32 {
	_, pen := b.look()
	pen.Bold = pen.Bold || b.Style != Link // so that the width stays as it is chosen
	// A button's width is rounded to whole pixels.
	return s.Width(b.Label, pen) + 2*Padding + 2
}

// HeightIn returns the height that the label needs in some width, or else the least.
func (b *Button) HeightIn(s *paint.Sheet, width, least float32) float32 {
	_, pen := b.look()
	return max(s.Height(b.Label, width-2*Padding, pen)+Padding, least)
}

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
		pen.Size = paint.Small.Size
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
	if b.Accent.A > 0 {
		const thickness, length = 3, 32
		s.Draw(paint.Around(fyne.NewPos(s.Bounds.Middle().X, s.Bounds.Bottom()-2*thickness), length, thickness), paint.Shape{Fill: b.Accent, Radius: paint.Round})
	}
	if b.Face != nil {
		b.Face(s, s.Bounds)
	} else {
		s.Label(s.Bounds.Inset(min(Padding/2, s.Bounds.W/10), 0), b.Label, pen)
	}
	if b.kit.Canvas.Focused() == b {
		s.Draw(s.Bounds.Inset(-3, -3), paint.Shape{Edge: paint.Ink, EdgeWidth: 2, Radius: 13})
	}
}

// Gestures implements [input.Target].
func (b *Button) Gestures() input.Gestures {
	return input.Gestures{Hand: !b.Off, Hover: b.hover, Press: func(input.Point) {}, Release: b.release}
}

func (b *Button) hover(over bool) {
	b.hovered = over
	if b.OnHover != nil {
		b.OnHover(over)
	}
}

func (b *Button) release(p input.Point) {
	switch {
	case !p.Steady && !p.Inside:
	case p.Click != input.Double || b.Repeats:
		b.kit.tapped = b
		b.Press()
	case b.OnDouble != nil && !b.Off && b.kit.tapped == b:
		b.kit.tapped = nil
		b.OnDouble()
	}
}

// TakeKey implements [KeyTaker].
func (b *Button) TakeKey(key input.Key) bool {
	if key != input.Enter && key != input.Space {
		return false
	}
	b.Press()
	return true
}

// FocusGained implements [fyne.Focusable].
func (b *Button) FocusGained() { b.kit.Act(func() {}) }

// FocusLost implements [fyne.Focusable]. Fyne has not moved the focus on yet, so
// the redraw has to wait.
func (b *Button) FocusLost() { b.kit.Later() }

// Disabled implements [fyne.Disableable], by which Tab skips a button.
func (b *Button) Disabled() bool { return b.Off || b.NoStop }

// Disable implements [fyne.Disableable].
func (b *Button) Disable() { b.Off = true }

// Enable implements [fyne.Disableable].
func (b *Button) Enable() { b.Off = false }
