package hunter

import (
	"context"
	"math/rand/v2"

	"flotilla/game"
)

// Sink returns the shots that the hunter takes to sink what is left of a fleet.
func Sink(t game.Target, fleet game.Fleet, rng *rand.Rand) (shots int) {
	for ; t.Afloat() > 0; shots++ {
		t = t.Against(fleet, Read(t).Choose(rng))
	}
	return shots
}

// MeanShots returns the mean of so many hunts for a fleet, each from a seed of its own.
// The error is the context's.
func MeanShots(ctx context.Context, rules game.Rules, fleet game.Fleet, hunts int) (float64, error) {
	shots := 0
	for seed := range uint64(hunts) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		shots += Sink(game.NewTarget(rules), fleet, rand.New(rand.NewPCG(seed, seed)))
	}
	return float64(shots) / float64(hunts), nil
}
