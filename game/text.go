package game

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// The most that a name may hold: in a log, and as this program writes one.
const (
	maxLoggedNameBytes = 256
	MaxNameLength      = 20
)

// isControl reports whether a character could upset a screen or a terminal.
func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// loggable reports whether text may stand in a log.
func loggable(text string) bool {
	return len(text) <= maxLoggedNameBytes && !strings.ContainsFunc(text, isControl)
}

// CleanText makes a player's text one line of at most that many characters,
// with no control or direction characters. It changes nothing else.
func CleanText(text string, length int) string {
	var kept []rune
	for _, r := range strings.TrimSpace(text) {
		switch {
		case len(kept) == length:
		case unicode.IsSpace(r) && isControl(r):
			kept = append(kept, ' ')
		case !isControl(r) && r != utf8.RuneError:
			kept = append(kept, r)
		}
	}
	return strings.TrimSpace(string(kept))
}

// CleanName is [CleanText] for a name. An empty name is shown as its seat.
func CleanName(name string) string { return CleanText(name, MaxNameLength) }
