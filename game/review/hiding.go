package review

import (
	"context"
	"errors"
	"fmt"

	"flotilla/game"
	"flotilla/game/review/internal/hunter"
	"flotilla/game/review/internal/model"
)

// Hiding is how well a fleet was hidden from a hunter who expects a random one.
type Hiding struct {
	Shots  float64 // that the best such hunter needs, on average
	Easier float64 // the share of random fleets that need fewer
	Ranked bool    // Easier is known: it is measured for the presets' oceans only
}

// HidingOf rates a fleet, in a few tenths of a second of one core. Under rules that
// do not offer it, the error is [errors.ErrUnsupported].
func HidingOf(ctx context.Context, rules game.Rules, fleet game.Fleet) (Hiding, error) {
	if !Offers(rules).Hiding {
		return Hiding{}, errors.ErrUnsupported
	}
	if err := rules.CheckFleet(fleet); err != nil {
		return Hiding{}, fmt.Errorf("hiding: %w", err)
	}
	shots, err := hunter.MeanShots(ctx, rules, fleet, model.HidingHunts)
	if err != nil {
		return Hiding{}, err
	}
	easier, ranked := model.Easier(rules, shots)
	return Hiding{shots, easier, ranked}, nil
}
