// Package sea is the look of the board game: the water with its peg holes, hulls
// and wrecks, pegs, and what happens when one lands. It draws in boxes, and knows
// neither cells nor rules.
package sea

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"flotilla/ui/internal/toolkit/paint"
)

// Rim is the width of the frame around the water, in design units.
const Rim = 4

// Water is a still sea in its frame. It is painted pixel by pixel, since an SVG
// gradient of its size would take several frames.
type Water struct {
	Columns, Rows int
	Dark          bool    // seen by lamplight
	rim           float32 // as a share of the whole width
}

// Draw adds water that fills a box, with its frame around that and stamps on it.
func (w Water) Draw(s *paint.Sheet, box paint.Box, stamps []paint.Stamp, nudge float32) {
	box = box.Inset(-Rim, -Rim)
	w.rim = Rim / box.W
	s.Layer(box, w, stamps, nudge)
}

type palette struct{ light, middle, deep, line, hole, rimTop, rimBottom color.NRGBA }

var (
	byDay = palette{
		light: paint.SeaLight, middle: paint.Sea, deep: paint.SeaDeep,
		line: paint.Fade(paint.Pencil, 0.16), hole: paint.Fade(paint.Night, 0.85), rimTop: paint.RimLight, rimBottom: paint.RimDeep,
	}
	byLamplight = palette{
		light: paint.DarkLine, middle: paint.DarkSea, deep: paint.DarkSea,
		line: paint.Fade(paint.Pencil, 0.14), hole: paint.Blackout, rimTop: paint.DarkLine, rimBottom: paint.DarkSea,
	}
)

// painter is one painting of the water. Lengths are in pixels.
type painter struct {
	palette
	*image.RGBA
	rim, pitch float64
}

// Paint implements [paint.Backdrop].
func (w Water) Paint(bitmap *image.RGBA) {
	width := float64(bitmap.Rect.Dx())
	p := painter{palette: byDay, RGBA: bitmap, rim: float64(w.rim) * width}
	p.pitch = (width - 2*p.rim) / float64(w.Columns)
	if w.Dark {
		p.palette = byLamplight
	}
	p.depth()
	if !w.Dark {
		p.waves(w.Columns * w.Rows * 2 / 5)
	}
	p.grid(w.Columns, w.Rows)
	for i := range w.Columns * w.Rows {
		p.pegHole(p.rim+(float64(i%w.Columns)+0.5)*p.pitch, p.rim+(float64(i/w.Columns)+0.5)*p.pitch)
	}
	p.frame()
}

func mix(from, to color.NRGBA, t float64) color.NRGBA {
	return paint.Blend(paint.Fade(to, float32(t)), from)
}

// depth is lightest towards the top left, where the lamp over the table hangs.
func (p painter) depth() {
	const shades = 512
	var ramp [shades]color.NRGBA
	for i := range ramp {
		if t := 2 * float64(i) / shades; t < 1 {
			ramp[i] = mix(p.light, p.middle, t)
		} else {
			ramp[i] = mix(p.middle, p.deep, t-1)
		}
	}
	w, h := float64(p.Rect.Dx()), float64(p.Rect.Dy())
	perPixel := shades / math.Hypot(0.7*w, 0.75*h)
	for y := range p.Rect.Dy() {
		row, down := p.Pix[y*p.Stride:], float64(y)-0.25*h
		for x := range p.Rect.Dx() {
			across := float64(x) - 0.3*w
			c := ramp[min(int(math.Sqrt(across*across+down*down)*perPixel), shades-1)]
			row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = c.R, c.G, c.B, 0xFF
		}
	}
}

// dab lays a colour over some share of a pixel.
func (p painter) dab(x, y int, c color.NRGBA, share float64) {
	if share > 0 && image.Pt(x, y).In(p.Rect) {
		c.A = uint8(float64(c.A) * min(share, 1))
		p.SetRGBA(x, y, color.RGBA(paint.Blend(c, color.NRGBA(p.RGBAAt(x, y)))))
	}
}

// waves are the same on every board, so that nobody looks for a meaning in them.
func (p painter) waves(count int) {
	rng := rand.New(rand.NewPCG(7, 7))
	thickness := max(p.pitch/45, 0.8)
	for range count {
		left, middle := rng.Float64()*float64(p.Rect.Dx()), rng.Float64()*float64(p.Rect.Dy())
		length, colour := p.pitch*(0.35+0.35*rng.Float64()), paint.Fade(paint.Pencil, 0.07+0.09*rng.Float32())
		for x := range int(length) {
			along := float64(x) / length
			crest := middle + math.Sin(along*2*math.Pi)*p.pitch/40
			for y := int(crest - thickness); y <= int(crest+thickness)+1; y++ {
				p.dab(int(left)+x, y, colour, min(thickness/2+0.6-math.Abs(float64(y)-crest), 1)*math.Sqrt(math.Sin(along*math.Pi)))
			}
		}
	}
}

func (p painter) grid(columns, rows int) {
	for n := range max(int(p.pitch/60), 1) {
		for i := 1; i < max(columns, rows); i++ {
			at := int(p.rim+float64(i)*p.pitch) + n
			for along := range max(p.Rect.Dx(), p.Rect.Dy()) {
				p.dab(at, along, p.line, 1)
				p.dab(along, at, p.line, 1)
			}
		}
	}
}

// pegHole is a dark hole, whose lower lip catches the light.
func (p painter) pegHole(x, y float64) {
	radius := max(p.pitch*0.062, 1.2)
	p.disc(x, y+radius*0.3, radius*1.1, p.line)
	p.disc(x, y, radius, p.hole)
}

func (p painter) disc(x, y, radius float64, c color.NRGBA) {
	for row := int(y - radius - 1); row <= int(y+radius+1); row++ {
		for column := int(x - radius - 1); column <= int(x+radius+1); column++ {
			p.dab(column, row, c, radius+0.5-math.Hypot(float64(column)+0.5-x, float64(row)+0.5-y))
		}
	}
}

// frame paints the rim, and rounds the corners off.
func (p painter) frame() {
	w, h := p.Rect.Dx(), p.Rect.Dy()
	radius := 2.5 * p.rim
	reach := int(radius) + 2
	for y := range h {
		colour := mix(p.rimTop, p.rimBottom, float64(y)/float64(h))
		for x := 0; x < w; x++ {
			if x == reach && y >= reach && y < h-reach {
				x = max(w-reach, x)
			}
			dx, dy := radius-float64(min(x, w-1-x))-0.5, radius-float64(min(y, h-1-y))-0.5
			inside := radius - math.Hypot(max(dx, 0), max(dy, 0)) // how far from the edge
			p.dab(x, y, colour, p.rim+0.5-inside)
			if cover := max(inside+0.5, 0); cover < 1 {
				for i := range 4 {
					p.Pix[p.PixOffset(x, y)+i] = uint8(float64(p.Pix[p.PixOffset(x, y)+i]) * cover)
				}
			}
		}
	}
}
