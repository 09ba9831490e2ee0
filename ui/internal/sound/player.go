// Package sound makes the game's effects and plays them. It knows nothing of
// the screen. With no audio device it is silent, and says nothing about it.
package sound

import (
	"sync"
	"time"
)

const (
	// together is how close two plays of one effect must be to count as one.
	// A salvo shown all at once would otherwise add up and clip.
	together = 60 * time.Millisecond
	// linger lets the device play out its buffer before it is suspended.
	linger = 500 * time.Millisecond
)

// Player plays effects. It opens the audio device for the first one, and lets
// the device rest between them. It is safe for concurrent use.
type Player struct {
	cues   chan cue
	closed chan struct{}
	start  func()
	close  func()
}

type cue struct {
	effect Effect
	volume float64
	at     time.Time
}

// device is where the sound goes. Any of its methods may be slow.
type device interface {
	play(w wave, gain float64) error
	rest() error
}

// NewPlayer returns a player that has opened nothing yet.
func NewPlayer() *Player { return newPlayer(openSpeaker) }

func newPlayer(open func() (device, error)) *Player {
	p := &Player{cues: make(chan cue, 16), closed: make(chan struct{})}
	p.start = sync.OnceFunc(func() { go p.run(open) })
	p.close = sync.OnceFunc(func() { close(p.closed) })
	return p
}

// Play starts an effect at a volume from 0 to 1, and returns at once.
func (p *Player) Play(e Effect, volume float64) {
	if !(volume > 0) || p.isClosed() {
		return
	}
	p.start()
	select {
	case p.cues <- cue{e, min(volume, 1), time.Now()}:
	default: // the device is missing or stuck
	}
}

// Close silences the player for good. It does not wait for the device.
func (p *Player) Close() { p.close() }

func (p *Player) isClosed() bool {
	select {
	case <-p.closed:
		return true
	default:
		return false
	}
}

// run owns the device, until the player is closed or the device fails.
func (p *Player) run(open func() (device, error)) {
	out, err := open()
	var (
		waves   [len(recipes)]wave
		last    [len(recipes)]time.Time
		quietAt time.Time
	)
	quiet := time.After(linger)
	for err == nil {
		select {
		case c := <-p.cues:
			if c.at.Sub(last[c.effect]) < together {
				continue
			}
			last[c.effect] = c.at
			if waves[c.effect] == nil {
				waves[c.effect] = recipes[c.effect]()
			}
			// Squared, the volume rises about evenly to the ear.
			err = out.play(waves[c.effect], c.volume*c.volume)
			if end := time.Now().Add(waves[c.effect].duration() + linger); end.After(quietAt) {
				quietAt, quiet = end, time.After(time.Until(end))
			}
		case <-quiet:
			err = out.rest()
		case <-p.closed:
			_ = out.rest() // nothing more is asked of it
			return
		}
	}
}
