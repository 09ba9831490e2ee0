package invite

import (
	"image"
	"image/color"

	"rsc.io/qr"

	"flotilla/ui/internal/toolkit/paint"
)

// quietZone is the white margin that a reader needs, in modules.
const quietZone = 3

// DrawCode fills a square with the QR code of a link.
func DrawCode(s *paint.Sheet, square paint.Box, link string) { s.Layer(square, code(link), nil, 0) }

type code string

// Paint implements [paint.Backdrop]. Each module is whole pixels, so that the code stays sharp.
func (c code) Paint(bitmap *image.RGBA) {
	modules, err := qr.Encode(string(c), qr.L)
	if err != nil { // no link is that long
		return
	}
	side := min(bitmap.Rect.Dx(), bitmap.Rect.Dy())
	pitch := max(side/(modules.Size+2*quietZone), 1)
	margin := (side - pitch*modules.Size) / 2
	for y := range side {
		for x := range side {
			colour := color.Color(color.White)
			if x >= margin && y >= margin && modules.Black((x-margin)/pitch, (y-margin)/pitch) {
				colour = paint.Night
			}
			bitmap.Set(x, y, colour)
		}
	}
}
