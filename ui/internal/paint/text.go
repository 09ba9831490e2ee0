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

// Width measures a line of text.
func (s *Sheet) Width(text string, pen Pen) float32 {
	return fyne.MeasureText(text, s.textSize(pen), fyne.TextStyle{Bold: pen.Bold}).Width / s.zoom
}

// Text adds one line, centred between the box's top and bottom, and returns its
// width. A line that is too long is set a little smaller, and only then cut.
func (s *Sheet) Text(b Box, text string, pen Pen) float32 {
	if text == "" {
		return 0
	}
	for smallest := pen.Size * 0.8; s.Width(text, pen) > b.W && pen.Size > smallest; {
		pen.Size--
	}
	for runes := []rune(text); s.Width(text, pen) > b.W && len(runes) > 0; {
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
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line, used := "", float32(0)
		for _, word := range s.words(paragraph, width, pen) {
			// Words are measured singly, as those measures are cached and shared.
			needs := s.Width(word+" ", pen)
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
		if needs := s.Width(word+" ", pen); needs > width && width > 0 {
			pieces = int(needs/(width*0.9)) + 1
		}
		for piece := range slices.Chunk(letters, len(letters)/pieces+1) {
			words = append(words, string(piece))
		}
	}
	return words
}

// Paragraph adds wrapped text at the top of a box, and cuts off what it used.
func (s *Sheet) Paragraph(b *Box, text string, pen Pen) {
	for _, line := range s.Wrap(text, b.W, pen) {
		s.Text(b.CutTop(pen.LineHeight()), line, pen)
	}
}
