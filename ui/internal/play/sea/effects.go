package sea

import (
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/paint"
)

// The effects each take a cell's box, and how far they have come, from 0 to 1.

func sprite(s *paint.Sheet, box paint.Box, art paint.Art, alpha, largest float32) {
	s.Sprite(paint.Stamp{Box: box, Art: art, Fade: 1 - alpha}, largest)
}

// spread is something that flies out from a cell and fades, in a part of the effect.
func spread(s *paint.Sheet, cell paint.Box, art paint.Art, t, from, to, reach float32) {
	if t = motion.Part(t, from, to); t > 0 && t < 1 {
		sprite(s, cell.Scaled(motion.Mix(0.55, reach, motion.EaseOut(t))), art, 1-t*t, cell.H*reach)
	}
}

// Splash is foam, spray and rings around a miss.
func Splash(s *paint.Sheet, cell paint.Box, t float32) {
	sprite(s, cell.Scaled(0.9+0.8*motion.EaseOut(t)), "effects/foam", 1-motion.Part(t, 0, 0.4), cell.H)
	spread(s, cell, "effects/ring", t, 0, 0.65, 2.5)
	spread(s, cell, "effects/ring", t, 0.12, 0.85, 1.8)
	spread(s, cell.Shifted(0, cell.H*0.25*t*t), "effects/spray", t, 0, 0.8, 2.3)
}

// Blast is the flash, the sparks and the smoke of a hit.
func Blast(s *paint.Sheet, cell paint.Box, t float32) {
	drift := motion.EaseOut(motion.Part(t, 0.15, 1))
	smoke := cell.Scaled(1.1+1.1*drift).Shifted(0.3*cell.W*drift, -0.55*cell.H*drift)
	sprite(s, smoke, "effects/smoke", motion.Swell(motion.Part(t, 0.1, 1)), cell.H)
	flare := motion.Part(t, 0, 0.5)
	sprite(s, cell.Scaled(1.3+0.9*motion.EaseOut(flare)), "effects/fire", 1-flare*flare, cell.H)
	spread(s, cell, "effects/shock", t, 0, 0.6, 2.6)
	spread(s, cell, "effects/sparks", t, 0, 0.75, 2.5)
}

// Bubbles rise on both sides of a hull that goes down.
func Bubbles(s *paint.Sheet, hull paint.Box, t float32) {
	upright := hull.H > hull.W
	pitch, length := min(hull.W, hull.H), max(hull.W, hull.H)
	count := 2*int(length/pitch) + 1
	for i := range count {
		own := motion.Part(t, 0.4+0.07*float32(i*3%5), 1)
		along, aside := (float32(i)+0.5)/float32(count)*length-length/2, float32(i%2*2-1)*pitch*(0.42+0.25*own)
		if upright {
			along, aside = aside, along
		}
		side := pitch * (0.13 + 0.04*float32(i%3)) * (0.6 + own)
		sprite(s, paint.Around(hull.Middle().AddXY(along, aside), side, side), "effects/bubble", motion.Swell(own), pitch/4)
	}
}

// Wake is the ring that a ship makes as it settles into its cells.
func Wake(s *paint.Sheet, hull paint.Box, t float32) {
	if t > 0 && t < 1 {
		reach := min(hull.W, hull.H) * (0.3*motion.EaseOut(t) - 0.12)
		s.Draw(hull.Inset(-reach, -reach), paint.Shape{Edge: paint.Fade(paint.Pencil, 0.6*(1-t)), EdgeWidth: 2, Radius: paint.Round})
	}
}

// Glow is what a wound keeps, so that open work stands out.
func Glow(cell paint.Box) paint.Stamp {
	return paint.Stamp{Box: cell.Scaled(1.45), Art: "effects/ember"}
}

// Shadow is where a falling peg will land.
func Shadow(s *paint.Sheet, peg paint.Box, height float32) {
	sprite(s, peg.Scaled(0.6+0.3*height).Shifted(peg.W*0.1*height, peg.H*0.12*height), "effects/slick", 1-0.5*height, peg.H)
}
