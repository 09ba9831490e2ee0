package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// EntryHeight is the height at which an entry's text is centred.
const EntryHeight = 38

// Entry is Fyne's text box, which takes every key while it has the focus.
// Escape gives the focus up.
type Entry struct {
	widget.Entry
	zoom float32
}

// NewEntry returns a box for one line. Either function may be nil.
func NewEntry(onChanged, onSubmitted func(string)) *Entry {
	e := &Entry{}
	e.ExtendBaseWidget(e)
	e.OnChanged, e.OnSubmitted = onChanged, onSubmitted
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	return e
}

// Fill sets the text and the hint that shows without one, as if nobody had typed.
func (e *Entry) Fill(text, hint string) {
	onChanged := e.OnChanged
	e.OnChanged, e.PlaceHolder = nil, hint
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

// Zoomed implements [paint.Zoomer]: the theme's sizes have changed with it.
func (e *Entry) Zoomed(zoom float32) {
	if zoom != e.zoom {
		e.zoom = zoom
		e.Refresh()
	}
}
