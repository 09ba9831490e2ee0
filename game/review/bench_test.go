package review_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"flotilla/game"
	"flotilla/game/review"
	"flotilla/game/review/internal/trial"
)

// The benchmarks of this package hold the fitted figures against play, and fail where
// one is off. Their seeds start at 1,000, which the fit does not use.

var (
	everyPreset = flag.Bool("presets", false, "check every preset that has the figure, and not Classic alone")
	houses      = flag.Int("houses", 0, "how many house rules to check too")
)

func presets() []game.Preset {
	if *everyPreset {
		return trial.Presets()
	}
	return trial.Presets()[:1]
}

func games() []game.Preset {
	all, rng := presets(), trial.Rand(1000)
	for range *houses {
		r := trial.HouseRules(rng)
		name := fmt.Sprintf("house-%d-", r.Size)
		for _, ship := range r.Ships {
			name += fmt.Sprint(ship.Length)
		}
		name += fmt.Sprintf("-%s-%s-touch=%t-again=%t", r.Naming, r.Firing, r.Touch, r.HitAgain)
		all = append(all, game.Preset{Name: name, Rules: r})
	}
	return all
}

func costed(all []game.Preset) []game.Preset {
	return slices.DeleteFunc(all, func(g game.Preset) bool { return !review.Offers(g.Rules).Costs })
}

// mean is a running mean.
type mean struct{ n, sum, squares float64 }

func (m *mean) add(x float64) {
	m.n++
	m.sum += x
	m.squares += x * x
}

func (m *mean) value() float64 { return m.sum / m.n }

func (m *mean) standardError() float64 {
	return math.Sqrt((m.squares/m.n - m.value()*m.value()) / (m.n - 1))
}

func oneIf(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

func report(b *testing.B, figures map[string]float64) {
	b.Helper()
	b.ReportMetric(0, "ns/op")
	for unit, value := range figures {
		b.ReportMetric(value, unit)
	}
}

func look(t game.Target) *review.Position {
	return review.Look(game.State{
		Setup: game.Setup{Rules: t.Rules()}, Phase: game.Battle, Sides: []game.Side{{}, {Target: t}}, ShotsLeft: 1, Engaged: game.NoSeat,
	}, 1)
}
