//go:build !windows && !darwin

package sound

import (
	"slices"
	"sync"
)

const (
	// mixSamples is 10 ms, the most that a new effect waits to be mixed in.
	mixSamples = sampleRate / 100
	// tailMixes of silence push an effect's end through the device's buffers.
	tailMixes = 15
)

// stream takes samples as fast as they are played.
type stream interface {
	write(samples wave) error
	close()
}

// mixer is a device made of a stream. It writes only while there is something to hear.
type mixer struct {
	out     stream
	writing sync.WaitGroup

	mu      sync.Mutex
	voices  []voice
	silent  int // mixes since the last voice
	running bool
	failure error
}

type voice struct {
	rest wave
	gain float32
}

func newMixer(out stream) *mixer { return &mixer{out: out} }

func (m *mixer) play(w wave, gain float64) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.failure != nil {
		return m.failure
	}
	m.voices = append(m.voices, voice{w, float32(gain)})
	if !m.running {
		m.running = true
		m.writing.Go(m.write)
	}
	return nil
}

func (m *mixer) write() {
	mix := make(wave, mixSamples)
	for m.fill(mix) {
		if err := m.out.write(mix); err != nil {
			m.mu.Lock()
			m.failure = err
			m.mu.Unlock()
			return
		}
	}
}

// fill mixes the next samples. It reports false once there has been silence enough.
func (m *mixer) fill(mix wave) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	clear(mix)
	m.silent++
	for i, v := range m.voices {
		taken := min(len(mix), len(v.rest))
		for j, sample := range v.rest[:taken] {
			mix[j] += sample * v.gain
		}
		m.voices[i].rest, m.silent = v.rest[taken:], 0
	}
	for i := range mix {
		mix[i] = max(-1, min(mix[i], 1))
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return len(v.rest) == 0 })
	m.running = m.silent <= tailMixes
	return m.running
}

// rest has nothing to stop, but tells of a stream that has failed.
func (m *mixer) rest() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.failure
}

func (m *mixer) close() {
	m.mu.Lock()
	m.voices = nil
	m.mu.Unlock()
	m.writing.Wait()
	m.out.close()
}
