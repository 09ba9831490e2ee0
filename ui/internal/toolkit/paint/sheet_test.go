package paint

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
)

// forgetful is a canvas that Fyne's cache knows nothing of, as happens to any
// object that has not changed for a minute.
type forgetful struct {
	fyne.Canvas
	refreshed []fyne.CanvasObject
}

func (c *forgetful) Refresh(object fyne.CanvasObject) { c.refreshed = append(c.refreshed, object) }

func TestOnlyWhatChangesIsRefreshedAndObjectsAreReused(t *testing.T) {
	test.NewTempApp(t)
	on, art, box := &forgetful{}, Art("ships/patrol"), Box{W: 50, H: 50}
	root := NewRoot(on, fyne.Size{}, func(fyne.Size) float32 { return 1 }, func(s *Sheet) {
		s.Text(Box{W: 200, H: 20}, "still", Body)
		s.Picture(box, art, 1)
	})
	root.Resize(fyne.NewSize(200, 200))
	objects := slices.Clone(root.Objects())
	picture := objects[len(objects)-1]
	redraw := func() []fyne.CanvasObject {
		on.refreshed = nil
		root.Refresh()
		assert.True(t, slices.Equal(objects, root.Objects()))
		return on.refreshed
	}

	assert.Empty(t, redraw())
	art = "marks/aim"
	assert.True(t, slices.Equal([]fyne.CanvasObject{picture}, redraw()), "other art needs a new texture")
	box = Box{W: 60, H: 60}
	assert.True(t, slices.Contains(redraw(), picture), "and so does another size")
	box.X = 9
	moved := redraw()
	assert.NotEmpty(t, moved, "a move needs a frame")
	assert.False(t, slices.Contains(moved, picture), "but no texture")
}
