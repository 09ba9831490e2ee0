package native

import (
	"slices"
	"strings"

	"flotilla/ui/internal/text"
)

// Language returns the first of the user's display languages that the catalogue
// has, as a tag such as "fr-CA", or "" if it has none of them.
func Language() string {
	tags, _ := displayLanguages() // with none, it is English
	for _, tag := range tags {
		code, _, _ := strings.Cut(tag, "-")
		if slices.ContainsFunc(text.Languages(), func(l text.Language) bool { return strings.EqualFold(l.Code, code) }) {
			return tag
		}
	}
	return ""
}
