package board

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"flotilla/ui/internal/toolkit/paint"
)

// laid counts the share of a cell's pixels that pass a test, once a mark lies on a colour.
func laid(t *testing.T, mark Mark, on color.NRGBA, is func(r, g, b uint8) bool) float64 {
	t.Helper()
	const side = 60
	test.NewTempApp(t)
	canvas := software.NewCanvas()
	canvas.SetPadded(false)
	canvas.SetContent(paint.NewRoot(canvas, fyne.Size{}, func(fyne.Size) float32 { return 1 }, func(s *paint.Sheet) {
		s.Fill(s.Bounds, on)
		s.Picture(s.Bounds, paint.Art(mark), 1)
	}))
	canvas.Resize(fyne.NewSize(side, side))
	cell := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(cell, cell.Rect, canvas.Capture(), image.Point{}, draw.Src)
	var passed float64
	for i := 0; i < len(cell.Pix); i += 4 {
		if is(cell.Pix[i], cell.Pix[i+1], cell.Pix[i+2]) {
			passed++
		}
	}
	return passed / side / side
}

func isDark(r, g, b uint8) bool { return max(r, g, b) < 0x48 }

func TestMarkedWaterChangesMostOfItsCell(t *testing.T) {
	assert.Greater(t, laid(t, Water, paint.Sea, isDark), 0.5)
}

func TestACrossByLamplightBringsItsOwnDarkGround(t *testing.T) {
	planks := color.NRGBA{R: 0xC9, G: 0xA6, B: 0x6B, A: 0xFF}
	for _, mark := range []Mark{Cross, LastCross} {
		red := laid(t, mark, planks, func(r, g, _ uint8) bool { return r > 0xF0 && g < 0x80 })
		assert.Greater(t, red, 0.08, mark)
		assert.Greater(t, laid(t, mark, planks, isDark), 0.3, mark)
	}
}
