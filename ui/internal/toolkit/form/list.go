package form

import (
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
)

// List is rows of which one is chosen. A click or a key chooses, and a double
// click opens.
type List struct {
	scroll        *Scroll
	rows          control.Pool
	open          func()
	count, chosen int
	pitch         float32 // as last drawn
}

// NewList returns an empty list.
func NewList(kit *control.Kit, open func()) *List {
	l := &List{scroll: NewScroll(kit), open: open, pitch: TallRow}
	l.rows = kit.Pool(control.Choice, l.Choose)
	l.scroll.stop.OnKey = nil // the keys move the choice
	return l
}

// Chosen returns the chosen row, which is 0 in an empty list.
func (l *List) Chosen() int { return l.chosen }

// Choose chooses the nearest row that there is, and brings it into sight.
func (l *List) Choose(row int) {
	l.chosen = max(min(row, l.count-1), 0)
	l.scroll.Reveal(float32(l.chosen)*l.pitch, float32(l.chosen+1)*l.pitch)
}

// Resize gives the list a number of rows.
func (l *List) Resize(count int) {
	l.count = count
	if l.chosen >= count {
		l.Choose(count - 1)
	}
}

// Key moves the choice by one of [Keys].
func (l *List) Key(key input.Key) {
	down, _ := key.Step()
	switch key {
	case input.PageUp, input.PageDown:
		down *= max(int(l.scroll.height/l.pitch), 1)
	case input.Home:
		down = -l.count
	case input.End:
		down = l.count
	}
	l.Choose(l.chosen + down)
}

// Draw shows the rows, each of a height, with a function for a row's face.
func (l *List) Draw(s *paint.Sheet, box paint.Box, height float32, face func(s *paint.Sheet, row paint.Box, i int)) {
	l.pitch = height + Tiny
	l.scroll.Rows(s, box, l.count, l.pitch, Tiny, func(s *paint.Sheet, row paint.Box, i int) {
		button := l.rows.At(i)
		button.Chosen, button.NoStop, button.OnDouble = i == l.chosen, true, l.open
		button.Face = func(s *paint.Sheet, box paint.Box) { face(s, box.Inset(Pad, 0), i) }
		s.Put(button, row)
	})
}
