package form

import (
	"slices"

	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/paint"
)

// ChoiceRow is a button for each value of something.
type ChoiceRow struct {
	Buttons    []*control.Button
	Off, Small bool
	About      string // what is chosen here, for the buttons' names
	refresh    func()
}

// NewChoiceRow makes a row that shows get() as chosen, and calls set on a press.
func NewChoiceRow[T comparable](kit *control.Kit, values []T, label func(T) string, get func() T, set func(T)) *ChoiceRow {
	row := &ChoiceRow{}
	for _, value := range values {
		row.Buttons = append(row.Buttons, kit.Button(control.Choice, func() { set(value) }))
	}
	row.refresh = func() {
		for i, button := range row.Buttons {
			button.Label, button.Chosen = label(values[i]), get() == values[i]
			button.Off, button.Small, button.About = row.Off, row.Small, row.About
		}
	}
	return row
}

// Draw sets the buttons side by side.
func (r *ChoiceRow) Draw(s *paint.Sheet, box paint.Box) {
	r.refresh()
	Buttons(s, box, r.Buttons...)
}

// DrawInTwoRows sets the first button above the others.
func (r *ChoiceRow) DrawInTwoRows(s *paint.Sheet, box paint.Box) {
	r.refresh()
	s.Put(r.Buttons[0], box.CutTop((box.H-Tiny)/2))
	box.CutTop(Tiny)
	Buttons(s, box, r.Buttons[1:]...)
}

// Width returns the least width in which no label wraps.
func (r *ChoiceRow) Width(s *paint.Sheet) float32 {
	r.refresh()
	return ButtonsWidth(s, r.Buttons...)
}

// YesNo labels a choice between true and false.
func YesNo(yes bool) string { return text.Either(yes, "choice.yes", "choice.no") }

// After returns the value some steps on from the current one, round and round.
func After[T comparable](values []T, current T, steps int) T {
	return values[(slices.Index(values, current)+steps+len(values))%len(values)]
}
