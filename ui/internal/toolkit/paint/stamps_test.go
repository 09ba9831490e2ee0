package paint

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
)

func someStamps() []Stamp {
	return []Stamp{{Box: Box{113, 7, 53, 53}, Art: "marks/hit"}, {Box: Box{7, 7, 53, 53}, Art: "marks/miss"}, {Box: Box{60, 7, 53, 53}, Art: "marks/sunk"}}
}

// A peg that comes to rest goes from a picture to a stamp, and must not twitch.
func TestStampsLookLikePictures(t *testing.T) {
	test.NewTempApp(t)
	for _, zoom := range []float32{0.86, 1, 1.37} {
		capture := func(draw func(*Sheet)) []uint8 {
			w := test.NewTempWindow(t, NewRoot(nil, fyne.NewSize(240, 90), func(fyne.Size) float32 { return zoom }, draw))
			return w.Canvas().Capture().(*image.NRGBA).Pix
		}
		want := capture(func(s *Sheet) {
			for _, stamp := range someStamps() {
				s.Picture(stamp.Box, stamp.Art, 1)
			}
		})
		assert.False(t, slices.Equal(want, capture(func(*Sheet) {})))
		assert.InDeltaSlice(t, want, capture(func(s *Sheet) { s.Stamps(someStamps()) }), 1, "zoom %v", zoom)
	}
}

func TestStampsAreOneTextureThatChangesOnlyWithThem(t *testing.T) {
	test.NewTempApp(t)
	on, stamps := &forgetful{}, someStamps()
	root := NewRoot(on, fyne.Size{}, func(fyne.Size) float32 { return 1 }, func(s *Sheet) { s.Stamps(stamps) })
	root.Resize(fyne.NewSize(200, 200))
	assert.Len(t, root.Objects(), 2, "the pulse and the stamps")
	uploaded := func() bool {
		on.refreshed = nil
		root.Refresh()
		return slices.Contains(on.refreshed, root.Objects()[1])
	}
	assert.False(t, uploaded())
	stamps[2].Art = "marks/miss"
	assert.True(t, uploaded())
}
