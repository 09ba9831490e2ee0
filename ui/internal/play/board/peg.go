package board

import (
	"flotilla/ui/internal/play/sea"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/paint"
)

const (
	// leastLetter is type that is easily read in the smallest window.
	leastLetter = 13
	// pegShare is how much of its box a red peg's head takes.
	pegShare = 0.62
)

// stamp returns the peg at rest. In a small cell, one with a letter grows to hold it.
func (p Peg) stamp(cell paint.Box) paint.Stamp {
	if p.Letter == "" {
		return paint.Stamp{Box: cell, Art: paint.Art(p.Mark)}
	}
	const roomy = 1.9 * leastLetter / pegShare
	return paint.Stamp{Box: cell.Scaled(min(max(roomy/cell.W, 1), 0.98/pegShare)), Art: "marks/peg"}
}

func (p Peg) glows() bool { return p.Mark == Hit && p.Effect != Falling }

// draw adds a peg that is in motion, or that lies on a hull that is.
func (p Peg) draw(s *paint.Sheet, cell paint.Box) {
	if p.Mark == NoMark {
		return
	}
	stamp, rest := p.stamp(cell), p.stamp(cell).Box
	switch p.Effect {
	case Falling:
		height := 1 - p.T*p.T*0.7 - p.T*0.3 // it gathers speed
		sea.Shadow(s, rest, height)
		stamp.Box = rest.Scaled(1+0.7*height).Shifted(-0.1*cell.W*height, -0.35*cell.H*height)
	case Landing:
		bounce := motion.Swell(motion.Part(p.T, 0, 0.5))
		stamp.Box = rest.Scaled(1+0.14*bounce).Shifted(0, -0.05*cell.H*bounce)
		if p.Mark == Ripple || p.Mark == Bubble || p.Mark == Cross {
			stamp.Box, stamp.Fade = rest, 1-p.T
		}
	case Pulsing:
		stamp.Box = rest.Scaled(1 + 0.25*motion.Swell(motion.Part(p.T, 0, 0.4)))
	case AtRest:
	}
	s.Sprite(stamp, 1.5*rest.H)
	p.drawLetter(s, cell, stamp.Box)
}

// drawLetter keeps to one size while the peg moves, since each size is a new texture.
func (p Peg) drawLetter(s *paint.Sheet, cell, peg paint.Box) {
	if p.Letter == "" {
		return
	}
	head := p.stamp(cell).Box.W * pegShare
	size := head * 0.56
	if len([]rune(p.Letter)) > 1 {
		size = head * 0.47
	}
	size = floor(max(size, min(leastLetter, head*0.55)))
	s.Text(peg.Inset(-cell.W, 0).Shifted(0, -size*0.06), p.Letter, paint.Strong.Sized(size).Centred())
}
