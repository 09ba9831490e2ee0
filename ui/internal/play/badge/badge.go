// Package badge draws the ranks of the computer's levels, and people's initials.
package badge

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/toolkit/paint"
)

// anchor stands for people, who have no rank.
const anchor = `M50 36V74M39 45H61M28 58Q31 74 50 74Q69 74 72 58M50 36A5.5 5.5 0 1 1 50.1 36`

// Of returns a round badge with a chevron for each level up to this one, or with no
// level an anchor.
func Of(level game.Level, ink color.NRGBA) paint.Art {
	const pitch = 13
	var strokes strings.Builder
	chevrons := slices.Index(ai.Levels(), level) + 1
	for i := range chevrons {
		fmt.Fprintf(&strokes, "M31 %dl19 -12l19 12", 55+pitch*i-pitch*(chevrons-1)/2)
	}
	if chevrons == 0 {
		strokes.WriteString(anchor)
	}
	return paint.Art(fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">`+
		`<circle cx="50" cy="50" r="47" fill="#0E2134" stroke="#%02X%02X%02X" stroke-width="3.5"/>`+
		`<path d="%s" fill="none" stroke="#%02[1]X%02[2]X%02[3]X" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/></svg>`,
		ink.R, ink.G, ink.B, strokes.String()))
}
