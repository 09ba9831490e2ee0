package native

import (
	"flotilla/ui/internal/text"
	_ "flotilla/ui/native/internal/clocale" // before Fyne reads the locale
)

// Language returns the code of the language that best suits the user's display languages.
func Language() string {
	tags, _ := displayLanguages() // with none, it is English
	return text.Match(tags...)
}
