//go:build linux

package e2e

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/stretchr/testify/require"
)

// frameTime is a whole number of the hundredths that a GIF counts in.
const frameTime = 60 * time.Millisecond

// film is an animation of the window.
type film struct {
	*app
	window image.Rectangle
	frames []*image.RGBA
}

func (f *film) roll(d time.Duration) {
	for ticks, n := time.Tick(frameTime), d/frameTime; n > 0; n-- {
		<-ticks
		f.frames = append(f.frames, f.capture(f.window))
	}
}

// glide moves the pointer, as a hand does.
func (f *film) glide(from, to image.Point) {
	const steps = 8
	for step := 1; step <= steps; step++ {
		f.move(from.Add(to.Sub(from).Mul(step * (2*steps - step)).Div(steps * steps)))
		f.roll(frameTime)
	}
}

// palette is a clear colour and the commonest of the film's, no two alike.
func (f *film) palette() color.Palette {
	uses := map[color.RGBA]int{}
	for i := 0; i < len(f.frames); i += 4 {
		count(f.frames[i], f.window, func(c color.RGBA) bool { uses[c]++; return false })
	}
	palette, taken := color.Palette{color.Transparent}, map[color.RGBA]bool{}
	for _, c := range slices.SortedFunc(maps.Keys(uses), func(a, b color.RGBA) int { return cmp.Compare(uses[b], uses[a]) }) {
		if rough := (color.RGBA{R: c.R / 12, G: c.G / 12, B: c.B / 12}); len(palette) < 256 && (len(palette) < 32 || !taken[rough]) {
			palette, taken[rough] = append(palette, c), true
		}
	}
	return palette
}

// write leaves what has not changed clear, which packs to almost nothing.
func (f *film) write(path string) {
	f.t.Helper()
	palette, nearest := f.palette(), map[color.RGBA]uint8{}
	var animation gif.GIF
	for i, frame := range f.frames {
		out := image.NewPaletted(image.Rectangle{Max: f.window.Size()}, palette)
		for n := range out.Pix {
			x, y := f.window.Min.X+n%out.Stride, f.window.Min.Y+n/out.Stride
			c := frame.RGBAAt(x, y)
			if i > 0 && c == f.frames[i-1].RGBAAt(x, y) {
				continue
			}
			if nearest[c] == 0 {
				nearest[c] = uint8(1 + palette[1:].Index(c))
			}
			out.Pix[n] = nearest[c]
		}
		animation.Image, animation.Delay = append(animation.Image, out), append(animation.Delay, int(frameTime.Milliseconds()/10))
	}
	var encoded bytes.Buffer
	require.NoError(f.t, gif.EncodeAll(&encoded, &animation))
	require.NoError(f.t, os.WriteFile(path, encoded.Bytes(), 0o600))
}
