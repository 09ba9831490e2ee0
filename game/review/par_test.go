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
			par, err := review.Par(t.Context(), fleetOf(t, fleet))
			require.NoError(t, err)
			assert.Equal(t, want, par)
		})
	}
}

func TestAFleetOnTheBorderIsBetterHiddenThanOneInTheMiddle(t *testing.T) {
	border, err := review.HidingOf(t.Context(), game.Classic(), fleetOf(t, "A1h J1h H10v A9h"))
	require.NoError(t, err)
	middle, err := review.HidingOf(t.Context(), preset(t, "salvo"), fleetOf(t, "C3h H4h E3h E7v"))
	require.NoError(t, err)
	assert.Greater(t, border.Shots, middle.Shots+10)
	assert.Greater(t, border.Easier, 0.8)
	assert.Less(t, middle.Easier, 0.2)
	assert.True(t, border.Ranked && middle.Ranked)

	small := game.Classic()
	small.Size = 8
	house, err := review.HidingOf(t.Context(), small, fleetOf(t, "A1h H1h F8v A7h"))
	require.NoError(t, err)
	assert.Less(t, house.Shots, border.Shots)
	assert.False(t, house.Ranked)
}

func TestParAndHidingRefuseWhatTheyCannotRate(t *testing.T) {
	legal := fleetOf(t, "A1h B1h C1h D1h")
	for _, fleet := range []game.Fleet{nil, fleetOf(t, "A1h A1h C1h D1h")} {
		_, err := review.Par(t.Context(), fleet)
		assert.Error(t, err)
		_, err = review.HidingOf(t.Context(), game.Classic(), fleet)
		assert.Error(t, err)
	}
	_, err := review.HidingOf(t.Context(), preset(t, "lamps"), legal)
	assert.ErrorIs(t, err, errors.ErrUnsupported)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = review.Par(ctx, legal)
	assert.ErrorIs(t, err, context.Canceled)
	_, err = review.HidingOf(ctx, game.Classic(), legal)
	assert.ErrorIs(t, err, context.Canceled)
}
