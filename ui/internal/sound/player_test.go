package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

// diary is a device that notes what it is asked.
type diary chan string

func newDiary() diary { return make(diary, 100) }

func (d diary) open() (device, error) {
	d <- "open"
	return d, nil
}

func (d diary) play(w wave, gain float64) error {
	d <- fmt.Sprint(w.duration(), " at ", gain)
	return nil
}

func (d diary) rest() error {
	d <- "rest"
	return nil
}

// after lets time pass, and returns the new notes.
func (d diary) after(wait time.Duration) (notes []string) {
	time.Sleep(wait)
	synctest.Wait()
	for len(d) > 0 {
		notes = append(notes, <-d)
	}
	return notes
}

func TestNothingIsOpenedUntilThereIsSomethingToHear(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDiary()
		p := newPlayer(d.open)
		defer p.Close()
		for _, volume := range []float64{0, -1, math.NaN()} {
			p.Play(Win, volume)
		}
		assert.Empty(t, d.after(time.Minute))

		p.Play(Win, 0.5)
		p.Play(Drop, 7)
		assert.Equal(t, []string{"open", "1.2s at 0.25", "120ms at 1"}, d.after(0))
	})
}

func TestTheDeviceRestsOnceTheLongestEffectHasEnded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDiary()
		p := newPlayer(d.open)
		defer p.Close()
		for range 2 {
			p.Play(Win, 1)
			p.Play(Drop, 1)
			assert.NotContains(t, d.after(1200*time.Millisecond), "rest")
			assert.Equal(t, []string{"rest"}, d.after(time.Minute))
		}
	})
}

func TestAnEffectPlayedManyTimesAtOnceSoundsOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDiary()
		p := newPlayer(d.open)
		defer p.Close()
		for range 5 {
			p.Play(Drop, 1)
		}
		assert.Equal(t, []string{"open", "120ms at 1"}, d.after(together))
		p.Play(Drop, 1)
		assert.Equal(t, []string{"120ms at 1"}, d.after(0))
	})
}

func TestAClosedPlayerIsSilent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDiary()
		p := newPlayer(d.open)
		p.Play(Win, 1)
		d.after(0)
		p.Close()
		p.Play(Hit, 1)
		assert.Empty(t, d.after(time.Minute))
	})
}

func TestAStuckOrMissingDeviceHoldsNobodyUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDiary()
		p := newPlayer(func() (device, error) {
			time.Sleep(time.Minute)
			return d, errors.New("no device")
		})
		start := time.Now()
		for range 100 {
			p.Play(Hit, 1)
		}
		p.Close()
		assert.Zero(t, time.Since(start))
		assert.Empty(t, d.after(time.Hour))
	})
}

func TestStereoHasEachSampleTwice(t *testing.T) {
	both := make([]float32, 4)
	read, err := binary.Decode(wave{0.5, -1}.stereo(), binary.LittleEndian, both)
	assert.NoError(t, err)
	assert.Equal(t, 16, read)
	assert.Equal(t, []float32{0.5, 0.5, -1, -1}, both)
}

func TestNoTwoShotsInARowSoundTheSame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDiary()
		p := newPlayer(d.open)
		defer p.Close()
		var last string
		for range 2 * len(pitches) {
			p.Play(Splash, 1)
			heard := d.after(together)
			assert.NotEqual(t, last, heard[len(heard)-1])
			last = heard[len(heard)-1]
		}
	})
}

func TestOnesOwnShipSoundsStronger(t *testing.T) {
	energy := func(e Effect) (sum float32) {
		for _, sample := range recipes[e]() {
			sum += sample * sample
		}
		return sum
	}
	assert.Greater(t, energy(Struck), 2*energy(Hit))
	assert.Greater(t, energy(Foundering), 2*energy(Sinking))
}
