package ui

import (
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// choiceRow is a button for each value of something.
type choiceRow struct {
	buttons []*control.Button
	refresh []func()
}

// newChoiceRow makes a row that shows get() as chosen, and calls set on a press.
func newChoiceRow[T comparable](w *window, values []T, label func(T) string, get func() T, set func(T)) *choiceRow {
	row := &choiceRow{}
	for _, value := range values {
		button := w.kit.Button(control.Choice, "", func() { set(value) })
		row.buttons = append(row.buttons, button)
		row.refresh = append(row.refresh, func() { button.Label, button.Chosen = label(value), get() == value })
	}
	return row
}

func (r *choiceRow) draw(s *paint.Sheet, box paint.Box) {
	for i, column := range box.Columns(len(r.buttons), min(box.H/6, 10)) {
		r.refresh[i]()
		r.buttons[i].Small = box.H < 40
		s.Put(r.buttons[i], column)
	}
}

func yesNo(yes bool) string {
	if yes {
		return text.T("choice.yes")
	}
	return text.T("choice.no")
}
