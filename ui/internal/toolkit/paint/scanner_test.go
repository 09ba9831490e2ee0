package paint

import (
	"image"
	"io/fs"
	"strings"
	"testing"

	"github.com/srwiley/rasterx"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/assets"
)

func TestTheScannerDrawsAllArtAsRasterxDoes(t *testing.T) {
	files, err := fs.Glob(assets.Files, "*/*.svg")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range append(files, "icon.svg") {
		svg := *drawing(Art(strings.TrimSuffix(file, ".svg")))
		view := svg.ViewBox
		svg.Transform = rasterx.Identity.Translate(-10, -5).Scale(150/view.W, 100/view.H).Translate(-view.X, -view.Y) // over every edge
		area := image.Rect(0, 0, 130, 90)
		want, got := image.NewRGBA(area), image.NewRGBA(area)
		svg.Draw(rasterx.NewDasher(area.Dx(), area.Dy(), rasterx.NewScannerGV(area.Dx(), area.Dy(), want, area)), 1)
		svg.Draw(rasterx.NewDasher(area.Dx(), area.Dy(), newScanner(got)), 1)
		assert.NotEqual(t, image.NewRGBA(area).Pix, got.Pix, file)
		assert.InDeltaSlice(t, want.Pix, got.Pix, 2, file)
	}
}
