// Package native does what a program needs from its system and Fyne does not
// offer: a terminal, a language, a word where there is no window, and the
// user's attention. It knows nothing of Fyne or of the game.
package native

import (
	"unicode"
	"unicode/utf8"
)

// Alert shows a message in the system's own dialog to someone who started the
// program by a double click, and so cannot read standard error. From a terminal
// it does nothing, as it does where the system has no dialog.
func Alert(title, message string) {
	if message == "" || hasReader() {
		return
	}
	first, size := utf8.DecodeRuneInString(message)
	showDialog(title, string(unicode.ToUpper(first))+message[size:])
}
