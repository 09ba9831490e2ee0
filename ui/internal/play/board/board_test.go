package board

import (
	"image"
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/ui/internal/toolkit/paint"
)

func TestCellsAreSquareAndFoundAgain(t *testing.T) {
	g := Fit(paint.Box{X: 10, Y: 20, W: 700, H: 500}, 10)
	assert.Equal(t, g.W, g.H)
	for c := range game.Cells(10) {
		assert.Equal(t, c, g.CellAt(g.Cell(c).Middle()))
	}
	assert.Equal(t, game.NoCell, g.CellAt(fyne.NewPos(g.X-1, g.Y+5)))
	assert.Equal(t, game.NoCell, g.CellAt(fyne.NewPos(g.Right(), g.Y+5)))
}

// silhouette returns which pixels of a scene differ from the empty board, with
// no regard to their colour.
func silhouette(t *testing.T, scene Scene) map[image.Point]bool {
	t.Helper()
	b := New(nil)
	w := test.NewTempWindow(t, b)
	w.Resize(fyne.NewSize(400, 400))
	grey := func(scene Scene) image.Image {
		b.Scene, b.Scene.Size = scene, 6
		b.Refresh()
		return w.Canvas().Capture()
	}
	empty, marked, shape := grey(Scene{}), grey(scene), map[image.Point]bool{}
	for i := range 400 * 400 {
		p := image.Pt(i%400, i/400)
		was, is := color.GrayModel.Convert(empty.At(p.X, p.Y)).(color.Gray), color.GrayModel.Convert(marked.At(p.X, p.Y)).(color.Gray)
		if int(is.Y)-int(was.Y) > 25 && Fit(b.Bounds(), b.Scene.Size).Has(fyne.NewPos(float32(p.X), float32(p.Y))) {
			shape[p] = true
		}
	}
	return shape
}

func TestInGreyEveryMarkHasAShapeOfItsOwn(t *testing.T) {
	test.NewTempApp(t)
	c := game.Cell{Row: 2, Col: 2}
	shapes := map[string]map[image.Point]bool{
		"aim":       silhouette(t, Scene{Aim: &Aim{Cells: []game.Cell{c}}}),
		"last shot": silhouette(t, Scene{Last: []game.Cell{c}}),
	}
	for _, mark := range []Mark{Hit, Sunk, Miss, Ripple, Water, Cross} {
		shapes[string(mark)] = silhouette(t, Scene{Pegs: []Peg{{Cell: c, Mark: mark}}})
	}
	for a, first := range shapes {
		assert.NotEmpty(t, first, a)
		for b, second := range shapes {
			shared := 0
			for p := range first {
				if second[p] {
					shared++
				}
			}
			if a != b {
				assert.Less(t, float64(shared)/float64(len(first)+len(second)-shared), 0.8, "%s and %s look alike", a, b)
			}
		}
	}
}

func TestEveryKindOfShipHasAPictureAtEveryLength(t *testing.T) {
	test.NewTempApp(t)
	for _, kind := range game.Kinds() {
		var areas []int
		for length := 1; length <= game.MaxLength; length++ {
			areas = append(areas, len(silhouette(t, Scene{Hulls: []Hull{{Ship: game.Ship{Kind: kind, Length: length}, Alpha: 1}}})))
		}
		assert.IsIncreasing(t, areas, kind)
	}
}
