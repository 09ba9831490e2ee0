package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// articleMark stands before an article of the catalogue's own. It is an invisible
// direction character, and those are taken out of all that a player writes.
const articleMark = "\u2069"

// WithArticle is [T] for a name that begins with an article, such as "The Captain".
// In the middle of another message, the article gets a small letter. Only the
// catalogue knows where a name stands in each language.
func (v Voice) WithArticle(id string) string { return articleMark + v.T(id) }

// Plain returns finished words without the marks of [Voice.WithArticle].
func Plain(words string) string { return strings.ReplaceAll(words, articleMark, "") }

// lowerArticles leaves a mark at the very start, since the message may yet go into another.
func lowerArticles(message string) string {
	pieces := strings.Split(message, articleMark)
	message = pieces[0]
	for _, piece := range pieces[1:] {
		first, size := utf8.DecodeRuneInString(piece)
		switch {
		case message == "":
			message = articleMark + piece
		case size == 0, strings.HasSuffix(message, ". "):
			message += piece
		default:
			message += string(unicode.ToLower(first)) + piece[size:]
		}
	}
	return message
}
