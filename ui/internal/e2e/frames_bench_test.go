//go:build linux

package e2e

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
)

// rate returns the frames a second over some runs of frames.
func rate(runs ...[]time.Time) float64 {
	var frames, seconds float64
	for _, run := range runs {
		frames += float64(len(run) - 1)
		seconds += run[len(run)-1].Sub(run[0]).Seconds()
	}
	return frames / seconds
}

// gaps lists the times from each frame to the next.
func gaps(runs ...[]time.Time) (all []time.Duration) {
	for _, run := range runs {
		for i := range len(run) - 1 {
			all = append(all, run[i+1].Sub(run[i]))
		}
	}
	return all
}

// pegTime is how long a peg moves in every frame, and a lamp shines.
const pegTime = 340 * time.Millisecond

func BenchmarkPegs(b *testing.B) {
	var waits []time.Duration
	for range 9 {
		a, water := fullBoard(b)
		g := a.largeGrid()
		for i, c := range water {
			a.move(g.cell(c))
			a.down(left)
			a.settle()
			time.Sleep(time.Duration(i) * 17 * time.Millisecond / 12) // at every phase of Fyne's frame
			// The peg covers this spot all through its fall.
			spot := image.Rect(0, 0, 1, 1).Add(g.cell(c)).Sub(image.Pt(g.pitch()/16, g.pitch()/8))
			start := time.Now()
			a.up(left)
			for count(a.capture(spot), spot, func(c color.RGBA) bool { return c.R > 0xA0 && c.B > 0xA0 }) == 0 {
				require.Less(b, time.Since(start), patience)
				time.Sleep(time.Millisecond)
			}
			waits = append(waits, time.Since(start))
			a.keys("Return")
		}
		a.kill()
	}
	report(b, map[string]float64{"median-ms": percentile(waits, 50), "p99-ms": percentile(waits, 99), "worst-ms": percentile(waits, 100)})
}

// BenchmarkEffects plays the last three shots of a long match, in a new process each
// time, so that all its art is drawn for the first time.
func BenchmarkEffects(b *testing.B) {
	const ms = time.Millisecond
	shots := []struct {
		cell    string
		showing time.Duration // for which something moves in every frame
	}{{"A9", 800 * ms}, {"J8", 1000 * ms}, {"B9", 2200 * ms}}
	water, ships := waterAndShips(b, theirFleet)
	theirs, _ := waterAndShips(b, myFleet)
	for _, shot := range shots {
		ships = slices.DeleteFunc(ships, func(c game.Cell) bool { return c == cell(b, shot.cell) })
	}
	figures := map[string]float64{}
	for name, cores := range map[string]string{"": "0,1", "one-core-": "0"} {
		var runs [][]time.Time
		for range 2 {
			d, dir := newDesk(b, laptop), b.TempDir()
			stageClassic(b, dir, ai.Easy, slices.Concat(water[:61], ships), theirs[:72])
			a := d.await(dir, d.run("taskset", "--cpu-list", cores, flotilla(b), "--data-dir", dir))
			a.keys("Return")
			g, frames := a.largeGrid(), a.watchFrames()
			for _, shot := range shots {
				a.move(g.cell(cell(b, shot.cell)))
				a.down(left)
				a.settle()
				frames.take()
				a.up(left)
				time.Sleep(shot.showing)
				runs = append(runs, frames.take())
				a.settle()
			}
			require.Equal(b, game.Over, stateIn(dir).Phase)
			a.kill()
		}
		figures[name+"frames/s"], figures[name+"worst-ms"] = rate(runs...), percentile(gaps(runs...), 100)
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

// allMisses stages each seat's shots at the water around teamFleet, leaving some cells of it.
func allMisses(t testing.TB, leave int) func(game.State) (game.Fire, bool) {
	t.Helper()
	fleet := fleet(t, teamFleet)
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
	lamps, _ := game.PresetNamed("lamps")
	large, _ := game.PresetNamed("five-ships")
	large.Size = game.MaxSize
	figures := map[string]float64{}
	for name, rules := range map[string]game.Rules{"lamp-frames/s": lamps, "15×15-frames/s": large} {
		dir := b.TempDir()
		players := append([]game.Player{{}}, slices.Repeat([]game.Player{{Level: ai.Easy}}, rules.Seats-1)...)
		stage(b, dir, rules, players, slices.Repeat([]string{teamFleet}, rules.Seats), allMisses(b, 14))
		a := newDesk(b, laptop).open(dir)
		a.keys("Return")
		frames := a.watchFrames()
		var runs [][]time.Time
		for shot := 0; shot < 5 && !stateIn(dir).Closed(); shot++ {
			state := stateIn(dir)
			fire, _ := allMisses(b, 0)(state)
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
