// Package monkey_test uses three windows at random, on loopback, so that features
// meet which the other tests try one at a time. It knows controls only by their kind
// and name, so a new screen is tried without a change here.
package monkey_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

var (
	longRun = flag.Int("monkey", 0, "how many actions the monkey makes; it must then reach every feature")
	seed    = flag.Uint64("monkey-seed", 1, "which actions")
)

const (
	shortRun = 600
	// evening is how many actions pass before every window is checked and sent home.
	evening = 300
)

func TestMain(m *testing.M) { uitest.Main(m) }

type monkey struct {
	t       *testing.T
	rng     *rand.Rand
	windows []*window
	clicks  map[string]int // by the control's name
	reached map[feature]int
	recent  []string // the last actions, for whoever has to find a fault
}

type window struct {
	*uitest.Player
	number int
	seen   history
}

func TestAMonkeyThatMixesFeaturesBreaksNothing(t *testing.T) {
	uitest.WithHome(t)
	m := &monkey{t: t, rng: rand.New(rand.NewPCG(*seed, 0)), clicks: map[string]int{}, reached: map[feature]int{}}
	defer m.report()
	for number := range 3 {
		m.windows = append(m.windows, &window{number: number})
		m.open(m.windows[number], t.TempDir())
	}
	for n := 1; n <= max(*longRun, shortRun); n++ {
		m.act(pick(m, m.windows))
		if n%evening == 0 {
			m.endEvening()
		}
	}
	for _, w := range m.windows {
		m.expectSoundMatches(w)
	}
	if *longRun > 0 {
		m.expectEveryFeature()
	}
}

func pick[T any](m *monkey, among []T) T { return among[m.rng.IntN(len(among))] }

func (m *monkey) chance(percent int) bool { return m.rng.IntN(100) < percent }

func (m *monkey) open(w *window, dir string) {
	w.Player, w.seen = uitest.Sit(m.t, uitest.Options{Dir: dir, Live: true, Motion: pick(m, motion.Speeds())}), history{}
	w.Frame.Resize(shell.FirstSize)
}

// do makes one action, lets every window hear of it, and checks what each shows.
func (m *monkey) do(w *window, what string, action func()) {
	const remembered = 25
	_, at := w.Front()
	m.recent = append(m.recent[max(len(m.recent)-remembered, 0):], fmt.Sprintf("window %d on %T: %s", w.number, at, what))
	back := text.T("name.back")
	action()
	for _, w := range m.windows {
		if text.T("name.back") != back { // the windows of one process share their language
			w.Act(func() {})
		}
		w.Wait()
		if w.Closed { // it has found Quit
			m.open(w, w.Dir)
		}
		w.leaveStockDialog()
		m.expectNoHiddenFleet(w)
		m.noteFeatures(w)
	}
}

func (m *monkey) report() {
	m.t.Logf("%d controls were clicked. Reached: %v", len(m.clicks), m.reached)
	m.t.Logf("The last actions:\n%s", strings.Join(m.recent, "\n"))
}
