//go:build linux

package e2e

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
)

// Each benchmark here runs once, and reports figures of its own in the place of
// ns/op. docs/figures.md explains them.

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
	const stretch = 10 * time.Second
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

// stageMany fills a folder with matches that each side has fired some shots in. The
// player wins with the fortieth.
func stageMany(b *testing.B, matches, shots int) (dir string) {
	b.Helper()
	water, ships := waterAndShips(b, theirFleet)
	theirs, _ := waterAndShips(b, myFleet)
	dir = filepath.Join(binDir, fmt.Sprint(matches, "-of-", shots))
	if _, err := os.Stat(dir); err == nil { // benchmarks share it
		return dir
	}
	const workers = 4 // since much of the time goes on waiting for the disk
	var staging sync.WaitGroup
	mine := append(water[:26:26], ships...)[:shots]
	for worker := range workers {
		staging.Go(func() {
			for i := worker; i < matches; i += workers {
				stageClassic(b, dir, ai.Hard, mine, theirs)
			}
		})
	}
	staging.Wait()
	return dir
}

// forget removes what a run has remembered about a folder's matches.
func forget(b *testing.B, dir string) {
	b.Helper()
	require.NoError(b, os.RemoveAll(filepath.Join(dir, "history.index")))
}

// BenchmarkHistory times the first screen with no index, which is the worst case.
func BenchmarkHistory(b *testing.B) {
	d, dir := newDesk(b, laptop), stageMany(b, 10000, 40)
	lastRow := image.Rect(300, 590, 900, 594)
	var waits []time.Duration
	for range 5 {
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
		forget(b, dir)
	}
	report(b, map[string]float64{"median-ms": percentile(waits, 50), "worst-ms": percentile(waits, 100)})
}

// keyH is the H of Xvfb's keyboard. xdotool would add its own start-up time.
const keyH = 43

// BenchmarkReviewOnScreen times a Classic review until its dearest shot has its cost,
// in a new process each time.
func BenchmarkReviewOnScreen(b *testing.B) {
	d, dir := newDesk(b, laptop), stageMany(b, 1, 40)
	const aFewPegs = 1000                   // white pixels
	board := image.Rect(200, 150, 700, 650) // which is empty until the first question
	var waits []time.Duration
	for range 5 {
		a := d.open(dir)
		a.keys("ctrl+h")
		a.settle()
		start := time.Now()
		a.fake(xproto.KeyPress, keyEnter, image.Point{})
		a.fake(xproto.KeyRelease, keyEnter, image.Point{})
		for count(a.capture(board), board, func(c color.RGBA) bool { return min(c.R, c.G, c.B) > 0xE8 }) < aFewPegs {
			require.Less(b, time.Since(start), patience)
			time.Sleep(2 * time.Millisecond)
		}
		waits = append(waits, time.Since(start))
		a.quit()
	}
	report(b, map[string]float64{"median-ms": percentile(waits, 50), "worst-ms": percentile(waits, 100)})
}

// launches returns the median time to the first pixel of some commands, taken in turn.
func launches(b *testing.B, times int, commands func() [][]string) (medians []float64) {
	b.Helper()
	d, waits := newDesk(b, laptop), map[int][]time.Duration{}
	for range times {
		for i, command := range commands() {
			start := time.Now()
			p := d.run(command[0], command[1:]...)
			for !d.painted() {
				require.Less(b, time.Since(start), patience)
				time.Sleep(time.Millisecond)
			}
			waits[i] = append(waits[i], time.Since(start))
			time.Sleep(100 * time.Millisecond)
			(&app{desk: d, process: p}).quit()
		}
	}
	for i := range len(waits) {
		medians = append(medians, percentile(waits[i], 50))
	}
	return medians
}

func BenchmarkLaunch(b *testing.B) {
	ms := launches(b, 41, func() [][]string { return [][]string{{bare(b)}, {flotilla(b), "--data-dir", b.TempDir()}} })
	report(b, map[string]float64{"bare-ms": ms[0], "first-run-ms": ms[1], "×bare": ms[1] / ms[0]})
}

func BenchmarkFullFolders(b *testing.B) {
	finished, unfinished := stageMany(b, 10000, 40), stageMany(b, 500, 20)
	ms := launches(b, 15, func() (commands [][]string) {
		forget(b, finished)
		for _, dir := range []string{b.TempDir(), finished, unfinished} {
			commands = append(commands, []string{flotilla(b), "--data-dir", dir})
		}
		return commands
	})
	report(b, map[string]float64{"10000-finished×empty": ms[1] / ms[0], "500-unfinished×empty": ms[2] / ms[0]})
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
	a.hurried = true
	var resident []float64
	for range 35 {
		previous := stateIn(a.dir).ID
		a.click(a.mainButton(), left) // a result ignores Enter at first
		eventually(b, "a new match", func() bool { return stateIn(a.dir).ID != previous })
		eventually(b, "the battle", func() bool { // the file is ahead of the screen
			a.keys("Return")
			return stateIn(a.dir).Phase == game.Battle
		})
		a.clickShots(100)
		resident = append(resident, a.residentMiB(b))
	}
	median := func(five []float64) float64 { return slices.Sorted(slices.Values(five))[2] }
	report(b, map[string]float64{"MiB-after-10": median(resident[5:10]), "MiB-after-20": median(resident[15:20]), "MiB-after-35": median(resident[30:])})
}

// BenchmarkQuickShots counts the shots that are fired, of 40 that are given 0.3 s
// apart. They are spread over two matches, which are too short to end.
func BenchmarkQuickShots(b *testing.B) {
	water, _ := waterAndShips(b, theirFleet)
	figures := map[string]float64{}
	for name, byPointer := range map[string]bool{"by-pointer": true, "by-key": false} {
		for range 2 {
			a := newDesk(b, laptop).inBattle("classic")
			a.fireQuickly(water[:20], byPointer)
			a.settle()
			figures[name] += float64(len(strings.Fields(a.shotsBy(0))))
			a.kill()
		}
	}
	report(b, figures)
}
