//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
)

// station is a machine of a test's own: a network namespace with one cable to a
// switch. There is no gateway, and multicast goes nowhere else.
type station struct {
	t       testing.TB
	name    string
	address string
}

var namespaces atomic.Int32

func ip(t testing.TB, args string) {
	t.Helper()
	output, err := exec.Command("ip", strings.Fields(args)...).CombinedOutput()
	require.NoError(t, err, "ip %s: %s", args, output)
}

func newNamespace(t testing.TB) string {
	t.Helper()
	name := fmt.Sprintf("flotilla-%d-%d", os.Getpid(), namespaces.Add(1))
	if output, err := exec.Command("ip", "netns", "add", name).CombinedOutput(); err != nil {
		require.Empty(t, os.Getenv("FLOTILLA_NEED_NAMESPACES"), "cannot make a network namespace: %v %s", err, output)
		t.Skipf("this test needs root and iproute2, to make network namespaces: %v %s", err, output)
	}
	t.Cleanup(func() { ip(t, "netns delete "+name) })
	ip(t, "-n "+name+" link set lo up")
	return name
}

func newNetwork(t testing.TB, size int) (stations []*station) {
	t.Helper()
	hub := newNamespace(t)
	ip(t, "-n "+hub+" link add switch up type bridge mcast_snooping 0")
	for i := 1; i <= size; i++ {
		s := &station{t, newNamespace(t), fmt.Sprint("10.77.0.", i)}
		ip(t, fmt.Sprintf("-n %s link add port%d up master switch type veth peer name eth0 netns %s", hub, i, s.name))
		s.ip("address add " + s.address + "/24 dev eth0")
		s.plug()
		stations = append(stations, s)
	}
	return stations
}

func (s *station) ip(args string) { ip(s.t, "-n "+s.name+" "+args) }
func (s *station) plug()          { s.ip("link set eth0 up") }
func (s *station) unplug()        { s.ip("link set eth0 down") }

func (s *station) renumber(address string) {
	s.ip("address flush dev eth0")
	s.address = address
	s.ip("address add " + address + "/24 dev eth0")
}

func (s *station) command(program string, args ...string) *exec.Cmd {
	return exec.Command("ip", append([]string{"netns", "exec", s.name, program}, args...)...)
}

// window opens Flotilla on a display of its own.
func (s *station) window(dir string, args ...string) *app {
	s.t.Helper()
	d := newDesk(s.t, laptop)
	cmd := s.command(flotilla(s.t), append([]string{"--data-dir", dir}, args...)...)
	cmd.Env = d.env
	return d.await(dir, spawn(s.t, cmd))
}

// bot is "flotilla bot" at a station.
type bot struct {
	*process
	station *station
	dir     string
	args    []string
}

func (s *station) bot(args ...string) *bot {
	b := &bot{station: s, dir: s.t.TempDir(), args: args}
	b.start()
	return b
}

func (b *bot) start() {
	b.process = spawn(b.station.t, b.station.command(flotilla(b.station.t), append([]string{"bot", "--data-dir", b.dir}, b.args...)...))
}

// finished reports whether the bot is done with its match. Started again, it
// would then begin another.
func (b *bot) finished() bool {
	secrets, _ := filepath.Glob(filepath.Join(b.dir, "secrets", "*.json"))
	return len(secrets) == 0 && stateIn(b.dir).Closed()
}

// crash kills the bot, and starts it again with the same arguments.
func (b *bot) crash() {
	b.kill()
	if !b.finished() {
		b.start()
	}
}

func (b *bot) awaitShots(n int) {
	b.station.t.Helper()
	eventually(b.station.t, fmt.Sprint(n, " shots"), func() bool {
		state := stateIn(b.dir)
		return len(state.Shots) >= n || state.Closed()
	})
}

// agreed reports whether each folder holds one match, the same, and verified.
func agreed(t testing.TB, dirs ...string) bool {
	t.Helper()
	logs := map[string]bool{}
	for _, dir := range dirs {
		paths, _ := filepath.Glob(filepath.Join(dir, "matches", "*.flotilla"))
		if len(paths) != 1 {
			return false
		}
		text, err := os.ReadFile(paths[0])
		require.NoError(t, err)
		if status, _ := verify(t, paths[0]); status != 0 {
			return false
		}
		logs[string(text)] = true
	}
	return len(logs) == 1
}
