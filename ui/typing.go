package ui

import (
	"strings"
	"unicode"
)

// maxTyped is longer than any way to write a cell.
const maxTyped = 8

// typing is a cell being typed, up to the Enter that ends it.
type typing []rune

// with returns the text after one more character. A second letter begins a new
// cell, so that a change of mind needs no Backspace.
func (t typing) with(r rune) typing {
	switch {
	case unicode.IsLetter(r) && strings.ContainsFunc(string(t), unicode.IsLetter):
		return typing{unicode.ToUpper(r)}
	case len(t) == 0 && !unicode.IsLetter(r) && !unicode.IsDigit(r), len(t) == maxTyped:
		return t
	}
	return append(t, unicode.ToUpper(r))
}

func (t typing) backspace() typing { return t[:max(len(t)-1, 0)] }
