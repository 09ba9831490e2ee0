package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
)

// EntryHeight is the height at which an entry's text is centred.
const EntryHeight = 38

// Entry is Fyne's text box, with its keys led through the window's door. It takes
// every key, and keeps the focus until Escape, Tab or a click elsewhere.
type Entry struct {
	widget.Entry
	OnEnter func(text string) // may be nil

	kit      *Kit
	hint     text.Message // what shows while there is no text
	textSize float32
}

// Entry returns a box for one line. The function may be nil.
func (k *Kit) Entry(hint text.Message, onChanged func(text string)) *Entry {
	e := &Entry{kit: k, hint: hint}
	e.ExtendBaseWidget(e)
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	if onChanged != nil {
		e.OnChanged = func(text string) { k.Act(func() { onChanged(text) }) }
	}
	return e
}

// Fill sets the text, as if nobody had typed.
func (e *Entry) Fill(text string) {
	onChanged := e.OnChanged
	e.OnChanged = nil
	e.SetText(text)
	e.CursorColumn = len([]rune(text))
	e.OnChanged = onChanged
}

// TakeKey implements [KeyTaker].
func (e *Entry) TakeKey(key input.Key) bool {
	switch {
	case key == input.Escape:
		e.kit.Canvas.Unfocus()
	case key == input.Enter:
		if e.OnEnter != nil {
			e.OnEnter(e.Text)
		}
	case key.With == 0:
		e.Entry.TypedKey(&fyne.KeyEvent{Name: key.Name})
	}
	return true
}

// TakeChar adds a character to the text.
func (e *Entry) TakeChar(char input.Char) {
	if char.Typed != 0 {
		e.Entry.TypedRune(char.Typed)
	}
}

// KeyDown implements [desktop.Keyable]. Fyne's box follows the Shift key by it.
func (e *Entry) KeyDown(key *fyne.KeyEvent) {
	e.Entry.KeyDown(key)
	e.kit.Door.KeyDown(key)
}

// KeyUp implements [desktop.Keyable].
func (e *Entry) KeyUp(key *fyne.KeyEvent) {
	e.Entry.KeyUp(key)
	e.kit.Door.KeyUp(key)
}

// TypedKey implements [fyne.Focusable].
func (e *Entry) TypedKey(key *fyne.KeyEvent) { e.kit.Door.TypedKey(key) }

// TypedRune implements [fyne.Focusable].
func (e *Entry) TypedRune(r rune) { e.kit.Door.TypedRune(r) }

// TypedShortcut implements [fyne.Shortcutable].
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	e.Entry.TypedShortcut(shortcut)
	e.kit.Door.TypedShortcut(shortcut)
}

// FocusGained implements [fyne.Focusable]. It redraws the window, since a list
// scrolls to whatever has the focus.
func (e *Entry) FocusGained() { e.kit.Act(e.Entry.FocusGained) }

// Placed implements [paint.Stock].
func (e *Entry) Placed() {
	if size, hint := theme.TextSize(), e.hint.String(); size != e.textSize || hint != e.PlaceHolder {
		e.textSize, e.PlaceHolder = size, hint
		e.Refresh()
	}
}
