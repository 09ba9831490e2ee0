package home_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/ui/internal/screens/home"
	"flotilla/ui/internal/toolkit/paint"
)

func TestThePictureStaysInsideItsFrameAtAnyHeight(t *testing.T) {
	for height := float32(130); height < 500; height += 10 {
		var used float32
		root := paint.NewRoot(nil, fyne.Size{}, func(fyne.Size) float32 { return 1 }, func(s *paint.Sheet) {
			box := s.Bounds
			home.DrawPicture(s, &box, height)
			used = box.Y
		})
		root.Resize(fyne.NewSize(400, 600))
		assert.Positive(t, used, height)
		const shadowAndGap = 16
		for _, drawn := range root.Objects() {
			if drawn.Size().Width < 300 { // not the sea or its rim
				assert.GreaterOrEqual(t, drawn.Position().Y, float32(0), height)
				assert.LessOrEqual(t, drawn.Position().Y+drawn.Size().Height, used-shadowAndGap, height)
			}
		}
	}
}
