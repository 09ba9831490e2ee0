// Package input is the one door by which Fyne's events come in. It settles
// layouts, modifiers, held keys, slips, double clicks, wheel bursts and the
// window's focus, so that a screen only ever hears what the player meant. It
// knows nothing of the game.
package input

import (
	"cmp"
	"time"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"golang.org/x/text/width"

	"flotilla/ui/internal/toolkit/system"
)

// Desk is what only the real driver knows, and a test makes up.
type Desk struct {
	OS        system.OS
	Now       func() time.Time
	Modifiers func() fyne.KeyModifier // held as the last key went down
	Position  func(scanCode int) Position
}

// Position is what a key means by its place on the keyboard.
type Position struct {
	// Letter is the Latin letter that is printed there, if the layout is not a
	// Latin one.
	Letter fyne.KeyName
	// Keypad is what a key of the keypad does while Num Lock is off.
	Keypad fyne.KeyName
}

// Receiver takes what comes through a door.
type Receiver interface {
	Key(Key)
	Char(Char)
	// Act runs a step, and then redraws the window.
	Act(func())
}

// Door takes the events of one window. Fyne gives keys and clicks to the widgets
// that can have the focus, so each of those hands them on to here.
type Door struct {
	Desk
	canvas fyne.Canvas
	to     Receiver

	chord   Key     // the last key to go down with a modifier
	repeats bool    // the chord has been delivered, and is being held
	stroke  *stroke // a key whose character has yet to come
	guessed rune    // what the last key meant, if its character did not come

	lastTyped time.Time // zero once the line has been ended
	muted     bool

	pointer
	windowFocus
	clicked click
}

// stroke is a key that may be followed by a character.
type stroke struct {
	name fyne.KeyName
	Position
}

// NewDoor takes a canvas's keys.
func NewDoor(desk Desk, canvas fyne.Canvas, to Receiver) *Door {
	d := &Door{Desk: desk, canvas: canvas, to: to}
	canvas.SetOnTypedKey(d.TypedKey)
	canvas.SetOnTypedRune(d.TypedRune)
	if physical, ok := canvas.(desktop.Canvas); ok {
		physical.SetOnKeyDown(d.KeyDown)
		physical.SetOnKeyUp(d.KeyUp)
	}
	canvas.AddShortcut(&fyne.ShortcutUndo{}, d.TypedShortcut) // Fyne's name for Ctrl+Z
	return d
}

// KeyDown takes the keys that must not repeat: one that is held fires one shot,
// and crosses one screen.
func (d *Door) KeyDown(e *fyne.KeyEvent) {
	d.endStroke()
	held := d.Modifiers()
	key := Key{e.Name, modifierOf(held, d.OS)}
	switch {
	case key.With&^Shift != 0:
		d.expectChord(key, held, d.Position(e.Physical.ScanCode))
	case key.With == Shift:
	case key.Name == fyne.KeyEnter:
		d.deliver(Enter)
	case key == Enter, key == Escape, key == Space, len(key.Name) > 1 && key.Name[0] == 'F':
		d.deliver(key)
	}
}

// expectChord has Fyne report the chord as a shortcut, which it does next. Acting
// here instead would run a command twice where the menu bar of macOS has it too.
func (d *Door) expectChord(key Key, held fyne.KeyModifier, position Position) {
	reported := key.Name
	if position.Letter != fyne.KeyUnknown {
		key.Name = position.Letter
	}
	if reported == fyne.KeyUnknown {
		reported = position.Letter
	}
	d.chord, d.repeats = key, false
	d.canvas.AddShortcut(&desktop.CustomShortcut{KeyName: reported, Modifier: held}, d.TypedShortcut)
}

// TypedShortcut takes a key with Ctrl, Cmd or Alt. Of those only moving and
// undoing repeat.
func (d *Door) TypedShortcut(fyne.Shortcut) {
	first := !d.repeats
	d.repeats = true
	if d.chord.With != 0 && (first || d.chord.moves() || d.chord == Ctrl(fyne.KeyZ)) {
		d.deliver(d.chord)
	}
}

// KeyUp ends a key that has typed nothing.
func (d *Door) KeyUp(e *fyne.KeyEvent) {
	if d.stroke != nil && d.stroke.name == e.Name {
		d.endStroke()
	}
	if e.Name == d.chord.Name {
		d.chord = Key{}
	}
}

// TypedKey takes the keys that repeat.
func (d *Door) TypedKey(e *fyne.KeyEvent) {
	d.endStroke()
	if key := (Key{Name: e.Name}); key.moves() {
		d.deliver(key)
		return
	}
	d.stroke = &stroke{e.Name, d.Position(e.Physical.ScanCode)}
}

// TypedRune takes the character of the key before it.
func (d *Door) TypedRune(r rune) {
	char := Char{Typed: r, Meant: unicode.ToUpper(cmp.Or(width.LookupRune(r).Folded(), r))}
	switch s := d.stroke; {
	case s == nil && char.Meant == d.guessed: // an input method has been slow to pass it on
		char.Meant = 0
	case s != nil && s.meaning() != 0 && (r > unicode.MaxASCII || unicode.IsDigit(s.meaning())):
		char.Meant = s.meaning()
	}
	d.stroke, d.guessed = nil, 0
	d.deliverChar(char)
}

// meaning returns the Latin letter or the digit that is printed on the key, or 0.
func (s *stroke) meaning() rune {
	if name := cmp.Or(s.Letter, s.name); len(name) == 1 && unicode.In(rune(name[0]), unicode.Letter, unicode.Digit) {
		return rune(name[0])
	}
	return 0
}

// endStroke deals with a key that has typed no character. On the keypad that means
// that Num Lock is off. Elsewhere it is a dead key, or an input method has kept it.
func (d *Door) endStroke() {
	s := d.stroke
	d.stroke = nil
	switch {
	case s == nil:
	case s.Keypad != fyne.KeyUnknown:
		d.deliver(Key{Name: s.Keypad})
	case s.meaning() != 0:
		d.guessed = s.meaning()
		d.deliverChar(Char{Meant: d.guessed})
	}
}

// typingPause is longer than any between the letters of one line.
const typingPause = 2 * time.Second

// DropLine drops the rest of a line that is being typed, up to its Enter or a
// pause. It is for a text box that has been taken away under the player's hands.
func (d *Door) DropLine() { d.muted = true }

func (d *Door) dropping() bool {
	d.muted = d.muted && d.Now().Sub(d.lastTyped) < typingPause
	return d.muted
}

func (d *Door) deliverChar(char Char) {
	dropped := d.dropping()
	d.lastTyped = d.Now()
	if !dropped {
		d.to.Char(char)
	}
}

func (d *Door) deliver(key Key) {
	dropped := d.dropping() && key.With == 0
	if key == Enter || key == Escape || key.With != 0 {
		d.lastTyped = time.Time{}
	}
	if !dropped {
		d.to.Key(key)
	}
}
