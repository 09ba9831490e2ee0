//go:build long

package review_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"flotilla/game"
	"flotilla/game/review"
	"flotilla/game/review/internal/trial"
)

// The long checks of this package hold the fitted figures against play, and fail where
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

func oneIf(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

// show prints what a check has measured, for docs/figures.md.
func show(t *testing.T, figures map[string]float64) {
	t.Helper()
	for _, name := range slices.Sorted(maps.Keys(figures)) {
		t.Logf("%s: %.3f", name, figures[name])
	}
}
