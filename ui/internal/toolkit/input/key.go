package input

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/system"
)

// Modifier is the keys that are held with another.
type Modifier uint8

// The modifiers.
const (
	Shift   Modifier = 1 << iota
	Command          // Ctrl, or Cmd on macOS
	Control          // the Ctrl of macOS
	other            // Alt, or the Windows key, which no command takes
)

// Key is a key with its modifiers. A letter is named as the player's layout
// names it.
type Key struct {
	Name fyne.KeyName
	With Modifier
}

// The keys that many screens take.
var (
	Enter     = Key{Name: fyne.KeyReturn}
	Escape    = Key{Name: fyne.KeyEscape}
	Space     = Key{Name: fyne.KeySpace}
	Tab       = Key{Name: fyne.KeyTab}
	Backspace = Key{Name: fyne.KeyBackspace}
	Delete    = Key{Name: fyne.KeyDelete}
	Up        = Key{Name: fyne.KeyUp}
	Down      = Key{Name: fyne.KeyDown}
	Left      = Key{Name: fyne.KeyLeft}
	Right     = Key{Name: fyne.KeyRight}
	PageUp    = Key{Name: fyne.KeyPageUp}
	PageDown  = Key{Name: fyne.KeyPageDown}
	Home      = Key{Name: fyne.KeyHome}
	End       = Key{Name: fyne.KeyEnd}

	Arrows = []Key{Up, Down, Left, Right}
)

// Ctrl returns a key with Ctrl, or with Cmd on macOS.
func Ctrl(name fyne.KeyName) Key { return Key{name, Command} }

// Step returns how far down and to the right an arrow key leads. The page keys
// count as up and down.
func (k Key) Step() (down, right int) {
	switch k.Name {
	case fyne.KeyUp, fyne.KeyPageUp:
		return -1, 0
	case fyne.KeyDown, fyne.KeyPageDown:
		return 1, 0
	case fyne.KeyLeft:
		return 0, -1
	case fyne.KeyRight:
		return 0, 1
	default:
		return 0, 0
	}
}

// moves reports whether the key moves or deletes, and so repeats while it is held.
func (k Key) moves() bool {
	return slices.Contains([]Key{Up, Down, Left, Right, PageUp, PageDown, Home, End, Backspace, Delete}, Key{Name: k.Name})
}

var keyNames = map[fyne.KeyName]string{
	fyne.KeyReturn: "key.enter", fyne.KeyEscape: "key.escape", fyne.KeySpace: "key.space",
	fyne.KeyDelete: "key.delete", fyne.KeyBackspace: "key.backspace",
	fyne.KeyUp: "key.up", fyne.KeyDown: "key.down", fyne.KeyLeft: "key.left", fyne.KeyRight: "key.right",
	fyne.KeyPageUp: "key.page-up", fyne.KeyPageDown: "key.page-down", fyne.KeyHome: "key.home", fyne.KeyEnd: "key.end",
}

// Spell writes the key as a system's keyboard has it, in the player's language.
func (k Key) Spell(on system.OS) string {
	var parts []string
	if k.With&Control != 0 || k.With&Command != 0 && on != system.MacOS {
		parts = append(parts, "Ctrl")
	}
	if k.With&Command != 0 && on == system.MacOS {
		parts = append(parts, "Cmd")
	}
	if k.With&Shift != 0 {
		parts = append(parts, text.T("key.shift"))
	}
	name := string(k.Name)
	if id, worded := keyNames[k.Name]; worded {
		name = text.T(id)
	}
	return strings.Join(append(parts, name), "+")
}

// meanings says which modifier each of Fyne's is on a system.
func meanings(on system.OS) map[fyne.KeyModifier]Modifier {
	all := map[fyne.KeyModifier]Modifier{
		fyne.KeyModifierShift: Shift, fyne.KeyModifierAlt: other, fyne.KeyModifierControl: Command, fyne.KeyModifierSuper: other,
	}
	if on == system.MacOS {
		all[fyne.KeyModifierControl], all[fyne.KeyModifierSuper] = Control, Command
	}
	return all
}

func modifierOf(held fyne.KeyModifier, on system.OS) (with Modifier) {
	for physical, meaning := range meanings(on) {
		if held&physical != 0 {
			with |= meaning
		}
	}
	return with
}

// Physical returns the keys that make the modifier on a system.
func (m Modifier) Physical(on system.OS) (held fyne.KeyModifier) {
	for physical, meaning := range meanings(on) {
		if m&meaning != 0 {
			held |= physical
		}
	}
	return held
}

// Char is a character that the player has typed.
type Char struct {
	Typed rune // what the layout gives, for a text box; 0 if it gives nothing
	// Meant is what the key means to the game: its Latin letter as a capital, or
	// its digit, on any layout and whatever the Shift and lock keys say. It is 0
	// if that has been reported already.
	Meant rune
}

// Composed reports whether an input method has made the character out of keys that
// the window was never told of, as it does on Windows.
func (c Char) Composed() bool {
	return unicode.In(c.Meant, unicode.Han, unicode.Bopomofo, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
}
