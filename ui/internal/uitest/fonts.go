package uitest

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/sfnt"
)

// NeedsNoSystemFont checks that the fonts inside the program can draw some words.
func NeedsNoSystemFont(t *testing.T, words string) {
	t.Helper()
	drawn := map[rune]bool{'\n': true}
	for _, file := range []fyne.Resource{theme.DefaultTextFont(), theme.DefaultEmojiFont()} {
		font, err := sfnt.Parse(file.Content())
		require.NoError(t, err)
		for _, r := range words {
			glyph, err := font.GlyphIndex(nil, r)
			drawn[r] = drawn[r] || err == nil && glyph != 0
		}
	}
	for r, found := range drawn {
		assert.True(t, found, "no font has %c", r)
	}
}
