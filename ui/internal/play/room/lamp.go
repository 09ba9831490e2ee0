package room

import (
	"image/color"

	"flotilla/game"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/paint"
)

const (
	tallestTorch = 84
	litShare     = 0.75 // of a flash's time
)

func lampColour(red bool) color.NRGBA {
	if red {
		return paint.Red
	}
	return paint.Ink
}

// light is how bright the lamp is: it is dark for a while after each flash, so that
// they can be counted.
func (r Room) light() float32 {
	switch p := r.Playback; {
	case p.Act != playback.Flashing:
		return 0
	case r.Steady && p.Flash > 0 && p.Progress() > litShare:
		return 0
	case r.Steady:
		return 1
	case p.Flash == 0:
		return motion.Swell(p.Progress())
	default:
		return motion.EaseOut(motion.Swell(motion.Part(p.Progress(), 0, litShare)))
	}
}

// drawLight lights the whole room from the ceiling. It goes under everything else.
// Software OpenGL fills far faster than it draws a picture, so only the glow
// between the grids is one.
func (r Room) drawLight(s *paint.Sheet, area paint.Box) {
	const wash, reach = 0.24, 0.75
	glow, tint, light := paint.Art("marks/glow-white"), paint.Pencil, r.light()
	if r.Playback.Red {
		glow, tint = "marks/glow-red", paint.Red
	}
	if light == 0 || r.Steady {
		return
	}
	s.Fill(area, paint.Fade(tint, wash*light))
	radius := r.Stage.W * reach
	s.Sprite(paint.Stamp{Box: paint.Box{X: r.Stage.Middle().X - radius, Y: area.Y, W: 2 * radius, H: radius}, Art: glow, Fade: 1 - light}, radius)
}

// drawLamp stands the torch at the bottom of a box, with its beam up to the ceiling.
func (r Room) drawLamp(s *paint.Sheet, box paint.Box) {
	const beamWidth, lens = 3.2, 0.08 // of the torch's height
	height := min(box.H*0.6, tallestTorch)
	if r.Playback.Shown.Rules.Signals != game.Lamps || height < form.Icon {
		return
	}
	torch := paint.Around(box.CutBottom(height).Middle(), height/2, height)
	beam, mouth := paint.Art("marks/beam-white"), torch.Y+height*lens
	if r.Playback.Red {
		beam = "marks/beam-red"
	}
	cone := paint.Box{X: torch.Middle().X - height*beamWidth/2, Y: box.Y - form.Pad, W: height * beamWidth}
	cone.H = mouth - cone.Y
	s.Sprite(paint.Stamp{Box: cone, Art: beam, Fade: 1 - r.light()}, cone.H)
	s.Picture(torch, "marks/torch", 1)
	if r.light() > 0 {
		s.Draw(torch.CutTop(2*height*lens).Inset(2, 1), paint.Shape{Fill: paint.Fade(paint.Ink, r.light()), Radius: paint.Round})
	}
}
