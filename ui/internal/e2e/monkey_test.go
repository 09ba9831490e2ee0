//go:build linux

package e2e

import (
	"bytes"
	"cmp"
	"flag"
	"image"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
)

var (
	monkeyActions = flag.Int("monkey", 0, "how many actions the monkey makes, under the race detector")
	monkeySeed    = flag.Uint64("monkey-seed", 1, "which actions")
)

// The keys that the monkey presses; some are listed twice or more, so that it
// gets somewhere.
var monkeyKeys = strings.Fields(`Return Return Return Return Return Return Return Return Escape Tab Tab Tab shift+Tab space space
	Up Down Left Right Page_Up Page_Down Home End Delete BackSpace r F1 F10 F11
	ctrl+n ctrl+d ctrl+h ctrl+l ctrl+o ctrl+s ctrl+z ctrl+r ctrl+k ctrl+i ctrl+f ctrl+t ctrl+m ctrl+b ctrl+comma ctrl+Up ctrl+Down`)

// monkey uses the real window at random, with a bot to play on the LAN. It is blind,
// so the mixing of features is left to package monkey.
type monkey struct {
	*app
	rng     *rand.Rand
	program string
	home    *station
	rival   *bot
}

func TestAMonkeyBreaksNothing(t *testing.T) {
	t.Parallel()
	actions, program := 150, flotilla
	if *monkeyActions > 0 {
		actions, program = *monkeyActions, racing
	}
	network, d := newNetwork(t, 2), newDesk(t, laptop)
	home := t.TempDir()
	d.env = append(d.env, "HOME="+home, "GORACE=halt_on_error=1")
	m := &monkey{app: &app{desk: d, dir: t.TempDir()}, rng: rand.New(rand.NewPCG(*monkeySeed, 0)), program: program(t), home: network[0]}
	giveToNobody(t, filepath.Dir(home))
	m.rival = network[1].bot("--join", "auto", "--level", "easy")
	m.start()
	for n := 1; n <= actions; n++ {
		m.act()
		m.check()
		if n%150 == 0 {
			m.expectAnswer()
		}
		if n%1000 == 0 {
			t.Logf("%d actions", n)
		}
	}
	m.kill()

	saves, shots := store.New(m.dir), 0
	for _, file := range storetest.Files(t, saves) {
		log, err := saves.Read(file.Name)
		require.NoError(t, err, file.Name)
		verdict, _ := log.State().Verdict()
		require.NotEqual(t, game.False, verdict, file.Name)
		shots += len(log.State().Shots)
	}
	for _, entry := range saves.List().Unfinished {
		require.NoError(t, entry.Err, entry.Name)
	}
	t.Logf("%d actions left %d matches with %d shots", actions, len(storetest.Files(t, saves)), shots)
}

// nobody is the user that the window runs as, since the file dialog leads anywhere.
const nobody = 65534

func giveToNobody(t *testing.T, dir string) {
	t.Helper()
	require.NoError(t, os.Chmod(binDir, 0o755))
	require.NoError(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		return cmp.Or(err, os.Chown(path, nobody, nobody))
	}))
}

func (m *monkey) start() {
	id := strconv.Itoa(nobody)
	cmd := m.home.command("setpriv", "--reuid", id, "--regid", id, "--clear-groups", "--pdeathsig", "KILL", m.program, "--data-dir", m.dir)
	cmd.Env = m.env
	m.app = m.await(m.dir, spawn(m.t, cmd))
}

func exited(p *process) bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// check starts the program again if the monkey has found Quit, and fails if it
// has ended in any other way.
func (m *monkey) check() (restarted bool) {
	if exited(m.rival.process) {
		m.rival.start()
	}
	if !exited(m.process) {
		return false
	}
	require.Zero(m.t, m.ProcessState.ExitCode(), "%s", &m.output)
	m.start()
	return true
}

func (m *monkey) anywhere() image.Point {
	return image.Pt(110+m.rng.IntN(m.size.X-220), 30+m.rng.IntN(m.size.Y-60))
}

func (m *monkey) act() {
	switch n := m.rng.IntN(100); {
	case n < 30:
		m.click(m.anywhere(), left)
	case n < 33:
		m.click(m.anywhere(), right)
		m.turnWheel(wheel + byte(m.rng.IntN(2)))
	case n < 42: // a drag, which the next actions may interrupt
		m.carry(m.anywhere(), m.anywhere())
		if n < 39 {
			m.up(left)
		}
	case n < 43:
		m.run("xdotool", "search", "--name", "Flotilla", "windowsize", strconv.Itoa(700+m.rng.IntN(600)), strconv.Itoa(500+m.rng.IntN(250))).result(m.t)
	case n < 58:
		m.move(m.size.Div(2))
		m.keys(string(rune('a'+m.rng.IntN(11))), strconv.Itoa(m.rng.IntN(10)), "Return")
	default:
		m.move(m.size.Div(2))
		m.keys(monkeyKeys[m.rng.IntN(len(monkeyKeys))])
	}
	time.Sleep(10 * time.Millisecond)
}

// expectAnswer checks that no screen is stuck: Escape leads to a screen on which
// the menu opens.
func (m *monkey) expectAnswer() {
	m.t.Helper()
	m.up(left)
	m.click(m.size.Div(2), right)
	eventually(m.t, "the menu to open", func() bool {
		m.keys("Escape", "Escape", "Escape", "Escape")
		before := m.settle()
		m.keys("F10")
		return m.check() || !bytes.Equal(before.Pix, m.settle().Pix)
	})
	m.keys("Escape")
}
