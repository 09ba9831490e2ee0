package hunter

import (
	"context"
	"math/rand/v2"

	"flotilla/game"
)

// progress tells the positions in the hunts of one fleet apart. The order of the
// misses says nothing, but that of the hits may.
type progress struct {
	misses [game.MaxSize]uint16 // a bit for each column
	hits   string
}

// MeanShots returns the mean of so many hunts for a fleet, each from a seed of its own.
// They often pass through the same position, which is read only once. The error is the
// context's.
func MeanShots(ctx context.Context, rules game.Rules, fleet game.Fleet, hunts int) (float64, error) {
	shots, best := 0, map[progress][]game.Cell{}
	for seed := range uint64(hunts) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		rng, at := rand.New(rand.NewPCG(seed, seed)), progress{}
		for t := game.NewTarget(rules); t.Afloat() > 0; shots++ {
			if best[at] == nil {
				best[at] = Read(t).best()
			}
			c := anyOf(best[at], rng)
			if t = t.Against(fleet, c); t.At(c).Peg == game.Hit {
				at.hits += c.String()
			} else {
				at.misses[c.Row] |= 1 << c.Col
			}
		}
	}
	return float64(shots) / float64(hunts), nil
}
