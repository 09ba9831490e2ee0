// Package sound makes the game's effects and plays them. It knows nothing of
// the screen. With no audio device it is silent, says nothing about it, and takes
// one that is plugged in later.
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
	// retryPause is the least time between two searches for a device.
	retryPause = time.Second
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
	close()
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
	default: // the device is stuck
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

// run owns the device until the player is closed.
func (p *Player) run(open func() (device, error)) {
	out := output{open: open}
	defer out.drop()
	var (
		waves   [len(recipes)]wave
		last    [len(recipes)]time.Time
		plays   [len(recipes)]int
		quietAt time.Time
		quiet   <-chan time.Time
	)
	for {
		select {
		case c := <-p.cues:
			if c.at.Sub(last[c.effect]) < together || p.isClosed() {
				continue
			}
			last[c.effect] = c.at
			if waves[c.effect] == nil {
				waves[c.effect] = recipes[c.effect]()
			}
			w := waves[c.effect]
			if c.effect.varies() {
				w = w.sped(pitches[plays[c.effect]%len(pitches)])
				plays[c.effect]++
			}
			// Squared, the volume rises about evenly to the ear.
			out.play(w, c.volume*c.volume)
			if end := time.Now().Add(w.duration() + linger); end.After(quietAt) {
				quietAt, quiet = end, time.After(time.Until(end))
			}
		case <-quiet:
			out.rest()
		case <-p.closed:
			return
		}
	}
}

// output is a device that may be missing, or be unplugged. It is looked for only
// when there is something to hear, so a game that waits costs nothing.
type output struct {
	open    func() (device, error)
	device  device // nil while there is none
	retryAt time.Time
}

func (o *output) play(w wave, gain float64) {
	if o.device != nil && o.device.play(w, gain) == nil {
		return
	}
	o.drop()
	if time.Now().Before(o.retryAt) {
		return
	}
	opened, err := o.open()
	o.retryAt = time.Now().Add(retryPause)
	if err != nil {
		return
	}
	o.device = opened
	if opened.play(w, gain) != nil {
		o.drop()
	}
}

func (o *output) rest() {
	if o.device != nil && o.device.rest() != nil {
		o.drop()
	}
}

func (o *output) drop() {
	if o.device != nil {
		o.device.close()
		o.device = nil
	}
}
