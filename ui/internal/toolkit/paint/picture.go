package paint

import (
	"image"
	"math"

	"fyne.io/fyne/v2/canvas"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// Art is an SVG file among the assets, without its extension, or else SVG source.
// A view box that starts past 0 leaves out an empty margin, which then costs nothing to draw.
type Art string

// Picture adds art, stretched to a box. Alpha runs from 0, unseen, to 1.
func (s *Sheet) Picture(b Box, art Art, alpha float32) { s.Turned(b, art, alpha, 0) }

// Turned is Picture, turned clockwise about the middle of the box. Fyne cannot
// turn an image, which is why this package draws the SVG itself.
func (s *Sheet) Turned(b Box, art Art, alpha, degrees float32) {
	s.picture(Stamp{Box: b, Art: art, Degrees: degrees, Fade: 1 - alpha}, 0)
}

// spriteStep keeps the sizes that a sprite is drawn at few.
const spriteStep = 48

// Sprite adds art that changes its size or its angle from frame to frame. It is
// drawn once, for a height that it is near, and from then on only scaled and turned.
func (s *Sheet) Sprite(stamp Stamp, height float32) {
	const largest = 4 * spriteStep
	pixels := height * s.zoom
	if s.canvas != nil {
		pixels *= s.canvas.Scale()
	}
	s.picture(stamp, min(int(math.Ceil(float64(pixels/spriteStep)))*spriteStep, largest))
}

func (s *Sheet) picture(stamp Stamp, spriteHeight int) {
	if stamp.Box.Empty() || stamp.Fade >= 1 || s.measuring {
		return
	}
	now, box := stamp.posed()
	p := s.pictures.next()
	p.Generator, p.ScaleMode = p.generate, canvas.ImageScalePixels
	if spriteHeight > 0 {
		p.ScaleMode = canvas.ImageScaleSmooth
		now.aspect = round(now.aspect*16) / 16 // or else the rounding of a box would make new ones
	}
	if now != p.pose || spriteHeight != p.spriteHeight {
		p.pose, p.spriteHeight = now, spriteHeight
		s.refresh(&p.Raster)
	}
	if translucency := float64(max(stamp.Fade, 0)); translucency != p.Translucency {
		p.Translucency = translucency
		s.refresh(&s.pulse) // the texture stays as it is
	}
	s.add(&p.Raster, box)
}

// inked returns the part of a box that the art's view box covers.
func inked(b Box, art Art) Box {
	if view := drawing(art).ViewBox; view.X > 0 {
		return b.Scaled(float32(view.W / (view.W + 2*view.X)))
	}
	return b
}

// picture is a raster, so that Fyne asks for it at the screen's own resolution.
type picture struct {
	canvas.Raster
	pose
	spriteHeight int // in pixels, or 0 to be drawn for its place
}

func (p *picture) generate(w, h int) image.Image {
	if p.spriteHeight == 0 {
		return p.bitmap(w, h)
	}
	level := p.pose
	level.degrees = 0
	sprite := level.bitmap(int(round(p.aspect*float32(p.spriteHeight))), p.spriteHeight)
	if p.degrees == 0 {
		return sprite
	}
	return p.turn(sprite)
}

func (p pose) turn(level *image.RGBA) *image.RGBA {
	width, height := float64(level.Rect.Dx()), float64(level.Rect.Dy())
	w, h := p.extent()
	turned := image.NewRGBA(image.Rect(0, 0, int(math.Round(w*height)), int(math.Round(h*height))))
	sin, cos := math.Sincos(p.radians())
	x, y := float64(turned.Rect.Dx())/2, float64(turned.Rect.Dy())/2
	draw.ApproxBiLinear.Transform(turned, f64.Aff3{
		cos, -sin, x - cos*width/2 + sin*height/2,
		sin, cos, y - sin*width/2 - cos*height/2,
	}, level, level.Rect, draw.Src, nil)
	return turned
}
