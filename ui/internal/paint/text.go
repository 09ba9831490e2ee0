package paint

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
)

// Pen is the look of some text. Text is only ever drawn, never read as markup.
type Pen struct {
	Size  float32
	Color color.NRGBA
	Bold  bool
	Align fyne.TextAlign
}

// The pens that the screens share.
var (
	Title   = Pen{Size: 24, Color: Ink, Bold: true}
	Strong  = Pen{Size: 17, Color: Ink, Bold: true}
	Body    = Pen{Size: 16, Color: Ink}
	Aside   = Pen{Size: 14, Color: Quiet}
	Caption = Pen{Size: 12, Color: Quiet, Bold: true}
)

// In returns the pen in another colour.
func (p Pen) In(c color.NRGBA) Pen { p.Color = c; return p }

// Sized returns the pen in another size.
func (p Pen) Sized(size float32) Pen { p.Size = size; return p }

// Centred returns the pen aligned to the middle.
func (p Pen) Centred() Pen { p.Align = fyne.TextAlignCenter; return p }

// Right returns the pen aligned to the right.
func (p Pen) Right() Pen { p.Align = fyne.TextAlignTrailing; return p }

// Ellipsis ends text that had to be cut.
const Ellipsis = "…\u200b"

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
	for _, bold := range []bool{false, true} {
		fyne.MeasureText("g", Body.Size, fyne.TextStyle{Bold: bold})
	}
}

// Text is set up to this much smaller where it would not fit, and small text
// this much larger for a player who has asked for that.
const shrinkage, growth = 0.8, 1.2

func (s *Sheet) grown(pen Pen) Pen {
	if s.Larger && pen.Size < 20 {
		pen.Size *= growth
	}
	return pen
}

// Width measures a line of text.
func (s *Sheet) Width(text string, pen Pen) float32 { return s.measure(text, s.grown(pen)) }

// Fits reports whether a line can be set in a width without being cut.
func (s *Sheet) Fits(text string, width float32, pen Pen) bool {
	return s.measure(text, pen.Sized(pen.Size*shrinkage)) <= width
}

func (s *Sheet) measure(text string, pen Pen) float32 {
	return fyne.MeasureText(text, s.textSize(pen), fyne.TextStyle{Bold: pen.Bold}).Width / s.zoom
}

// Text adds one line, centred between the box's top and bottom, and returns its
// width. A line that is too long is set a little smaller, and only then cut.
func (s *Sheet) Text(b Box, text string, pen Pen) float32 {
	return s.line(b, text, s.grown(pen), pen.Size*shrinkage)
}

func (s *Sheet) line(b Box, text string, pen Pen, smallest float32) float32 {
	if text == "" {
		return 0
	}
	// The slack is for a box that was made from this very measure.
	tooWide := func() bool { return s.measure(text, pen) > b.W+0.01 }
	for tooWide() && pen.Size > smallest {
		pen.Size--
	}
	for runes := []rune(text); tooWide() && len(runes) > 0; {
		runes = runes[:len(runes)*9/10]
		text = string(runes) + Ellipsis
	}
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

// LineHeight is the distance between the lines of a paragraph.
func (p Pen) LineHeight() float32 { return p.Size * 1.45 }

// Wrap breaks text into lines of at most that width.
func (s *Sheet) Wrap(text string, width float32, pen Pen) []string {
	return s.wrap(text, width, s.grown(pen))
}

// Height returns the room that a paragraph needs.
func (s *Sheet) Height(text string, width float32, pen Pen) float32 {
	return float32(len(s.Wrap(text, width, pen))) * pen.LineHeight()
}

func (s *Sheet) wrap(text string, width float32, pen Pen) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line, used := "", float32(0)
		for _, word := range s.words(paragraph, width, pen) {
			// Words are measured singly, as those measures are cached and shared.
			needs := s.measure(word+" ", pen)
			if line != "" && used+needs > width {
				lines, line, used = append(lines, strings.TrimSuffix(line, " ")), "", 0
			}
			line, used = line+word+" ", used+needs
		}
		lines = append(lines, strings.TrimSuffix(line, " "))
	}
	return lines
}

// words splits at spaces, and within a word that is wider than a line: some
// languages have no spaces.
func (s *Sheet) words(paragraph string, width float32, pen Pen) (words []string) {
	for word := range strings.SplitSeq(paragraph, " ") {
		letters := []rune(word)
		pieces := 1
		if needs := s.measure(word+" ", pen); needs > width && width > 0 {
			pieces = int(needs/(width*0.9)) + 1
		}
		for piece := range slices.Chunk(letters, len(letters)/pieces+1) {
			words = append(words, string(piece))
		}
	}
	return words
}

// Paragraph adds wrapped text at the top of a box, and cuts off what it used.
// Text that would run out of the box is set a little smaller.
func (s *Sheet) Paragraph(b *Box, text string, pen Pen) {
	const slack = 3 // a last line's box is taller than its letters
	set, smallest := s.grown(pen), pen.Size*shrinkage
	pitch := func() float32 { return min(pen.LineHeight(), set.LineHeight()) }
	lines := s.wrap(text, b.W, set)
	for float32(len(lines))*pitch() > b.H+slack && set.Size > smallest {
		set.Size--
		lines = s.wrap(text, b.W, set)
	}
	for _, line := range lines {
		s.line(b.CutTop(pitch()), line, set, smallest)
	}
}
