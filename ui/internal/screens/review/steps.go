package review

import (
	"slices"
	"time"

	"flotilla/game"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/shell"
)

// pace is how long each shot stands in a replay.
const pace = 900 * time.Millisecond

// newScrubber makes a strip along which the pointer picks one of the seat's shots.
func (r *Screen) newScrubber(name string) (strip *control.Surface) {
	kit := r.host.Kit()
	pick := func(p input.Point) {
		if r.ready() {
			r.stepTo(int(p.At.X / strip.Bounds().W * float32(len(r.hunt().shots))))
		}
	}
	strip = kit.Surface(text.Later(name), input.Gestures{
		Press: pick, Drag: pick, Hand: true,
		Wheel: func(_ input.Point, up float32) {
			if r.ready() {
				r.stepTo(r.at + r.wheel.Steps(kit.Door.Now(), up))
			}
		},
	})
	return strip
}

func (r *Screen) choose(seat game.Seat) {
	if len(r.hunts[seat].shots) > 0 {
		r.seat = seat
		r.stepTo(r.at)
	}
}

func (r *Screen) stepSeat(key input.Key) {
	var firing []game.Seat
	for seat, own := range r.hunts {
		if len(own.shots) > 0 {
			firing = append(firing, game.Seat(seat))
		}
	}
	down, _ := key.Step()
	r.choose(form.After(firing, r.seat, down))
}

// stepMistake goes to the seat's next mistake, or the one before.
func (r *Screen) stepMistake(key input.Key) {
	shots, step := r.hunt().shots, 1
	if key == input.PageUp {
		step = len(shots) - 1
	}
	for i := range shots {
		if shot := r.judged[shots[(r.at+(i+1)*step)%len(shots)]]; shot != nil && shot.Wrong != nil {
			r.stepToShot(shot.Number)
			return
		}
	}
}

func (r *Screen) stepToShot(number int) { r.stepTo(slices.Index(r.hunt().shots, number)) }

func (r *Screen) stepTo(at int) {
	r.pause()
	r.show(at)
}

func (r *Screen) show(at int) {
	r.at, r.waiting, r.question = min(max(at, 0), len(r.hunt().shots)-1), false, nil
	r.judge.Focus(r.shot())
}

func (r *Screen) pause() {
	if r.stopPlaying != nil {
		r.stopPlaying()
		r.stopPlaying = nil
	}
}

func (r *Screen) atEnd() bool { return r.at == len(r.hunt().shots)-1 }

// playOrPause steps by a timer and not an animation, so it works with motion off,
// and draws nothing between two shots.
func (r *Screen) playOrPause() {
	switch {
	case r.stopPlaying != nil:
		r.pause()
		return
	case r.atEnd():
		r.show(0)
	default:
		r.show(r.at)
	}
	r.stopPlaying = shell.After(r.host, pace, r.advance)
}

func (r *Screen) advance() {
	r.stepTo(r.at + 1)
	if !r.atEnd() {
		r.stopPlaying = shell.After(r.host, pace, r.advance)
	}
}
