package review

import (
	"context"
	"errors"
	"fmt"

	"flotilla/game"
	"flotilla/game/review/internal/hunter"
)

// parHunts is how many hunts par is the mean of.
const parHunts = 500

// Par returns the mean shots that an expert, the best hunter for random fleets, needs to
// sink a fleet. It depends on nothing but the fleet and how shots are answered, is the
// same on every machine, and takes up to some seconds of one core. Under rules that
// offer no costs, the error is [errors.ErrUnsupported].
func Par(ctx context.Context, rules game.Rules, fleet game.Fleet) (float64, error) {
	if !Offers(rules).Costs {
		return 0, errors.ErrUnsupported
	}
	if err := rules.CheckFleet(fleet); err != nil {
		return 0, fmt.Errorf("par: %w", err)
	}
	return hunter.MeanShots(ctx, rules, fleet, parHunts)
}
