package paint

import (
	"image"
	"image/draw"
	"slices"

	"fyne.io/fyne/v2/canvas"
)

// Stamp is art in a box.
type Stamp struct {
	Box Box
	Art Art
}

// Stamps adds what a Picture for each would, as one texture. Fyne makes a draw
// call for each object in every frame, and a full board's hundreds are too many
// for software OpenGL.
func (s *Sheet) Stamps(all []Stamp) {
	if len(all) == 0 || s.measuring {
		return
	}
	now := make([]imprint, len(all))
	var extent image.Rectangle
	for i, stamp := range all {
		b := inked(stamp.Box, stamp.Art)
		now[i] = imprint{pose{stamp.Art, b.W / b.H, 0}, s.snap(b)}
		extent = extent.Union(now[i].area)
	}
	for i := range now {
		now[i].area = now[i].area.Sub(extent.Min)
	}
	b := s.batches.next()
	if b.Generator == nil {
		b.Generator, b.ScaleMode = b.generate, canvas.ImageScalePixels
	}
	if !slices.Equal(now, b.imprints) {
		b.imprints = now
		s.refresh(&b.Raster)
	}
	s.addAt(&b.Raster, extent)
}

type batch struct {
	canvas.Raster
	imprints []imprint
}

type imprint struct {
	pose
	area image.Rectangle // in Fyne's units, from the corner of its batch
}

func (b *batch) generate(w, h int) image.Image {
	all := image.NewRGBA(image.Rect(0, 0, w, h))
	pixels := func(units int) int { return int(round(float32(units*w) / b.Size().Width)) }
	for _, one := range b.imprints {
		bitmap := one.bitmap(pixels(one.area.Dx()), pixels(one.area.Dy()))
		corner := image.Pt(pixels(one.area.Min.X), pixels(one.area.Min.Y))
		draw.Draw(all, bitmap.Rect.Add(corner), bitmap, image.Point{}, draw.Over)
	}
	return all
}
