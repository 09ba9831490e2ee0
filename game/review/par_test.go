package review_test

import (
	"context"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/review"
)

func fleetOf(t *testing.T, text string) game.Fleet {
	t.Helper()
	fleet, err := game.ParseFleet(text)
	require.NoError(t, err)
	return fleet
}

// Friends compare their shots with par, so it must not move between machines or releases.
func TestH2_ParOfTheThreeDays(t *testing.T) {
	for fleet, want := range map[string]float64{"C5v J3h G10v D10v": 45.002, "H2h C5h A1v E9h": 42.518, "I6h A6v H8h A2h": 49.11} {
		t.Run(fleet, func(t *testing.T) {
			t.Parallel()
			par, err := review.Par(t.Context(), game.Classic(), fleetOf(t, fleet))
			require.NoError(t, err)
			assert.Equal(t, want, par)
		})
	}
}

func TestOneFleetHasOneParWhateverTheMatch(t *testing.T) {
	again := game.Classic()
	again.HitAgain = true
	for _, rules := range []game.Rules{preset(t, "salvo"), game.Hunt(), again} {
		par, err := review.Par(t.Context(), rules, fleetOf(t, "H2h C5h A1v E9h"))
		require.NoError(t, err)
		assert.Equal(t, 42.518, par)
	}
}

func TestParRefusesWhatItCannotRate(t *testing.T) {
	legal := fleetOf(t, "A1h B1h C1h D1h")
	for _, fleet := range []game.Fleet{nil, fleetOf(t, "A1h A1h C1h D1h")} {
		_, err := review.Par(t.Context(), game.Classic(), fleet)
		assert.Error(t, err)
	}
	_, err := review.Par(t.Context(), preset(t, "lamps"), legal)
	assert.ErrorIs(t, err, errors.ErrUnsupported)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = review.Par(ctx, game.Classic(), legal)
	assert.ErrorIs(t, err, context.Canceled)
}
