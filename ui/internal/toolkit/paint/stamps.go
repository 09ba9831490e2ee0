package paint

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"fyne.io/fyne/v2/canvas"
)

// Stamp is art in a box, or with no art a plain colour.
type Stamp struct {
	Box     Box // before turning
	Art     Art
	Fill    color.NRGBA
	Degrees float32 // clockwise
	Fade    float32 // from 0, as it is, to 1, unseen
	Dark    bool    // as under water
}

// posed returns how the art is drawn, and the box that it then takes.
func (st Stamp) posed() (pose, Box) {
	if st.Art == "" {
		return pose{}, st.Box
	}
	b := inked(st.Box, st.Art)
	p := pose{st.Art, b.W / b.H, st.Degrees, st.Dark}
	return p, p.around(b)
}

// Backdrop paints what SVG would be too slow for. Its type must be comparable.
type Backdrop interface{ Paint(*image.RGBA) }

// Stamps adds what a Picture for each would, as one texture. Fyne makes a draw
// call for each object in every frame, and a full board's hundreds are too many
// for software OpenGL.
func (s *Sheet) Stamps(all []Stamp) {
	if len(all) == 0 || s.measuring {
		return
	}
	var extent image.Rectangle
	for _, stamp := range all {
		_, box := stamp.posed()
		extent = extent.Union(s.snap(box))
	}
	s.batch(extent, nil, all, Box{})
}

// Layer is Stamps on a backdrop that fills a box and clips them. All of it may be
// nudged aside, as in a shake, without being drawn again.
func (s *Sheet) Layer(b Box, backdrop Backdrop, all []Stamp, nudge float32) {
	if !b.Empty() && !s.measuring {
		s.batch(s.snap(b), backdrop, all, Box{X: nudge})
	}
}

func (s *Sheet) batch(extent image.Rectangle, backdrop Backdrop, all []Stamp, nudge Box) {
	now := make([]imprint, len(all))
	for i, stamp := range all {
		pose, box := stamp.posed()
		area := s.snap(box)
		if stamp.Art == "" { // so that neighbours leave no seam
			area.Max = s.snap(Box{X: box.Right(), Y: box.Bottom()}).Min
		}
		now[i] = imprint{pose, area.Sub(extent.Min), stamp.Fill, stamp.Fade}
	}
	b := s.batches.next()
	b.Generator, b.ScaleMode = b.generate, canvas.ImageScalePixels
	if backdrop != b.backdrop || !slices.Equal(now, b.imprints) {
		if backdrop != b.backdrop {
			b.painted = nil
		}
		b.backdrop, b.imprints = backdrop, now
		s.refresh(&b.Raster)
	}
	s.addAt(&b.Raster, extent.Add(s.snap(nudge).Min))
}

type batch struct {
	canvas.Raster
	imprints []imprint
	backdrop Backdrop
	painted  *image.RGBA // the backdrop, at the size last asked for
}

type imprint struct {
	pose
	area image.Rectangle // in Fyne's units, from the corner of its batch
	fill color.NRGBA
	fade float32
}

func (b *batch) generate(w, h int) image.Image {
	all := image.NewRGBA(image.Rect(0, 0, w, h))
	if b.backdrop != nil {
		if b.painted == nil || b.painted.Rect != all.Rect {
			b.painted = image.NewRGBA(all.Rect)
			b.backdrop.Paint(b.painted)
		}
		copy(all.Pix, b.painted.Pix)
	}
	pixels := func(units int) int { return int(round(float32(units*w) / b.Size().Width)) }
	for _, one := range b.imprints {
		corner := image.Pt(pixels(one.area.Min.X), pixels(one.area.Min.Y))
		if one.art == "" {
			area := image.Rectangle{Min: corner, Max: image.Pt(pixels(one.area.Max.X), pixels(one.area.Max.Y))}
			draw.Draw(all, area, image.NewUniform(one.fill), image.Point{}, draw.Over)
			continue
		}
		bitmap := one.bitmap(pixels(one.area.Dx()), pixels(one.area.Dy()))
		var mask image.Image
		if one.fade > 0 {
			mask = image.NewUniform(Fade(Ink, 1-one.fade))
		}
		draw.DrawMask(all, bitmap.Rect.Add(corner), bitmap, image.Point{}, mask, image.Point{}, draw.Over)
	}
	return all
}
