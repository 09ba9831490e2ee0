package paint

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/assets"
)

// oksvg does not scale such a gradient with the drawing, so it would wander with the size.
func TestNoArtHasAGradientInUserSpace(t *testing.T) {
	names, err := fs.Glob(assets.Files, "*/*.svg")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for _, name := range names {
		source, err := assets.Files.ReadFile(name)
		require.NoError(t, err)
		assert.NotContains(t, string(source), "userSpaceOnUse", name)
	}
}

func TestTheLampsGlowIsOverTheLamp(t *testing.T) {
	for _, art := range []Art{"marks/glow-white", "marks/glow-red"} {
		glow := pose{art: art, aspect: 2}.bitmap(384, 192)
		assert.Greater(t, glow.RGBAAt(192, 8).A, uint8(200), art)
		assert.InDelta(t, glow.RGBAAt(142, 8).A, glow.RGBAAt(242, 8).A, 4, art)
	}
}
