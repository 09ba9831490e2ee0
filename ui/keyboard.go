package ui

import (
	"unicode"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"flotilla/ui/internal/toolkit/input"
)

// keypad says what the keys of the keypad do while Num Lock is off.
var keypad = map[glfw.Key]fyne.KeyName{
	glfw.KeyKP7: fyne.KeyHome, glfw.KeyKP8: fyne.KeyUp, glfw.KeyKP9: fyne.KeyPageUp,
	glfw.KeyKP4: fyne.KeyLeft, glfw.KeyKP5: "Begin", glfw.KeyKP6: fyne.KeyRight,
	glfw.KeyKP1: fyne.KeyEnd, glfw.KeyKP2: fyne.KeyDown, glfw.KeyKP3: fyne.KeyPageDown,
	glfw.KeyKP0: fyne.KeyInsert, glfw.KeyKPDecimal: fyne.KeyDelete,
}

// keyPosition asks GLFW what Fyne does not pass on: where a key lies.
func keyPosition(scanCode int) input.Position {
	for key, does := range keypad {
		if glfw.GetKeyScancode(key) == scanCode {
			return input.Position{Keypad: does}
		}
	}
	for key := glfw.KeyA; key <= glfw.KeyZ; key++ {
		if glfw.GetKeyScancode(key) == scanCode && !latinLayout() {
			return input.Position{Letter: fyne.KeyName(rune(key))}
		}
	}
	return input.Position{}
}

// onEscape offers each press of Escape to a function before Fyne hears of it.
func onEscape(window *glfw.Window, take func() (taken bool)) {
	var toFyne glfw.KeyCallback
	toFyne = window.SetKeyCallback(func(w *glfw.Window, key glfw.Key, scanCode int, action glfw.Action, held glfw.ModifierKey) {
		if key != glfw.KeyEscape || action != glfw.Press || !take() {
			toFyne(w, key, scanCode, action, held)
		}
	})
}

// latinLayout reports whether the layout in use has Latin letters on its home row.
func latinLayout() bool {
	for _, key := range []glfw.Key{glfw.KeyS, glfw.KeyD, glfw.KeyF} {
		for _, r := range glfw.GetKeyName(key, 0) {
			if unicode.Is(unicode.Latin, r) {
				return true
			}
		}
	}
	return false
}
