package paint

import (
	"image"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// scanner fills a path within its own extent. rasterx's goes over the whole
// bitmap for each path, and most of a ship's paths are small fittings.
type scanner struct {
	*rasterx.ScannerGV
	bitmap   *image.RGBA
	lines    [][]fixed.Point26_6
	gradient rasterx.ColorFunc // nil for a plain colour
}

func newScanner(bitmap *image.RGBA) *scanner {
	return &scanner{ScannerGV: rasterx.NewScannerGV(0, 0, bitmap, bitmap.Rect), bitmap: bitmap}
}

func (s *scanner) Start(p fixed.Point26_6) { s.lines = append(s.lines, []fixed.Point26_6{p}) }

func (s *scanner) Line(p fixed.Point26_6) {
	last := &s.lines[len(s.lines)-1]
	*last = append(*last, p)
}

func (s *scanner) Clear()             { s.lines = s.lines[:0] }
func (s *scanner) SetBounds(int, int) {}

func (s *scanner) GetPathExtent() (extent fixed.Rectangle26_6) {
	for _, line := range s.lines {
		for _, p := range line {
			extent = extent.Union(fixed.Rectangle26_6{Min: p, Max: p.Add(fixed.Point26_6{X: 1, Y: 1})})
		}
	}
	return extent
}

func (s *scanner) Draw() {
	extent := s.GetPathExtent()
	area := image.Rect(extent.Min.X.Floor(), extent.Min.Y.Floor(), extent.Max.X.Ceil(), extent.Max.Y.Ceil()).Intersect(s.bitmap.Rect)
	if area.Empty() {
		return
	}
	s.Dest, s.Offset = s.bitmap.SubImage(area).(*image.RGBA), area.Min
	s.ScannerGV.SetBounds(area.Dx(), area.Dy())
	corner := fixed.P(area.Min.X, area.Min.Y)
	for _, line := range s.lines {
		s.ScannerGV.Start(line[0].Sub(corner))
		for _, p := range line[1:] {
			s.ScannerGV.Line(p.Sub(corner))
		}
	}
	if s.gradient == nil {
		s.ScannerGV.Draw()
		return
	}
	// The library would ask for a colour at every pixel of the extent, and blend
	// each through interfaces.
	mask := image.NewAlpha(area)
	s.Dest, s.Source = mask, image.Opaque
	s.ScannerGV.Draw()
	s.shade(mask)
}

// SetColor implements [rasterx.Scanner], which has it take either kind of paint.
func (s *scanner) SetColor(paint any) {
	s.gradient, _ = paint.(rasterx.ColorFunc)
	s.ScannerGV.SetColor(paint)
}

func (s *scanner) shade(mask *image.Alpha) {
	const full = 0xFFFF * 0xFF
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			cover := uint32(mask.AlphaAt(x, y).A)
			if cover == 0 {
				continue
			}
			r, g, b, a := s.gradient(x, y).RGBA()
			pixel := s.bitmap.Pix[s.bitmap.PixOffset(x, y):]
			for i, over := range [...]uint32{r, g, b, a} {
				pixel[i] = uint8((uint64(pixel[i])*uint64(full-a*cover) + uint64(over*cover)*0xFF) / full)
			}
		}
	}
}
