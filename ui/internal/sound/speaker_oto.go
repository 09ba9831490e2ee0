//go:build windows || darwin

package sound

import (
	"bytes"
	"slices"
	"sync"

	"github.com/ebitengine/oto/v3"
)

// speaker is the system's default audio device, which oto follows as devices come and go.
type speaker struct {
	context *oto.Context
	voices  []*oto.Player // the collector would cut off one that is not held
}

// theContext is made once, as oto demands. Its default buffers are sized for two
// channels: on macOS they then hold 32 ms each.
var theContext = sync.OnceValues(func() (*oto.Context, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE})
	if err != nil {
		return nil, err
	}
	<-ready
	return context, nil
})

func openSpeaker() (device, error) {
	if err := findSpeaker(); err != nil {
		return nil, err
	}
	context, err := theContext()
	if err != nil {
		return nil, err
	}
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

func (s *speaker) close() { _ = s.rest() } // nothing more is asked of it
