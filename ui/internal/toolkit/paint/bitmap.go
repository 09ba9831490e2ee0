package paint

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"slices"
	"sync"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"flotilla/assets"
)

// pose is art as it is to be drawn, but for its size.
type pose struct {
	art     Art
	aspect  float32 // width over height, before turning
	degrees float32
	dark    bool // as under water
}

func (p pose) radians() float64 { return float64(p.degrees) * math.Pi / 180 }

// extent is the size of the turned art, where its unturned height is 1.
func (p pose) extent() (w, h float64) {
	sin, cos := math.Sincos(p.radians())
	sin, cos = math.Abs(sin), math.Abs(cos)
	return float64(p.aspect)*cos + sin, float64(p.aspect)*sin + cos
}

// around returns the box that the turned art takes, given its unturned one.
func (p pose) around(b Box) Box {
	w, h := p.extent()
	return Around(b.Middle(), float32(w)*b.H, float32(h)*b.H)
}

type bitmapKey struct {
	pose
	w, h int
}

// The bitmaps belong to the main goroutine, but for [Prepare]. When
// the newer ones fill their room they become the older ones, so what is in use
// stays, and the sizes that a window has passed through go.
var (
	newer, older = map[bitmapKey]*image.RGBA{}, map[bitmapKey]*image.RGBA{}
	newerBytes   int
)

const bitmapRoom = 4 << 20

func (p pose) bitmap(w, h int) *image.RGBA {
	key := bitmapKey{p, max(w, 1), max(h, 1)}
	if bitmap := newer[key]; bitmap != nil {
		return bitmap
	}
	bitmap := older[key]
	if bitmap == nil {
		bitmap = key.render()
	}
	if newerBytes > bitmapRoom {
		newer, older, newerBytes = map[bitmapKey]*image.RGBA{}, newer, 0
	}
	newer[key] = bitmap
	newerBytes += len(bitmap.Pix)
	return bitmap
}

// Bitmap draws square art at a size in pixels.
func Bitmap(art Art, size int) image.Image {
	return bitmapKey{pose{art: art, aspect: 1}, size, size}.render()
}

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
	if k.dark {
		darken(bitmap)
	}
	return bitmap
}

// darken leaves a little more blue than red, as deep water does.
func darken(bitmap *image.RGBA) {
	left := [...]int{38, 48, 56} // percent of red, green and blue
	for i, value := range bitmap.Pix {
		if channel := i % 4; channel < len(left) {
			bitmap.Pix[i] = uint8(int(value) * left[channel] / 100)
		}
	}
}

var drawings sync.Map // of *oksvg.SvgIcon, by Art

func drawing(art Art) *oksvg.SvgIcon {
	if known, ok := drawings.Load(art); ok {
		return known.(*oksvg.SvgIcon)
	}
	data, err := []byte(art), error(nil)
	if art[0] != '<' {
		data, err = assets.Files.ReadFile(string(art) + ".svg")
	}
	var read *oksvg.SvgIcon
	if err == nil {
		read, err = oksvg.ReadIconStream(bytes.NewReader(data), oksvg.StrictErrorMode)
	}
	if err != nil {
		panic(fmt.Errorf("embedded art %q: %w", art, err))
	}
	drawings.Store(art, read)
	return read
}
