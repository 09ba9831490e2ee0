//go:build linux

package e2e

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/store"
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}

func isSea(c color.RGBA) bool   { return c.B >= 0x55 && int(c.B)-int(c.R) >= 0x40 && c.R < 0x48 }
func isBrass(c color.RGBA) bool { return c == rgb(0xF2B544) || c == rgb(0xFFC966) }
func isWine(c color.RGBA) bool  { return c == rgb(0x2E1218) }
func isThumb(c color.RGBA) bool { return c == rgb(0x4A6076) }

// isHull is true of steel and of planks, which are both far less blue than the panels.
func isHull(c color.RGBA) bool { return c.R >= 0x40 && int(c.B)-int(c.R) < 0x30 }

// firstRun returns the first unbroken run of lines that hold enough of a colour.
func firstRun(from, to, least int, count func(line int) int) (start, end int) {
	start = from
	for start < to && count(start) < least {
		start++
	}
	end = start
	for end < to && count(end) >= least {
		end++
	}
	return start, end
}

func count(img *image.RGBA, r image.Rectangle, is func(color.RGBA) bool) (n int) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if is(img.RGBAAt(x, y)) {
				n++
			}
		}
	}
	return n
}

// topmost returns the highest patch of a colour that is of at least that size.
func topmost(img *image.RGBA, r image.Rectangle, least image.Point, is func(color.RGBA) bool) (patch image.Rectangle) {
	band := r
	for band.Max.Y = r.Min.Y; band.Dy() < least.Y && band.Max.Y < r.Max.Y; {
		band.Min.Y, band.Max.Y = firstRun(band.Max.Y, r.Max.Y, least.X, func(y int) int {
			return count(img, image.Rect(r.Min.X, y, r.Max.X, y+1), is)
		})
	}
	for x := r.Min.X; x < r.Max.X && band.Dy() >= least.Y; x++ {
		if column := image.Rect(x, band.Min.Y, x+1, band.Max.Y); count(img, column, is) > band.Dy()*2/5 {
			patch = patch.Union(column)
		}
	}
	return patch
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// grid is the sea of a 10 × 10 board on the screen.
type grid image.Rectangle

func (g grid) pitch() int { return image.Rectangle(g).Dx() / 10 }

func (g grid) cell(c game.Cell) image.Point {
	size := image.Rectangle(g).Size()
	return g.Min.Add(image.Pt((2*c.Col+1)*size.X/20, (2*c.Row+1)*size.Y/20))
}

func (g grid) middleOf(p game.Place, length int) image.Point {
	return g.cell(p.At).Add(g.cell(p.Cell(length - 1))).Div(2)
}

// app is Flotilla running at a desk.
type app struct {
	*desk
	*process
	dir string
}

// open starts Flotilla and waits for its first screen.
func (d *desk) open(dir string, args ...string) *app {
	d.t.Helper()
	return d.await(dir, d.run(flotilla(d.t), append([]string{"--data-dir", dir}, args...)...))
}

// review starts Flotilla on a match file. A question has no brass button, and under the odds
// there is no sea to find, so it waits for either.
func (d *desk) review(dir, file string) *app {
	d.t.Helper()
	a := d.appOf(dir, d.run(flotilla(d.t), "--data-dir", dir, file))
	a.find("the review", func(img *image.RGBA) image.Rectangle { return boardOn(img).Union(brassButtonOn(img)) })
	return a
}

func (d *desk) await(dir string, p *process) *app {
	d.t.Helper()
	a := d.appOf(dir, p)
	a.mainButton()
	return a
}

func (d *desk) appOf(dir string, p *process) *app {
	d.t.Helper()
	a := &app{desk: d, process: p, dir: dir}
	d.t.Cleanup(func() {
		if d.t.Failed() {
			path := filepath.Join(os.TempDir(), fmt.Sprintf("flotilla-failed-%d.png", p.Process.Pid))
			savePNG(d.t, path, d.screen())
			p.kill()
			d.t.Logf("the screen is in %s; the program said: %s", path, &p.output)
		}
	})
	d.move(d.size.Div(2)) // with no window manager, keys go to the window under the pointer
	return a
}

// quit kills the program, and waits for its window to go.
func (a *app) quit() {
	a.kill()
	eventually(a.t, "an empty desk", func() bool { return !a.painted() })
}

func (d *desk) painted() bool {
	at := d.size.Div(2)
	return d.capture(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))}).RGBAAt(at.X, at.Y) != rgb(0)
}

// find waits until a look at the screen gives something.
func (a *app) find(what string, look func(*image.RGBA) image.Rectangle) (found image.Rectangle) {
	a.t.Helper()
	eventually(a.t, what, func() bool {
		found = look(a.settle())
		return !found.Empty()
	})
	return found
}

func (a *app) mainButton() image.Point {
	a.t.Helper()
	return middle(a.find("the brass button", brassButtonOn))
}

func brassButtonOn(img *image.RGBA) image.Rectangle {
	patch := topmost(img, img.Rect, image.Pt(28, 30), isBrass)
	for !patch.Empty() && count(img, patch, isBrass) < patch.Dx()*patch.Dy()*2/3 { // brass words, or a badge
		patch = topmost(img, image.Rect(0, patch.Max.Y, img.Rect.Max.X, img.Rect.Max.Y), image.Pt(28, 30), isBrass)
	}
	return patch
}

// clickMain presses the brass button, not so fast as to make a double click.
func (a *app) clickMain() {
	a.t.Helper()
	time.Sleep(350 * time.Millisecond)
	a.click(a.mainButton(), left)
}

// largeGrid finds the leftmost board. The picture on Home is smaller.
func (a *app) largeGrid() grid {
	a.t.Helper()
	return grid(a.find("a board", boardOn))
}

func boardOn(img *image.RGBA) image.Rectangle {
	r := img.Rect
	r.Min.X, r.Max.X = firstRun(0, r.Max.X, 120, func(x int) int { return count(img, image.Rect(x, 0, x+1, r.Max.Y), isSea) })
	r.Min.Y, r.Max.Y = firstRun(0, r.Max.Y, 120, func(y int) int { return count(img, image.Rect(r.Min.X, y, r.Max.X, y+1), isSea) })
	if r.Dx() < windowOn(img).Dx()*36/100 {
		return image.Rectangle{}
	}
	return r
}

// dockedShip finds the first ship that is still in the dock.
func (a *app) dockedShip(g grid) image.Rectangle {
	a.t.Helper()
	return a.find("a ship in the dock", func(img *image.RGBA) image.Rectangle {
		return topmost(img, image.Rect(g.Max.X, g.Min.Y, img.Rect.Max.X, g.Max.Y), image.Pt(g.pitch()*4/5, g.pitch()/3), isHull)
	})
}

// newestLog returns the file of the match played last.
func newestLog(dir string) (newest string) {
	paths, _ := filepath.Glob(filepath.Join(dir, "matches", "*.flotilla"))
	var when time.Time
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.ModTime().After(when) {
			newest, when = path, info.ModTime()
		}
	}
	return newest
}

// stateIn reads the match played last; it is unopened if there is none.
func stateIn(dir string) game.State {
	file, err := os.Open(newestLog(dir))
	if err != nil {
		return game.State{}
	}
	defer file.Close()
	log, _ := record.Read(file)
	return log.State()
}

// awaitTurn waits until the saved match needs a seat's shot, or is closed.
func (a *app) awaitTurn(seat game.Seat, afterShots int) (state game.State) {
	a.t.Helper()
	eventually(a.t, "the player's turn", func() bool {
		state = stateIn(a.dir)
		return state.Closed() || state.Phase == game.Battle && state.Turn == seat && state.Called == nil && len(state.Shots) >= afterShots
	})
	return state
}

// savedFleet reads the player's fleet from a copy of the data folder, since the
// running program has the match locked.
func (a *app) savedFleet() string {
	copied := a.t.TempDir()
	if os.CopyFS(copied, os.DirFS(a.dir)) != nil {
		return "" // a file was being replaced
	}
	st := store.New(copied)
	for _, entry := range st.List().Unfinished {
		if save, err := st.Open(entry.Name); err == nil {
			defer save.Close()
			return save.Secrets()[0].Fleet.String()
		}
	}
	return ""
}

func (a *app) expectFleet(want, why string) {
	a.t.Helper()
	a.settle()
	for start := time.Now(); a.savedFleet() != want && time.Since(start) < patience/4; {
		time.Sleep(20 * time.Millisecond)
	}
	require.Equal(a.t, want, a.savedFleet(), why)
}
