package review

import (
	"context"
	"fmt"

	"flotilla/game"
	"flotilla/game/review/internal/hunter"
)

// parHunts is how many hunts par is the mean of.
const parHunts = 500

// Par returns the mean shots that the best hunter for random fleets needs to sink a
// Classic fleet. It is the same on every machine, and takes about a second of one core.
func Par(ctx context.Context, fleet game.Fleet) (float64, error) {
	if err := game.Classic().CheckFleet(fleet); err != nil {
		return 0, fmt.Errorf("par: %w", err)
	}
	return hunter.MeanShots(ctx, game.Classic(), fleet, parHunts)
}
