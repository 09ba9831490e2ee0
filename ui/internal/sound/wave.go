package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"time"
)

const sampleRate = 48000

// wave is one channel of samples between -1 and 1. Here times are in seconds
// and pitches in hertz.
type wave []float32

// source gives the sample at time t. It is asked for each sample in turn.
type source func(t float64) float64

func silence(length float64) wave { return make(wave, int(length*sampleRate)) }

// add mixes in a source that is struck at start and then dies away, to about a
// third in each decay.
func (w wave) add(start, gain, decay float64, s source) {
	const attack = 0.003 // any faster is a click
	rest := w[int(start*sampleRate):]
	for i := range rest {
		t := float64(i) / sampleRate
		rest[i] += float32(gain * min(t/attack, 1) * math.Exp(-t/decay) * s(t))
	}
}

// chime mixes in a chord of soft bells.
func (w wave) chime(start, decay float64, notes ...float64) {
	gain := 1 / math.Sqrt(float64(len(notes)))
	for _, note := range notes {
		w.add(start, gain, decay, tone(note))
		w.add(start, gain/4, decay/2, tone(2*note))
		w.add(start, gain/12, decay/4, tone(3*note))
	}
}

// finish fades the last quarter out and scales the wave to its peak.
func (w wave) finish(peak float32) wave {
	var loudest float32
	for i := range w {
		w[i] *= min(4*float32(len(w)-1-i)/float32(len(w)), 1)
		loudest = max(loudest, w[i], -w[i])
	}
	for i := range w {
		w[i] *= peak / loudest
	}
	return w
}

// sped returns the wave played faster or slower.
func (w wave) sped(by float64) wave {
	if by == 1 {
		return w
	}
	played := make(wave, int(float64(len(w)-1)/by))
	for i := range played {
		whole, part := math.Modf(float64(i) * by)
		played[i] = w[int(whole)]*float32(1-part) + w[int(whole)+1]*float32(part)
	}
	return played
}

func (w wave) duration() time.Duration { return time.Duration(len(w)) * time.Second / sampleRate }

// stereo encodes the wave for two channels that sound alike.
func (w wave) stereo() (encoded []byte) {
	for _, sample := range w {
		for range 2 {
			encoded = binary.LittleEndian.AppendUint32(encoded, math.Float32bits(sample))
		}
	}
	return encoded
}

func tone(pitch float64) source {
	return func(t float64) float64 { return math.Sin(2 * math.Pi * pitch * t) }
}

// glide is a tone that slides from one pitch towards another.
func glide(from, to, lag float64) source {
	var phase float64
	return func(t float64) float64 {
		phase += 2 * math.Pi * slide(from, to, t/lag) / sampleRate
		return math.Sin(phase)
	}
}

// hiss is a band of noise whose middle slides from one pitch towards another.
func hiss(from, to, lag float64) source {
	noise := rand.New(rand.NewPCG(1, 1))
	var low, band, soft float64
	return func(t float64) float64 {
		// A state-variable filter, and one more pole to take the edge off.
		step := 2 * math.Sin(math.Pi*slide(from, to, t/lag)/sampleRate)
		low += step * band
		band += step * (noise.NormFloat64() - low - band)
		soft += step * (band - soft)
		return 2 * soft
	}
}

func slide(from, to, lags float64) float64 { return to + (from-to)*math.Exp(-lags) }
