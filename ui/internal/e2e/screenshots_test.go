//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
)

var screenshots = flag.String("screenshots", "", "the folder for the pictures of the docs")

// photograph saves the window, without the black desk around it.
func (a *app) photograph(name string) {
	a.t.Helper()
	a.save(name, a.settle())
}

func (a *app) save(name string, screen *image.RGBA) {
	a.t.Helper()
	savePNG(a.t, filepath.Join(*screenshots, name+".png"), screen.SubImage(windowOn(screen)))
}

func windowOn(screen *image.RGBA) image.Rectangle {
	return topmost(screen, screen.Rect, image.Pt(100, 100), func(c color.RGBA) bool { return c != rgb(0) })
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
	a.keys("Escape", "ctrl+n")
	a.drag(middle(a.dockedShip(g)), g.cell(cell(t, "B4")))
	a.carry(middle(a.dockedShip(g)), g.middleOf(fleet(t, "E8v")[0], 4))
	a.keys("r")
	a.up(left)
	a.carry(middle(a.dockedShip(g)), g.cell(cell(t, "F7")).Add(image.Pt(-9, 14)))
	a.photograph("placement")
	a.up(left)
	a.settle()
	a.click(windowOn(a.screen()).Min.Add(image.Pt(35, 31)), left) // Back
	a.move(image.Point{})
	a.photograph("home")
	a.quit()

	dir = t.TempDir()
	rules, _ := game.PresetNamed("lamps")
	players := []game.Player{{Name: "Royal Navy"}, {Name: "US Navy", Level: ai.Hard}, {Name: "Les Marines", Level: ai.Hard}, {Name: "Amphibious Corps", Level: ai.Hard}}
	fleets := []string{"B2h H3h E8v J6h D1v", "J2h B9v C2h E4v F6h", "A6h C4v H7h G1v J9h", "B2v A5h D6v H9v J3h"}
	computer, err := ai.New(ai.Normal, rand.New(rand.NewPCG(3, 0)))
	require.NoError(t, err)
	stage(t, dir, rules, players, fleets, func(s game.State) (game.Fire, bool) {
		return computer.Fire(game.View{State: s, Seat: s.Turn, Fleet: fleet(t, fleets[s.Turn])}), len(s.Shots) < 56 || s.Turn != 0
	})
	a = a.open(dir)
	a.keys("Return")
	a.settle()
	a.keys("Page_Up", "Page_Up", "h", "8", "Return")
	brightest, ceiling := a.screen(), image.Pt(laptop.X/2, 60)
	for start := time.Now(); time.Since(start) < time.Second; time.Sleep(20 * time.Millisecond) {
		if now := a.screen(); now.RGBAAt(ceiling.X, ceiling.Y).R > brightest.RGBAAt(ceiling.X, ceiling.Y).R {
			brightest = now
		}
	}
	a.save("lamps", brightest)
	a.quit()

	dir = t.TempDir()
	stageHistory(t, dir)
	a = a.open(dir)
	a.keys("ctrl+h", "Right")
	time.Sleep(2 * time.Second)
	a.photograph("statistics")
	a.keys("Left", "Return")
	time.Sleep(2 * time.Second)
	a.photograph("review")
}

func TestScreenshotsOfATable(t *testing.T) {
	if *screenshots == "" {
		t.Skip(`run by "make screenshots"`)
	}
	network := newNetwork(t, 2)
	apps := make([]*app, 2)
	for i, name := range []string{"Royal Navy", "US Navy"} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, "settings.json"), fmt.Appendf(nil, `{"format":1,"names":[%q,"","",""]}`, name), 0o600))
		apps[i] = network[i].window(dir, "--motion", "off")
	}
	host, guest := apps[0], apps[1]
	pair(host, guest)
	eventually(t, "the battle", func() bool { return stateIn(guest.dir).Phase == game.Battle })
	guest.settle()
	guest.resign()
	guest.settle()
	guest.keys("ctrl+t")
	guest.xdotool("type", "With lamps this time?")
	guest.keys("Return")
	time.Sleep(time.Second)
	host.click(host.mainButton().Sub(image.Pt(200, 0)), left) // Change game
	host.settle()
	host.keys("Return")
	host.move(image.Point{})
	host.photograph("table")
}

// TestScreenshotsOfPlay films the README's animation: placing, and then the last
// shots of a match, with a miss, a hit, a sinking and the win.
func TestScreenshotsOfPlay(t *testing.T) {
	if *screenshots == "" {
		t.Skip(`run by "make screenshots"`)
	}
	a := newDesk(t, laptop).open(t.TempDir())
	a.keys("Right", "Return")
	g := a.largeGrid()
	f := &film{app: a, window: windowOn(a.screen())}
	for ship, place := range fleet(t, myFleet) {
		from, to := middle(a.dockedShip(g)), g.middleOf(place, game.Classic().Ships[ship].Length)
		a.move(from)
		a.down(left)
		f.glide(from, to)
		if place.Vertical {
			a.click(to, right)
			f.roll(250 * time.Millisecond)
		}
		a.up(left)
		f.roll(250 * time.Millisecond)
	}
	a.quit()

	dir := t.TempDir()
	stageClassic(t, dir, ai.Hard,
		cells(t, "B2 C4 E3 H2 G2 I2 F8 H6 J7 J6 J5 J8 A7 G4 B9 A9 D6 D7 D8"),
		cells(t, "E5 F6 D4 G7 C7 F3 H4 G4 H5 H3 H6 C9 I8 A1 J2 I10 A8 G1 J6"))
	f.app = a.open(dir)
	f.keys("Return")
	g = f.largeGrid()
	from := g.cell(cell(t, "F4"))
	for _, c := range cells(t, "D5 D9 D10") {
		f.settle()
		f.glide(from, g.cell(c))
		from = g.cell(c)
		f.click(from, left)
		f.roll(1300 * time.Millisecond)
		if c.String() == "D9" {
			f.photograph("battle")
		}
	}
	f.roll(3 * time.Second)
	f.photograph("victory")
	f.write(filepath.Join(*screenshots, "play.gif"))
}
