//go:build linux

package e2e

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
)

// Each benchmark here runs once, and reports figures of its own in the place of
// ns/op. docs/performance.md explains them.

func report(b *testing.B, figures map[string]float64) {
	b.Helper()
	b.ReportMetric(0, "ns/op")
	for unit, figure := range figures {
		b.ReportMetric(figure, unit)
	}
}

func percentile(samples []time.Duration, p int) float64 {
	slices.Sort(samples)
	return samples[(len(samples)-1)*p/100].Seconds() * 1000
}

func (p *process) residentMiB(t testing.TB) float64 {
	t.Helper()
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", p.Process.Pid))
	require.NoError(t, err)
	pages, err := strconv.ParseFloat(strings.Fields(string(statm))[1], 64)
	require.NoError(t, err)
	return pages * float64(os.Getpagesize()) / (1 << 20)
}

func (p *process) cpuTime(t testing.TB) (total time.Duration) {
	t.Helper()
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.Process.Pid))
	require.NotEmpty(t, threads)
	for _, path := range threads {
		var running int64
		stat, err := os.ReadFile(path)
		require.NoError(t, err)
		_, err = fmt.Sscan(string(stat), &running)
		require.NoError(t, err)
		total += time.Duration(running)
	}
	return total
}

// idleCPU returns the share of one core, in percent, that each process uses
// over the same stretch of time.
func idleCPU(t testing.TB, processes ...*process) []float64 {
	t.Helper()
	const stretch = 20 * time.Second
	time.Sleep(2 * time.Second)
	shares := make([]float64, len(processes))
	for i, p := range processes {
		shares[i] = -p.cpuTime(t).Seconds()
	}
	time.Sleep(stretch)
	for i, p := range processes {
		shares[i] = 100 * (shares[i] + p.cpuTime(t).Seconds()) / stretch.Seconds()
	}
	return shares
}

// fullBoard opens a match in which each side has missed 72 times, and returns
// the open water that is left to fire at.
func fullBoard(b *testing.B) (*app, []game.Cell) {
	b.Helper()
	const fired = 72
	dir := b.TempDir()
	mine, _ := waterAndShips(b, theirFleet)
	theirs, _ := waterAndShips(b, myFleet)
	stageClassic(b, dir, ai.Easy, mine[:fired], theirs[:fired])
	a := newDesk(b, laptop).open(dir)
	a.keys("Return")
	return a, mine[fired : fired+12]
}

// stageMany fills a folder with 10,000 finished matches of 79 shots: one, under
// many names.
func stageMany(b *testing.B, dir string) {
	b.Helper()
	water, ships := waterAndShips(b, theirFleet)
	theirs, _ := waterAndShips(b, myFleet)
	stageClassic(b, dir, ai.Hard, append(water[:26:26], ships...), theirs)
	first := newestLog(dir)
	for n := range 9999 {
		require.NoError(b, os.Link(first, filepath.Join(dir, "matches", fmt.Sprintf("20260101-000000-%08x-seat1.flotilla", n))))
	}
}

// BenchmarkHistory times the first screen with no index, which is the worst case.
func BenchmarkHistory(b *testing.B) {
	d, dir := newDesk(b, laptop), b.TempDir()
	stageMany(b, dir)
	lastRow := image.Rect(300, 600, 900, 604)
	var waits []time.Duration
	for range 9 {
		a := d.open(dir)
		time.Sleep(time.Second)
		a.xdotool("keydown", "ctrl")
		start := time.Now()
		a.fake(xproto.KeyPress, keyH, image.Point{})
		a.fake(xproto.KeyRelease, keyH, image.Point{})
		for count(a.capture(lastRow), lastRow, func(c color.RGBA) bool { return c == rgb(0x11263A) }) < lastRow.Dx()*lastRow.Dy() {
			require.Less(b, time.Since(start), patience)
			time.Sleep(2 * time.Millisecond)
		}
		waits = append(waits, time.Since(start))
		a.xdotool("keyup", "ctrl")
		a.quit()
		require.NoFileExists(b, filepath.Join(dir, "history.index"))
	}
	report(b, map[string]float64{"median-ms": percentile(waits, 50), "worst-ms": percentile(waits, 100)})
}

// keyH is the H of Xvfb's keyboard. xdotool would add its own start-up time.
const keyH = 43

func BenchmarkLaunch(b *testing.B) {
	d, dir := newDesk(b, laptop), b.TempDir()
	water, _ := waterAndShips(b, theirFleet)
	theirs, _ := waterAndShips(b, myFleet)
	stageMany(b, dir)
	stageClassic(b, dir, ai.Hard, water[:20], theirs[:20])

	launch := func(program string, args ...string) time.Duration {
		start := time.Now()
		p := d.run(program, args...)
		for !d.painted() {
			require.Less(b, time.Since(start), patience)
			time.Sleep(time.Millisecond)
		}
		took := time.Since(start)
		time.Sleep(100 * time.Millisecond)
		(&app{desk: d, process: p}).quit()
		return took
	}
	var yardstick, fresh, used []time.Duration
	for range 41 {
		yardstick = append(yardstick, launch(bare(b)))
		fresh = append(fresh, launch(flotilla(b), "--data-dir", b.TempDir()))
		used = append(used, launch(flotilla(b), "--data-dir", dir))
	}
	base := percentile(yardstick, 50)
	report(b, map[string]float64{
		"bare-ms": base, "first-run-ms": percentile(fresh, 50), "with-saves-ms": percentile(used, 50),
		"×bare": max(percentile(fresh, 50), percentile(used, 50)) / base,
	})
}

func BenchmarkWaitingInBattle(b *testing.B) {
	yardstick := newDesk(b, laptop).run(bare(b))
	a, water := fullBoard(b)
	g := a.largeGrid()
	for _, c := range water[:6] {
		a.click(g.cell(c), left)
		a.settle()
	}
	eventually(b, "a sound", a.speaker.sounded.Load)
	cpu := idleCPU(b, yardstick, a.process)
	report(b, map[string]float64{
		"bare-cpu%": cpu[0], "cpu%": cpu[1],
		"bare-MiB": yardstick.residentMiB(b), "MiB": a.residentMiB(b), "MiB×bare": a.residentMiB(b) / yardstick.residentMiB(b),
	})
}

func BenchmarkRematches(b *testing.B) {
	a := newDesk(b, laptop).open(b.TempDir(), "--motion", "off")
	var resident []float64
	for range 60 {
		previous := stateIn(a.dir).ID
		a.keys("Return", "Return", "Return")
		eventually(b, "a new match", func() bool { return stateIn(a.dir).ID != previous })
		a.clickShots(100)
		a.settle()
		resident = append(resident, a.residentMiB(b))
	}
	median := func(five []float64) float64 { return slices.Sorted(slices.Values(five))[2] }
	report(b, map[string]float64{"MiB-after-10": median(resident[5:10]), "MiB-after-35": median(resident[30:35]), "MiB-after-60": median(resident[55:])})
}

// rate returns the frames a second over some runs of frames.
func rate(runs ...[]time.Time) float64 {
	var frames, seconds float64
	for _, run := range runs {
		frames += float64(len(run) - 1)
		seconds += run[len(run)-1].Sub(run[0]).Seconds()
	}
	return frames / seconds
}

// pegTime is how long a peg moves in every frame, and a lamp shines.
const pegTime = 340 * time.Millisecond

func BenchmarkPegs(b *testing.B) {
	var waits []time.Duration
	var runs [][]time.Time
	for range 3 {
		a, water := fullBoard(b)
		g, frames := a.largeGrid(), a.watchFrames()
		for i, c := range water {
			at := g.cell(c)
			a.move(at)
			a.down(left)
			a.settle()
			time.Sleep(time.Duration(i) * 17 * time.Millisecond / 12) // at every phase of Fyne's frame
			frames.take()
			start := time.Now()
			a.up(left)
			for a.capture(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))}).RGBAAt(at.X, at.Y).R < 0x50 {
				require.Less(b, time.Since(start), patience)
				time.Sleep(time.Millisecond)
			}
			waits = append(waits, time.Since(start))
			time.Sleep(pegTime)
			runs = append(runs, frames.take())
			a.settle()
		}
		a.kill()
	}
	report(b, map[string]float64{"click-median-ms": percentile(waits, 50), "click-worst-ms": percentile(waits, 100), "frames/s": rate(runs...)})
}

// BenchmarkQuickShots counts the shots that are fired, of 100 that are given 0.3 s
// apart. They are spread over five matches, which are too short to end.
func BenchmarkQuickShots(b *testing.B) {
	water, _ := waterAndShips(b, theirFleet)
	figures := map[string]float64{}
	for name, byPointer := range map[string]bool{"by-pointer": true, "by-key": false} {
		for range 5 {
			a := newDesk(b, laptop).inBattle("classic")
			a.fireQuickly(water[:20], byPointer)
			a.settle()
			figures[name] += float64(len(strings.Fields(a.shotsBy(0))))
			a.kill()
		}
	}
	report(b, figures)
}

func BenchmarkDragging(b *testing.B) {
	a := newDesk(b, laptop).open(b.TempDir())
	a.keys("Return")
	g := a.largeGrid()
	centre := middle(image.Rectangle(g))
	for _, row := range []string{"B4", "D6", "H5"} {
		a.drag(middle(a.dockedShip(g)), g.cell(cell(b, row)))
	}
	a.carry(g.cell(cell(b, "B4")), centre)
	frames := a.watchFrames()
	for start := time.Now(); time.Since(start) < 5*time.Second; time.Sleep(4 * time.Millisecond) {
		sin, cos := math.Sincos(3 * time.Since(start).Seconds())
		a.move(centre.Add(image.Pt(int(cos*float64(3*g.pitch())), int(sin*float64(3*g.pitch())))))
	}
	report(b, map[string]float64{"frames/s": rate(frames.take())})
}

// allMisses stages each seat's shots at open water, leaving some cells of it.
func allMisses(t testing.TB, fleetText string, leave int) func(game.State) (game.Fire, bool) {
	t.Helper()
	fleet := fleet(t, fleetText)
	return func(s game.State) (game.Fire, bool) {
		ocean := (s.Turn + 1) % game.Seat(s.Rules.Seats)
		water := slices.DeleteFunc(slices.Collect(game.Cells(s.Rules.Size)), func(c game.Cell) bool {
			for ship, p := range fleet {
				if p.Covers(s.Rules.Ships[ship].Length, c) {
					return true
				}
			}
			return s.Sides[ocean].Target.At(c).Peg != game.Unshot
		})
		return game.Fire{Seat: s.Turn, Ocean: ocean, Cells: water[:1]}, len(water) > leave
	}
}

func BenchmarkLargeGames(b *testing.B) {
	const teamFleet = "A1h C1h E1h G1h I1h"
	lamps, _ := game.PresetNamed("lamps")
	large, _ := game.PresetNamed("five-ships")
	large.Size = game.MaxSize
	figures := map[string]float64{}
	for name, rules := range map[string]game.Rules{"lamp-frames/s": lamps, "15×15-frames/s": large} {
		dir := b.TempDir()
		players := append([]game.Player{{}}, slices.Repeat([]game.Player{{Level: ai.Easy}}, rules.Seats-1)...)
		stage(b, dir, rules, players, slices.Repeat([]string{teamFleet}, rules.Seats), allMisses(b, teamFleet, 14))
		a := newDesk(b, laptop).open(dir)
		a.keys("Return")
		frames := a.watchFrames()
		var runs [][]time.Time
		for shot := 0; shot < 5 && !stateIn(dir).Closed(); shot++ {
			state := stateIn(dir)
			fire, _ := allMisses(b, teamFleet, 0)(state)
			a.xdotool("type", fire.Cells[0].String())
			a.settle()
			frames.take()
			a.keys("Return")
			time.Sleep(pegTime)
			runs = append(runs, frames.take())
			a.keys("Return")
			a.settle()
		}
		a.kill()
		figures[name] = rate(runs...)
	}
	report(b, figures)
}
