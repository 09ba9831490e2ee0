package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// EntryHeight is the height at which an entry's text is centred.
const EntryHeight = 38

// Entry is Fyne's text box, which takes every key while it has the focus.
// Escape gives the focus up.
type Entry struct {
	widget.Entry
	hint     func() string // what shows while there is no text
	textSize float32
}

// NewEntry returns a box for one line. The last two functions may be nil.
func NewEntry(hint func() string, onChanged, onSubmitted func(string)) *Entry {
	e := &Entry{hint: hint}
	e.ExtendBaseWidget(e)
	e.OnChanged, e.OnSubmitted = onChanged, onSubmitted
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	return e
}

// Fill sets the text, as if nobody had typed.
func (e *Entry) Fill(text string) {
	onChanged := e.OnChanged
	e.OnChanged = nil
	e.SetText(text)
	e.OnChanged = onChanged
}

// TypedKey implements [fyne.Focusable].
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		e.Blur()
	} else {
		e.Entry.TypedKey(key)
	}
}

// Blur gives the focus up.
func (e *Entry) Blur() {
	if canvas := fyne.CurrentApp().Driver().CanvasForObject(e); canvas != nil {
		canvas.Unfocus()
	}
}

// Placed implements [paint.Stock].
func (e *Entry) Placed() {
	if size, hint := theme.TextSize(), e.hint(); size != e.textSize || hint != e.PlaceHolder {
		e.textSize, e.PlaceHolder = size, hint
		e.Refresh()
	}
}
