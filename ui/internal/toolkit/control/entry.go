package control

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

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
	Hint            text.Message      // what shows while there is no text; at first the name
	OnEnter, OnEdit func(text string) // either may be nil

	kit      *Kit
	name     text.Message
	limit    int
	textSize float32
}

// Entry returns a box for one line of at most that many characters. Fyne's box lays
// all its text out at each key, so one with no limit could stall the window.
func (k *Kit) Entry(name text.Message, limit int) *Entry {
	e := &Entry{Hint: name, kit: k, name: name, limit: limit}
	e.ExtendBaseWidget(e)
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.OnChanged = func(text string) {
		k.Act(func() {
			if e.OnEdit != nil {
				e.OnEdit(text)
			}
		})
	}
	return e
}

// Name implements [Control].
func (e *Entry) Name() string { return e.name() }

// room returns how many characters may be put in at the cursor.
func (e *Entry) room() int {
	return max(e.limit-utf8.RuneCountInString(e.Text)+utf8.RuneCountInString(e.SelectedText()), 0)
}

// clipping is the start of what a clipboard holds.
type clipping struct {
	fyne.Clipboard
	length int
}

func (c clipping) Content() string {
	start := fmt.Sprintf("%.*s", c.length, c.Clipboard.Content())
	return strings.Join(strings.FieldsFunc(start, unicode.IsControl), " ")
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
	if char.Typed != 0 && e.room() > 0 {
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
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok {
		shortcut = &fyne.ShortcutPaste{Clipboard: clipping{paste.Clipboard, e.room()}}
	}
	e.Entry.TypedShortcut(shortcut)
	e.kit.Door.TypedShortcut(shortcut)
}

// FocusGained implements [fyne.Focusable]. It redraws the window, since a list
// scrolls to whatever has the focus.
func (e *Entry) FocusGained() { e.kit.Act(e.Entry.FocusGained) }

// Placed implements [paint.Stock].
func (e *Entry) Placed() {
	if size, hint := theme.TextSize(), e.Hint.String(); size != e.textSize || hint != e.PlaceHolder {
		e.textSize, e.PlaceHolder = size, hint
		e.Refresh()
	}
}
