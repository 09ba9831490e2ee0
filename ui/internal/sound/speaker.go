package sound

import (
	"bytes"
	"slices"

	"github.com/ebitengine/oto/v3"
)

// speaker is the system's default audio device.
type speaker struct {
	context *oto.Context
	voices  []*oto.Player // the collector would cut off one that is not held
}

// openSpeaker can be called only once in a process, as oto demands.
func openSpeaker() (device, error) {
	// oto's default buffers are sized for two channels: on macOS they then hold 32 ms each.
	context, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE})
	if err != nil {
		return nil, err
	}
	<-ready
	return &speaker{context: context}, context.Err()
}

func (s *speaker) play(w wave, gain float64) error {
	voice := s.context.NewPlayer(bytes.NewReader(w.stereo()))
	voice.SetVolume(gain)
	voice.Play()
	s.voices = append(slices.DeleteFunc(s.voices, func(v *oto.Player) bool { return !v.IsPlaying() }), voice)
	return s.context.Resume()
}

// rest stops the stream of silence, which would cost CPU while the game waits.
func (s *speaker) rest() error { return s.context.Suspend() }
