package form

import "flotilla/ui/internal/toolkit/paint"

// Content draws from the top of a box down, and cuts off what it uses. It may be
// called more than once for one picture, to be measured.
type Content func(s *paint.Sheet, box *paint.Box)

// Panel is a card that is as tall as its content.
func Panel(s *paint.Sheet, area *paint.Box, content Content) {
	inside := Frame(s, area.CutTop(PanelHeight(s, area.W, content)))
	content(s, &inside)
}

// PanelHeight returns the room that a [Panel] needs.
func PanelHeight(s *paint.Sheet, width float32, content Content) float32 {
	return s.Measure(width-2*Pad, content) + 2*Gap
}

// Frame is a card that fills a box. It returns its inside.
func Frame(s *paint.Sheet, box paint.Box) paint.Box {
	s.Draw(box, paint.Panel)
	return box.Inset(Pad, Gap)
}

// Caption names what follows.
func Caption(s *paint.Sheet, box *paint.Box, caption string) {
	s.Paragraph(box, caption, paint.Caption)
	box.CutTop(Tight)
}

// Mark cuts a small picture off the left of a row.
func Mark(s *paint.Sheet, row *paint.Box, art paint.Art, side float32) {
	place := row.CutLeft(side)
	row.CutLeft(Tight)
	if art != "" {
		s.Picture(paint.Around(place.Middle(), side, side), art, 1)
	}
}

// Note is a paragraph with a sign before its first line.
func Note(s *paint.Sheet, box *paint.Box, art paint.Art, note string, pen paint.Pen) {
	lines := paint.Box{X: box.X, Y: box.Y, W: box.W, H: s.Line(pen)}
	Mark(s, &lines, art, Sign)
	s.Paragraph(&lines, note, pen)
	box.CutTop(lines.Y - box.Y)
}

// Bullets lists some quiet sentences.
func Bullets(s *paint.Sheet, box *paint.Box, items []string) {
	for _, item := range items {
		box.CutTop(Tiny)
		lines := *box
		s.Text(new(lines.CutLeft(Sign)).CutTop(s.Line(paint.Aside)), "•", paint.Aside)
		s.Paragraph(&lines, item, paint.Aside)
		box.CutTop(lines.Y - box.Y)
	}
}

// Aside cuts some quiet words off the right of a row.
func Aside(s *paint.Sheet, row *paint.Box, said string) {
	row.CutRight(s.Text(*row, said, paint.Aside.Right()) + Gap)
}

// Bubble says something in a small box beside a spot, inside the bounds.
func Bubble(s *paint.Sheet, spot, bounds paint.Box, message string) {
	pen := paint.Small.Centred()
	width := min(s.Width(message, pen), bounds.W-2*Gap)
	box := paint.Around(spot.Middle(), width+2*Gap, s.Height(message, width, pen)+Gap)
	box.Y = spot.Y - box.H - Tight
	if box.Y < bounds.Y {
		box.Y = min(spot.Bottom()+Tight, bounds.Bottom()-box.H)
	}
	box.X = max(min(box.X, bounds.Right()-box.W), bounds.X)
	s.Draw(box, paint.Shape{Fill: paint.Wine, Edge: paint.Red, EdgeWidth: 1, Radius: Tight})
	s.Label(box.Inset(Gap, 0), message, pen)
}

// Progress is a bar across the middle of a box, which fills as long work is done.
func Progress(s *paint.Sheet, box paint.Box, done, all int) {
	const thickness = 6
	bar := paint.Around(box.Middle(), box.W, thickness)
	s.Draw(bar, paint.Shape{Fill: paint.PanelEdge, Radius: paint.Round})
	s.Draw(bar.CutLeft(bar.W*float32(done)/float32(max(all, 1))), paint.Shape{Fill: paint.Brass, Radius: paint.Round})
}
