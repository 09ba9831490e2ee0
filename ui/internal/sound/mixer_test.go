//go:build !windows && !darwin

package sound

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestVoicesAddUpWithinBoundsAndEndInSilence(t *testing.T) {
	m := mixer{voices: []voice{{slices.Repeat(wave{0.5}, mixSamples+1), 0.5}, {wave{0.5, 1, -2}, 1}}}
	mix := make(wave, mixSamples)
	assert.True(t, m.fill(mix))
	assert.Equal(t, wave{0.75, 1, -1, 0.25}, mix[:4])
	assert.True(t, m.fill(mix))
	assert.Equal(t, wave{0.25, 0}, mix[:2])
	for range tailMixes {
		assert.True(t, m.fill(mix))
		assert.Equal(t, make(wave, mixSamples), mix)
	}
	assert.False(t, m.fill(mix))
}
