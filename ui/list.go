package ui

import (
	"fyne.io/fyne/v2"

	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
)

// mostRows is what the tallest list shows at once.
const mostRows = 12

// rowList is a list of any length with one row chosen. A click or a key chooses,
// and a double click opens.
type rowList struct {
	count, chosen int
	first, shown  int // the top row, and how many fit

	rows  [mostRows]*control.Button
	wheel *control.Surface
}

func newRowList(w *window, open func()) *rowList {
	l := &rowList{}
	for i := range l.rows {
		l.rows[i] = w.kit.Button(control.Choice, "", func() { l.chosen = l.first + i; w.redraw() })
		l.rows[i].OnDouble = func() { open(); w.redraw() }
	}
	l.wheel = newWheel(w, l.move)
	return l
}

// newWheel makes an area in which each turn of the wheel is a step: 1 for down.
func newWheel(w *window, step func(by int)) *control.Surface {
	return control.NewSurface(control.Gestures{Wheel: func(_ fyne.Position, up float32) {
		step(wheelStep(up))
		w.redraw()
	}})
}

func wheelStep(up float32) int {
	if up > 0 {
		return -1
	}
	return 1
}

func (l *rowList) resize(count int) {
	l.count = count
	l.move(0)
}

func (l *rowList) move(rows int) { l.chosen = max(min(l.chosen+rows, l.count-1), 0) }

func (l *rowList) key(name fyne.KeyName) {
	l.move(map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -l.shown, fyne.KeyPageDown: l.shown, fyne.KeyHome: -l.count, fyne.KeyEnd: l.count,
	}[name])
}

func (l *rowList) draw(s *paint.Sheet, box paint.Box, face func(s *paint.Sheet, row paint.Box, i int)) {
	const leastPitch = 50
	s.Put(l.wheel, box)
	l.shown = min(int(box.H/leastPitch), mostRows)
	l.first = max(min(l.first, l.chosen, l.count-l.shown), l.chosen-l.shown+1, 0)
	drawScrollBar(s, box, l.first, l.shown, l.count)
	pitch := box.H / float32(l.shown)
	for i := l.first; i < min(l.first+l.shown, l.count); i++ {
		row, place := l.rows[i-l.first], box.CutTop(pitch)
		place.CutBottom(6)
		row.Chosen, row.Face = i == l.chosen, func(s *paint.Sheet, box paint.Box) {
			if i < l.count { // Fyne may draw a row once more as it leaves
				face(s, box.Inset(16, 0), i)
			}
		}
		s.Put(row, place)
	}
}

// drawScrollBar shows which rows of a list are in its box, unless all are.
func drawScrollBar(s *paint.Sheet, list paint.Box, first, shown, all int) {
	if all > shown {
		thumb := max(list.H*float32(shown)/float32(all), 16)
		top := list.Y + (list.H-thumb)*float32(first)/float32(all-shown)
		s.Draw(paint.Box{X: list.Right() + 6, Y: top, W: 3, H: thumb}, paint.Shape{Fill: paint.Faint, Radius: paint.Round})
	}
}
