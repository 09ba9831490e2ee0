package sound

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func (w wave) peak() float32 { return max(slices.Max(w), -slices.Min(w)) }

// brightness is the root mean square of the wave's frequencies, in hertz.
func (w wave) brightness() float64 {
	var level, slope float64
	for i := 1; i < len(w); i++ {
		level += math.Pow(float64(w[i]), 2)
		slope += math.Pow(float64(w[i]-w[i-1]), 2)
	}
	return math.Sqrt(slope/level) * sampleRate / (2 * math.Pi)
}

func TestEveryEffectIsShortSoftAndFreeOfClicks(t *testing.T) {
	for effect := Splash; effect <= Loss; effect++ {
		w := recipes[effect]()
		assert.LessOrEqual(t, w.duration(), 1200*time.Millisecond, "effect %d", effect)
		assert.InDelta(t, 0.3, w.peak(), 0.2, "effect %d", effect)
		assert.Less(t, w.brightness(), 2000.0, "effect %d", effect)
		assert.Zero(t, w[0], "effect %d", effect)
		assert.Less(t, w[len(w)-sampleRate/200:].peak(), float32(0.002), "the end of effect %d", effect)
	}
}

func TestAHitAndALossAreDeeperThanAMissAndAWin(t *testing.T) {
	assert.Less(t, 1.5*recipes[Hit]().brightness(), recipes[Splash]().brightness())
	assert.Less(t, 1.5*recipes[Loss]().brightness(), recipes[Win]().brightness())
}

func TestTheSoundsOfALastSalvoDoNotClipTogether(t *testing.T) {
	mix := silence(2)
	for _, effect := range []Effect{Splash, Hit, Sinking, Win} {
		for i, sample := range recipes[effect]() {
			mix[i] += sample
		}
	}
	assert.Less(t, mix.peak(), float32(1))
}
