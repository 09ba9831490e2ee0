package form

import (
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/paint"
)

// Buttons fills a row with buttons. They are equally wide if their labels allow
// that, and otherwise share the row by what they need.
func Buttons(s *paint.Sheet, row paint.Box, buttons ...*control.Button) {
	room := row.W - Tight*float32(len(buttons)-1)
	var needed, widest float32
	for _, b := range buttons {
		needed, widest = needed+b.WidthOn(s), max(widest, b.WidthOn(s))
	}
	for _, b := range buttons {
		width := room / float32(len(buttons))
		if widest > width {
			width = room * b.WidthOn(s) / needed
		}
		s.Put(b, row.CutLeft(width))
		row.CutLeft(Tight)
	}
}

// ButtonsWidth returns the least width in which [Buttons] wraps no label.
func ButtonsWidth(s *paint.Sheet, buttons ...*control.Button) float32 {
	return LinksWidth(s, buttons...) + Tight*float32(len(buttons)-1)
}

// Links sets buttons side by side from the left, each as wide as it needs.
func Links(s *paint.Sheet, row paint.Box, links ...*control.Button) {
	for _, link := range links {
		s.Put(link, row.CutLeft(link.WidthOn(s)))
	}
}

// LinksWidth returns the room that [Links] needs.
func LinksWidth(s *paint.Sheet, links ...*control.Button) (width float32) {
	for _, link := range links {
		width += link.WidthOn(s)
	}
	return width
}

// Left cuts a button off the left of a row.
func Left(s *paint.Sheet, row *paint.Box, b *control.Button) {
	s.Put(b, row.CutLeft(ownWidth(s, b)))
	row.CutLeft(Tight)
}

// ownWidth is that of a button that shares its row with no others.
func ownWidth(s *paint.Sheet, b *control.Button) float32 {
	switch b.Style {
	case control.Link:
		return b.WidthOn(s)
	case control.Main:
		return max(b.WidthOn(s)+Pad, ButtonWidth)
	default:
		return b.WidthOn(s) + Pad
	}
}

// Right cuts room for a button off the right of a row. Putting it there is left
// to the caller, since that decides when Tab reaches it.
func Right(s *paint.Sheet, row *paint.Box, b *control.Button) paint.Box {
	place := row.CutRight(ownWidth(s, b))
	row.CutRight(Tight)
	return place
}

// WithButtons draws some content, and beside it a button over a link. Either may be nil.
func WithButtons(s *paint.Sheet, box *paint.Box, button, link *control.Button, content Content) {
	var width float32
	if link != nil {
		link.Small = true
		width = link.WidthOn(s)
	}
	if button != nil {
		width = max(width, button.WidthOn(s)+Pad)
	}
	said := *box
	buttons := said.CutRight(width)
	said.CutRight(Tight)
	content(s, &said)
	if button != nil {
		s.Put(button, buttons.CutTop(LowRow))
	}
	if link != nil {
		s.Put(link, buttons.CutTop(s.Line(paint.Body)))
	}
	box.CutTop(max(said.Y, buttons.Y) - box.Y)
}

// Bottom cuts a row off the bottom of a box, and a gap above it.
func Bottom(box *paint.Box, height float32) paint.Box {
	row := box.CutBottom(height)
	box.CutBottom(Gap)
	return row
}

// Low narrows a row to the height of a text box, about its middle.
func Low(row paint.Box) paint.Box { return paint.Around(row.Middle(), row.W, control.EntryHeight) }
