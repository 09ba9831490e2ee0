//go:build linux

package e2e

import (
	"flag"
	"image"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"flotilla/game"
	"flotilla/game/ai"
)

var screenshots = flag.String("screenshots", "", "the folder for the pictures of the docs")

// photograph saves the window, without the black desk around it.
func (a *app) photograph(name string) {
	a.t.Helper()
	screen := a.settle()
	window := topmost(screen, screen.Rect, image.Pt(100, 100), func(c color.RGBA) bool { return c != rgb(0) })
	savePNG(a.t, filepath.Join(*screenshots, name+".png"), screen.SubImage(window))
}

func cells(t testing.TB, text string) (all []game.Cell) {
	t.Helper()
	for word := range strings.FieldsSeq(text) {
		all = append(all, cell(t, word))
	}
	return all
}

func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip(`run by "make screenshots"`)
	}
	dir := t.TempDir()
	stageClassic(t, dir, ai.Hard,
		cells(t, "B2 C4 E3 H2 G2 I2 F8 H6 I9 A7 D5 G4 D6 D7"),
		cells(t, "E5 F6 D4 G7 C7 F3 H4 G4 H5 H3 H6 C9 I8 F8"))
	a := newDesk(t, laptop).open(dir)
	a.keys("Return")
	g := a.largeGrid()
	a.move(g.cell(cell(t, "D8")))
	a.photograph("battle")

	a.keys("Escape", "ctrl+n")
	a.drag(middle(a.dockedShip(g)), g.cell(cell(t, "B4")))
	a.carry(middle(a.dockedShip(g)), g.middleOf(fleet(t, "E8v")[0], 4))
	a.keys("r")
	a.up(left)
	a.carry(middle(a.dockedShip(g)), g.cell(cell(t, "F7")).Add(image.Pt(-9, 14)))
	a.photograph("placement")
}
