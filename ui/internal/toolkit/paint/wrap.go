package paint

import (
	"slices"
	"strings"
)

// Line returns the distance between the lines of a paragraph.
func (s *Sheet) Line(pen Pen) float32 {
	const leading = 1.4
	return round(s.grown(pen).Size * leading)
}

// Height returns the room that a paragraph needs.
func (s *Sheet) Height(text string, width float32, pen Pen) float32 {
	return float32(len(s.Wrap(text, width, pen))) * s.Line(pen)
}

// Paragraph adds wrapped text at the top of a box, and cuts off what it used.
func (s *Sheet) Paragraph(b *Box, text string, pen Pen) {
	for _, line := range s.Wrap(text, b.W, pen) {
		s.Text(b.CutTop(s.Line(pen)), line, pen)
	}
}

// Label adds wrapped text, centred between the box's top and bottom.
func (s *Sheet) Label(b Box, text string, pen Pen) {
	b = Around(b.Middle(), b.W, s.Height(text, b.W, pen))
	s.Paragraph(&b, text, pen)
}

// Wrap breaks text into lines of at most that width. No text is no line.
func (s *Sheet) Wrap(text string, width float32, pen Pen) (lines []string) {
	if text == "" {
		return nil
	}
	for paragraph := range strings.SplitSeq(text, "\n") {
		if s.Fits(paragraph, width, pen) {
			lines = append(lines, paragraph)
			continue
		}
		line, used := "", float32(0)
		for _, word := range s.words(paragraph, width, pen) {
			// Words are measured singly, as those measures are cached and shared.
			if line != "" && used+s.Width(word, pen) > width {
				lines, line, used = append(lines, strings.TrimSuffix(line, " ")), "", 0
			}
			line, used = line+word+" ", used+s.Width(word+" ", pen)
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
		if !s.Fits(word, width, pen) && width > 0 {
			pieces = int(s.Width(word, pen)/(width*0.8)) + 1
		}
		for piece := range slices.Chunk(letters, len(letters)/pieces+1) {
			words = append(words, string(piece))
			if pieces > 1 {
				words[len(words)-1] += Broken
			}
		}
	}
	return words
}

// Measure returns how much a function cuts off the top of a box of some width. It
// draws nothing, so that a box can be made to fit before it is filled.
func (s *Sheet) Measure(width float32, draw func(*Sheet, *Box)) float32 {
	box := Box{W: width}
	draw(&Sheet{Bounds: s.Bounds, Larger: s.Larger, zoom: s.zoom, measuring: true}, &box)
	return box.Y
}
