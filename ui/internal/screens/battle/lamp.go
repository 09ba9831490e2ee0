package battle

import (
	"image/color"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/motion"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/playback"
)

const (
	glowWidth, glowHeight = 520, 240
	beamWidth, beamHeight = 120, 110
)

func lampColour(red bool) color.NRGBA {
	if red {
		return paint.Red
	}
	return paint.Ink
}

// lampLight is how bright the lamp is: it is dark for a while after each flash,
// so that they can be counted.
func (b *Screen) lampLight() float32 {
	t := b.playback.Progress()
	if b.playback.Flash == 0 {
		return motion.Swell(t)
	}
	return motion.EaseOut(motion.Swell(motion.Part(t, 0, 0.75)))
}

func (b *Screen) drawLamp(s *paint.Sheet, lamp paint.Box, seat game.Seat, ceiling float32) {
	p, bulb := &b.playback, lamp.CutTop(form.Tight)
	s.Draw(lamp.Inset(form.Tiny, 0), paint.Shape{Fill: paint.Fade(paint.Steel, 0.7), Radius: form.Tiny})
	s.Draw(bulb, paint.Shape{Fill: paint.PanelEdge, Radius: form.Tiny})
	if p.Act != playback.Flashing || !p.UnderFire(seat) {
		return
	}
	glow, beam := paint.Art("marks/glow-white"), paint.Art("marks/beam-white")
	if p.Red {
		glow, beam = "marks/glow-red", "marks/beam-red"
	}
	light, x, top := b.lampLight(), bulb.Middle().X, max(bulb.Y-beamHeight, ceiling)
	s.Picture(paint.Around(fyne.NewPos(x, ceiling), glowWidth, glowHeight), glow, light)
	s.Picture(paint.Box{X: x - beamWidth/2, Y: top, W: beamWidth, H: bulb.Y - top}, beam, light)
	s.Draw(bulb, paint.Shape{Fill: paint.Fade(lampColour(p.Red), light), Radius: form.Tiny})
}
