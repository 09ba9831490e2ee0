package sound

import (
	"bytes"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"
)

// speaker is the system's audio device. A process can open it only once.
type speaker struct {
	context *oto.Context
	voices  []*oto.Player // the collector would cut off one that is not held
}

func openSpeaker() (device, error) {
	hushDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   sampleRate,
		ChannelCount: 1,
		Format:       oto.FormatFloat32LE,
		BufferSize:   60 * time.Millisecond,
	})
	if err != nil {
		return nil, err
	}
	<-ready // a missing device shows only now
	return &speaker{context: context}, context.Err()
}

func (s *speaker) play(w wave, gain float64) error {
	voice := s.context.NewPlayer(bytes.NewReader(w.bytes()))
	voice.SetVolume(gain)
	voice.Play()
	s.voices = append(slices.DeleteFunc(s.voices, func(v *oto.Player) bool { return !v.IsPlaying() }), voice)
	return s.context.Resume()
}

// rest stops the stream of silence, which would cost CPU while the game waits.
func (s *speaker) rest() error { return s.context.Suspend() }
