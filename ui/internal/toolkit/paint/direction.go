package paint

import (
	"regexp"
	"strings"

	"flotilla/ui/internal/text"
)

const (
	leftToRightMark    = "\u200e"
	rightToLeftScripts = `\p{Hebrew}\p{Arabic}\p{Syriac}\p{Thaana}\p{Nko}\p{Samaritan}\p{Mandaic}\p{Adlam}`
)

// rightToLeft matches words in those scripts, with the spaces and signs between them.
var rightToLeft = regexp.MustCompile(`(?:[` + rightToLeftScripts + `]\pM*\PL*?)*[` + rightToLeftScripts + `]\pM*`)

// asDrawn returns a line as Fyne must be given it. Fyne sets the runs of a line from
// left to right, but counts the space after a Hebrew name as part of the name, and
// so draws it on the wrong side. A mark on each side keeps it out.
func asDrawn(line string) string {
	line = text.Plain(line)
	if !strings.ContainsFunc(line, func(r rune) bool { return r >= '\u0590' }) { // which is quicker to find out
		return line
	}
	return rightToLeft.ReplaceAllString(line, leftToRightMark+"$0"+leftToRightMark)
}
