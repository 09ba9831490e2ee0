package paint

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/bidi"
)

// Fyne splits a line as this test does, and turns each right-to-left run round.
func TestARightToLeftNameLeavesTheRestOfItsSentenceInPlace(t *testing.T) {
	for _, name := range []string{"שרה", "בן דוד", "שָׂרָה", "مُحَمَّد علي", "ג׳ון, דן"} {
		for _, sentence := range []string{"@ won", "@ leads 3–1", "@ (2)", "1. @", "Ana against @.", "@: 12", "@’s ocean", "@"} {
			var paragraph bidi.Paragraph
			_, err := paragraph.SetString(asDrawn(strings.Replace(sentence, "@", name, 1)), bidi.DefaultDirection(bidi.LeftToRight))
			require.NoError(t, err)
			order, err := paragraph.Order()
			require.NoError(t, err)
			var turned []string
			for i := range order.NumRuns() {
				if run := order.Run(i); run.Direction() == bidi.RightToLeft {
					turned = append(turned, run.String())
				}
			}
			assert.Equal(t, []string{name}, turned, sentence)
		}
	}
}
