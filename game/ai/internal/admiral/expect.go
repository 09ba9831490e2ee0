package admiral

import (
	"math"

	"flotilla/game/ai/internal/census"
)

// OwnStyles is what a hunter should expect who knows how this Admiral hides. Admiral
// is tuned and measured against such a hunter.
func (a *Admiral) OwnStyles() []census.Style {
	const never = 1e-6
	spots, shortest := spotsOf(a.Rules), shortestLength(a.Rules)
	all, offBorder := new(census.Table), new(census.Table)
	for length := range spots {
		for _, s := range spots[length] {
			look := lookOf(a.Rules.Size, s)
			all[s] = 1
			if look != inside {
				all[s] = math.Exp(a.Taste[lookIndex(look, length == shortest)])
			}
			offBorder[s] = all[s]
			if liesAlongBorder(look) {
				offBorder[s] *= never
			}
		}
	}
	// Fleets with no ship along the border lack that look's weight, so it is taken back from them.
	along, cling := math.Exp(a.Taste[anyAlongBorder]), math.Expm1(a.Taste[touching])
	return []census.Style{{Share: along, Weights: all, Cling: cling}, {Share: 1 - along, Weights: offBorder, Cling: cling}}
}
