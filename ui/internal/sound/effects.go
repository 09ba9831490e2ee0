package sound

import "slices"

// Effect is one of the game's sounds.
type Effect int

// The effects.
const (
	Splash Effect = iota
	Hit
	Sinking
	Struck     // a hit on one's own ship
	Foundering // one's own ship sinks
	Drop       // a ship is set down
	YourTurn
	Win
	Loss
)

// Weightiest returns the most important of some effects.
func Weightiest(effects []Effect) Effect {
	order := []Effect{Drop, YourTurn, Splash, Hit, Struck, Sinking, Foundering, Loss, Win}
	return slices.MaxFunc(effects, func(a, b Effect) int { return slices.Index(order, a) - slices.Index(order, b) })
}

// The notes of the chimes, in hertz.
const (
	noteC4     = 261.63
	noteEFlat4 = 311.13
	noteG4     = 392.00
	noteC5     = 523.25
	noteE5     = 659.26
	noteG5     = 783.99
	noteC6     = 1046.50
)

// pitches are the speeds at which an effect of the battle is played, in turn, so
// that no two shots in a row sound the same. The rest keep their pitch.
var pitches = [...]float64{1, 1.07, 0.94, 1.03, 0.9}

func (e Effect) varies() bool { return e < Drop }

func blast() wave {
	w := silence(0.45)
	w.add(0, 0.8, 0.1, glide(190, 60, 0.08))
	w.add(0, 1.6, 0.09, hiss(1300, 220, 0.07))
	w.add(0, 0.16, 0.07, tone(415)) // the hull rings, out of tune with itself
	w.add(0, 0.1, 0.05, tone(671))
	return w
}

func wreck() wave {
	w := silence(0.75)
	w.add(0, 0.8, 0.17, glide(150, 45, 0.16))
	w.add(0, 1.6, 0.2, hiss(900, 160, 0.2))
	w.add(0.06, 0.3, 0.22, glide(370, 140, 0.3))
	for i, pitch := range []float64{520, 430, 350, 280} { // bubbles, ever deeper
		w.add(0.26+0.1*float64(i), 0.2, 0.028, glide(pitch, 1.7*pitch, 0.04))
	}
	return w
}

// recipes make the effects. Their peaks are low enough for a shot's sounds to
// overlap without clipping.
var recipes = [...]func() wave{
	Splash: func() wave {
		w := silence(0.42)
		w.add(0, 0.7, 0.035, glide(260, 620, 0.05))
		w.add(0.01, 1, 0.09, hiss(1600, 550, 0.12))
		w.add(0.13, 0.14, 0.02, glide(700, 1300, 0.03))
		w.add(0.21, 0.08, 0.02, glide(900, 1600, 0.03))
		return w.finish(0.3)
	},
	Hit:     func() wave { return blast().finish(0.36) },
	Sinking: func() wave { return wreck().finish(0.4) },
	Struck: func() wave {
		w := blast()
		w.add(0, 1.1, 0.16, glide(110, 42, 0.1))
		w.add(0.02, 0.2, 0.12, tone(233)) // the plates around the player ring too
		return w.finish(0.48)
	},
	Foundering: func() wave {
		w := wreck()
		w.add(0, 1.2, 0.3, glide(95, 36, 0.2))
		w.add(0.1, 0.3, 0.3, glide(190, 82, 0.35))
		return w.finish(0.5)
	},
	Drop: func() wave {
		w := silence(0.12)
		w.add(0, 1, 0.02, glide(420, 230, 0.015))
		w.add(0, 0.4, 0.008, hiss(1700, 900, 0.01))
		return w.finish(0.25)
	},
	YourTurn: func() wave {
		w := silence(0.5)
		w.chime(0, 0.08, noteE5)
		w.chime(0.1, 0.11, noteG5)
		return w.finish(0.16)
	},
	Win: func() wave {
		w := silence(1.2)
		for i, note := range []float64{noteC5, noteE5, noteG5} {
			w.chime(0.11*float64(i), 0.16, note)
		}
		w.chime(0.36, 0.25, noteC5, noteG5, noteC6)
		return w.finish(0.3)
	},
	Loss: func() wave {
		w := silence(1.2)
		w.chime(0, 0.16, noteC5)
		w.chime(0.2, 0.16, noteG4)
		w.chime(0.42, 0.24, noteEFlat4, noteC4)
		return w.finish(0.26)
	},
}
