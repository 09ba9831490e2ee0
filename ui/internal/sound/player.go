// Package sound makes the game's effects and plays them. It knows nothing of
// the screen. With no audio device it is silent.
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
// the device rest between them. It belongs to one goroutine.
type Player struct{ cues chan cue }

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
	p := &Player{cues: make(chan cue, 16)}
	go run(open, p.cues)
	return p
}

// Play starts an effect at a volume from 0 to 1, and returns at once.
func (p *Player) Play(e Effect, volume float64) {
	if volume > 0 {
		select {
		case p.cues <- cue{e, min(volume, 1), time.Now()}:
		default: // the device is stuck or missing, or the player is closed
		}
	}
}

// Close ends the player, and does not wait for the device. Call it once.
func (p *Player) Close() {
	close(p.cues)
	p.cues = nil
}

// run owns the device until the player is closed or the device fails.
func run(open func() (device, error), cues <-chan cue) {
	open = sync.OnceValues(open)
	var (
		out     device
		err     error
		last    [len(recipes)]time.Time
		quietAt time.Time
		quiet   <-chan time.Time
		waves   library
	)
	for err == nil {
		select {
		case c, playing := <-cues:
			if !playing {
				return
			}
			if out, err = open(); err != nil || c.at.Sub(last[c.effect]) < together {
				continue
			}
			last[c.effect] = c.at
			w := waves.next(c.effect)
			err = out.play(w, c.volume*c.volume) // squared, the volume rises about evenly to the ear
			if end := time.Now().Add(w.duration() + linger); end.After(quietAt) {
				quietAt, quiet = end, time.After(time.Until(end))
			}
		case <-quiet:
			err = out.rest()
		}
	}
}

// library makes each effect when it is first played.
type library [len(recipes)]struct {
	made  wave
	plays int
}

func (l *library) next(e Effect) wave {
	entry := &l[e]
	if entry.made == nil {
		entry.made = recipes[e]()
	}
	if !e.varies() {
		return entry.made
	}
	entry.plays++
	return entry.made.sped(pitches[(entry.plays-1)%len(pitches)])
}
