package panels

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/ui/internal/toolkit/paint"
)

func TestEveryShipOfALongFleetIsSeenWhole(t *testing.T) {
	fleets := [][]game.Ship{{{Length: 5}, {Length: 5}, {Length: 5}, {Length: 5}, {Length: 5}, {Length: 5}, {Length: 5}, {Length: 5}, {Length: 5}, {Length: 5}}}
	for _, preset := range game.Presets() {
		fleets = append(fleets, preset.Rules.Ships)
	}
	for _, ships := range fleets {
		for _, box := range []paint.Box{{X: 8, Y: 4, W: 130, H: 80}, {W: 190, H: 100}, {W: 400, H: 60}} {
			lanes := pack(box, ships)
			require.Len(t, lanes, len(ships))
			for i, lane := range lanes {
				assert.InDelta(t, lane.W*lane.H, lane.Clip(box).W*lane.Clip(box).H, 0.1, "ship %d in %v", i, box)
				assert.GreaterOrEqual(t, lane.H, float32(12))
				for _, other := range lanes[:i] {
					assert.True(t, lane.Clip(other).Empty())
				}
			}
		}
	}
}
