package paint

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2/canvas"
	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"flotilla/assets"
)

// Art is an SVG file among the assets, without its extension, or else SVG source.
// A view box that starts past 0 leaves out an empty margin, which then costs nothing to draw.
type Art string

// Picture adds art, stretched to a box. Alpha runs from 0, unseen, to 1.
func (s *Sheet) Picture(b Box, art Art, alpha float32) { s.Turned(b, art, alpha, 0) }

// Turned is Picture, turned clockwise about the middle of the box. Fyne cannot
// turn an image, which is why this package draws the SVG itself.
func (s *Sheet) Turned(b Box, art Art, alpha, degrees float32) {
	if b.Empty() || alpha <= 0 || s.measuring {
		return
	}
	b = inked(b, art)
	p := s.pictures.next()
	if p.Generator == nil {
		p.Generator, p.ScaleMode = p.generate, canvas.ImageScalePixels
	}
	if now := (pose{art, b.W / b.H, degrees}); now != p.pose {
		p.pose = now
		s.refresh(&p.Raster)
	}
	if translucency := float64(1 - min(alpha, 1)); translucency != p.Translucency {
		p.Translucency = translucency
		s.refresh(&s.pulse) // the texture stays as it is
	}
	w, h := p.extent()
	s.add(&p.Raster, Around(b.Middle(), float32(w)*b.H, float32(h)*b.H))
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
}

type pose struct {
	art     Art
	aspect  float32 // width over height, before turning
	degrees float32
}

func (p pose) radians() float64 { return float64(p.degrees) * math.Pi / 180 }

// extent is the size of the turned art, where its unturned height is 1.
func (p pose) extent() (w, h float64) {
	sin, cos := math.Sincos(p.radians())
	sin, cos = math.Abs(sin), math.Abs(cos)
	return float64(p.aspect)*cos + sin, float64(p.aspect)*sin + cos
}

type bitmapKey struct {
	pose
	w, h int
}

// The caches belong to the main goroutine, like everything that Fyne draws.
var (
	bitmaps     = map[bitmapKey]*image.RGBA{}
	bitmapBytes int
	drawings    = map[Art]*oksvg.SvgIcon{}
)

// maxBitmapBytes keeps the in-between sizes of animations from piling up.
const maxBitmapBytes = 4 << 20

func (p *picture) generate(w, h int) image.Image { return p.bitmap(w, h) }

func (p pose) bitmap(w, h int) *image.RGBA {
	key := bitmapKey{p, max(w, 1), max(h, 1)}
	if bitmaps[key] == nil {
		if bitmapBytes > maxBitmapBytes {
			clear(bitmaps)
			bitmapBytes = 0
		}
		bitmaps[key] = key.render()
		bitmapBytes += len(bitmaps[key].Pix)
	}
	return bitmaps[key]
}

// Bitmap draws square art at a size in pixels.
func Bitmap(art Art, size int) image.Image { return bitmapKey{pose{art, 1, 0}, size, size}.render() }

func (k bitmapKey) render() *image.RGBA {
	svg := *drawing(k.art)
	_, extent := k.extent()
	height := float64(k.h) / extent
	scale := height / svg.ViewBox.H
	svg.Transform = rasterx.Identity.
		Translate(float64(k.w)/2, float64(k.h)/2).
		Rotate(k.radians()).
		Scale(height*float64(k.aspect)/svg.ViewBox.W, scale).
		Translate(-svg.ViewBox.X-svg.ViewBox.W/2, -svg.ViewBox.Y-svg.ViewBox.H/2)
	svg.SVGPaths = slices.Clone(svg.SVGPaths)
	for i := range svg.SVGPaths {
		svg.SVGPaths[i].LineWidth *= scale // oksvg transforms paths but not their strokes
	}
	bitmap := image.NewRGBA(image.Rect(0, 0, k.w, k.h))
	svg.Draw(rasterx.NewDasher(k.w, k.h, newScanner(bitmap)), 1)
	return bitmap
}

func drawing(art Art) *oksvg.SvgIcon {
	if drawings[art] == nil {
		data, err := []byte(art), error(nil)
		if art[0] != '<' {
			data, err = assets.Files.ReadFile(string(art) + ".svg")
		}
		if err == nil {
			drawings[art], err = oksvg.ReadIconStream(bytes.NewReader(data), oksvg.StrictErrorMode)
		}
		if err != nil {
			panic(fmt.Errorf("embedded art %q: %w", art, err))
		}
	}
	return drawings[art]
}
