package ui

import (
	"runtime"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// keyboard takes every key of a window, whichever control has the focus, and
// hands it to the dialog or the screen.
type keyboard struct {
	w *window
	// digit is a digit key that is down and has not typed its character yet.
	digit rune
}

// commandKeys are the keys that some screen takes with Ctrl.
var commandKeys = []fyne.KeyName{fyne.KeyS, fyne.KeyL, fyne.KeyR, fyne.KeyT, fyne.KeyF, fyne.KeyK, fyne.KeyI, fyne.KeyUp, fyne.KeyDown}

func (k *keyboard) listen(c fyne.Canvas) {
	c.SetOnTypedKey(k.TypedKey)
	c.SetOnTypedRune(k.TypedRune)
	if physical, ok := c.(desktop.Canvas); ok {
		physical.SetOnKeyDown(k.KeyDown)
		physical.SetOnKeyUp(k.KeyUp)
	}
	for _, name := range slices.Concat(commandKeys, k.w.menu.commandKeys()) {
		shortcut := &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault}
		c.AddShortcut(shortcut, func(fyne.Shortcut) { k.command(name) })
	}
	c.AddShortcut(&fyne.ShortcutUndo{}, func(fyne.Shortcut) { k.command(fyne.KeyZ) })
}

// deliver gives a key to whoever has the player's attention.
func (k *keyboard) deliver(press func(screen)) {
	press(k.w.attention())
	k.w.redraw()
}

func (k *keyboard) command(name fyne.KeyName) {
	switch free := k.w.attention() == k.w.front(); {
	case name == fyne.KeyT && free:
		k.w.chat.focus()
	case !k.w.menu.press(shortcut{name, fyne.KeyModifierShortcutDefault}):
		k.deliver(func(s screen) { s.command(name) })
	}
}

// KeyDown takes Enter, Escape and the function keys. It does not repeat, so a key
// that is held fires one shot and crosses one screen.
func (k *keyboard) KeyDown(e *fyne.KeyEvent) {
	k.flushDigit()
	switch e.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		k.deliver(screen.enter)
	case fyne.KeyEscape:
		k.deliver(screen.escape)
	case fyne.KeyF10:
		k.w.menu.toggle()
	default:
		k.w.menu.press(shortcut{key: e.Name})
	}
}

func (k *keyboard) KeyUp(e *fyne.KeyEvent) {
	if e.Name == fyne.KeyName(k.digit) {
		k.flushDigit()
	}
}

func (k *keyboard) TypedKey(e *fyne.KeyEvent) {
	if len(e.Name) == 1 && unicode.IsDigit(rune(e.Name[0])) {
		k.digit = rune(e.Name[0])
		return
	}
	k.deliver(func(s screen) { s.key(e.Name) })
}

// TypedRune lets a digit key mean its digit on every layout, with Shift or
// without. A French keyboard's hyphen shares the 6, and stays a hyphen.
func (k *keyboard) TypedRune(r rune) {
	if k.digit != 0 && !unicode.IsDigit(r) && !strings.ContainsRune("-,.", r) {
		r = k.digit
	}
	k.digit = 0
	k.deliver(func(s screen) { s.typed(r) })
}

// flushDigit types a digit key that gave no character, as on a keypad with Num
// Lock off.
func (k *keyboard) flushDigit() {
	if k.digit != 0 {
		k.TypedRune(k.digit)
	}
}

// commandName spells a command key as the platform does.
func commandName(key string) string {
	if runtime.GOOS == "darwin" {
		return "Cmd+" + key
	}
	return "Ctrl+" + key
}
