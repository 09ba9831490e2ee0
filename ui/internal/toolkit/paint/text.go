package paint

import (
	"image/color"
	"math"
	"sync"

	"fyne.io/fyne/v2"
)

// Pen is the look of some text. Text is only ever drawn, never read as markup.
type Pen struct {
	Size  float32
	Color color.NRGBA
	Bold  bool
	Align fyne.TextAlign

	fixed bool // its size has been fitted to something, and must not grow
}

// The pens, which are the whole scale of type. Only what is drawn on a board has
// other sizes, which follow its cells.
var (
	Giant   = Pen{Size: 88, Color: Ink, Bold: true} // for the back of a room
	Hero    = Pen{Size: 56, Color: Ink, Bold: true}
	Title   = Pen{Size: 24, Color: Ink, Bold: true}
	Heading = Pen{Size: 20, Color: Ink, Bold: true}
	Body    = Pen{Size: 16, Color: Ink}
	Strong  = Body.Heavy()
	Small   = Pen{Size: 14, Color: Ink}
	Aside   = Small.In(Quiet)
	Caption = Pen{Size: 12, Color: Quiet, Bold: true}
)

// Heavy returns the pen in bold.
func (p Pen) Heavy() Pen { p.Bold = true; return p }

// In returns the pen in another colour.
func (p Pen) In(c color.NRGBA) Pen { p.Color = c; return p }

// Sized returns the pen in a size that is fitted to something drawn, such as a cell.
func (p Pen) Sized(size float32) Pen { p.Size, p.fixed = size, true; return p }

// Centred returns the pen aligned to the middle.
func (p Pen) Centred() Pen { p.Align = fyne.TextAlignCenter; return p }

// Right returns the pen aligned to the right.
func (p Pen) Right() Pen { p.Align = fyne.TextAlignTrailing; return p }

// Broken ends a piece of text that was too long to stay whole. It is invisible,
// and lets a test find such text.
const Broken = "\u200b"

func (s *Sheet) textSize(pen Pen) float32 { return legible(pen.Size*s.zoom, pen.Bold) }

// legible returns a text size that is a whole number, since Fyne spaces any other as the next one up.
// At a few sizes its texture is a pixel short for the tail of a g, and those
// are passed over.
func legible(size float32, bold bool) float32 {
	const tail = 0.22 // of the size, below the baseline
	size = round(size)
	box, baseline := fyne.CurrentApp().Driver().RenderedTextSize("g", size, fyne.TextStyle{Bold: bold}, nil)
	if float32(math.Ceil(float64(baseline)))+tail*size > round(box.Height) {
		size--
	}
	return size
}

func round(x float32) float32 { return float32(math.Round(float64(x))) }

// LoadFonts has Fyne load the fonts that pens use. It may run on any goroutine
// until the first text is drawn or measured.
func LoadFonts() {
	var loading sync.WaitGroup
	for _, bold := range []bool{false, true} {
		loading.Go(func() { fyne.MeasureText("g", Body.Size, fyne.TextStyle{Bold: bold}) })
	}
	loading.Wait()
}

// growth is how much larger small text is set for a player who has asked for that.
const growth = 1.2

func (s *Sheet) grown(pen Pen) Pen {
	if s.Larger && pen.Size < Heading.Size && !pen.fixed {
		pen.Size *= growth
	}
	return pen
}

// Width measures a line of text.
func (s *Sheet) Width(text string, pen Pen) float32 { return s.measure(text, s.grown(pen)) }

// Fits reports whether a line can be set in a width.
func (s *Sheet) Fits(text string, width float32, pen Pen) bool {
	const slack = 0.01 // for a box that was made from this very measure
	return s.Width(text, pen) <= width+slack
}

func (s *Sheet) measure(text string, pen Pen) float32 {
	return fyne.MeasureText(asDrawn(text), s.textSize(pen), fyne.TextStyle{Bold: pen.Bold}).Width / s.zoom
}

// Text adds one line, centred between the box's top and bottom, and returns its
// width. A line that is too long is cut, so give words of unknown length to
// [Sheet.Label] or [Sheet.Paragraph].
func (s *Sheet) Text(b Box, text string, pen Pen) float32 {
	for runes := []rune(text); len(runes) > 0 && !s.Fits(text, b.W, pen); {
		runes = runes[:len(runes)*9/10]
		text = string(runes) + "…" + Broken
	}
	if text == "" || s.measuring {
		return s.Width(text, pen)
	}
	pen, text = s.grown(pen), asDrawn(text)
	t := s.texts.next()
	size := s.textSize(pen)
	if t.Text != text || t.TextSize != size || t.Color != pen.Color || t.TextStyle.Bold != pen.Bold {
		t.Text, t.TextSize, t.Color, t.TextStyle.Bold = text, size, pen.Color, pen.Bold
		s.refresh(t)
	}
	line := Around(b.Middle(), t.MinSize().Width/s.zoom, t.MinSize().Height/s.zoom)
	switch pen.Align {
	case fyne.TextAlignLeading:
		line.X = b.X
	case fyne.TextAlignTrailing:
		line.X = b.Right() - line.W
	case fyne.TextAlignCenter:
	}
	s.add(t, line)
	return line.W
}
