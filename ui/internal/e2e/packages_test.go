//go:build linux

package e2e

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
)

var linuxPackage = flag.String("linux", "", "the binary out of the Linux package")

// awkwardName is a user whose home folder has spaces, accents and Chinese.
const awkwardName = "José Müller 王小明"

// pressUntil presses Enter, and again if the screen was not ready for it.
func (a *app) pressUntil(what string, done func() bool) {
	a.t.Helper()
	var pressed time.Time
	eventually(a.t, what, func() bool {
		if done() {
			return true
		}
		if time.Since(pressed) > 2*time.Second {
			a.keys("Return")
			pressed = time.Now()
		}
		return false
	})
}

// sweepByKeys goes on to a battle, and fires at each cell in turn until it ends.
func (a *app) sweepByKeys() {
	a.t.Helper()
	a.pressUntil("the battle", func() bool { return stateIn(a.dir).Phase == game.Battle })
	state := a.awaitTurn(0, 0)
	for i := 0; !state.Closed(); i++ {
		shots := len(state.Shots)
		a.keys(strings.Split(strings.ToLower(game.Cell{Row: i / 10, Col: i % 10}.String()), "")...)
		a.pressUntil("the shot", func() bool { return len(stateIn(a.dir).Shots) > shots })
		state = a.awaitTurn(0, shots+1)
	}
}

// elsewhere runs a command in an empty folder, away from the source.
func (d *desk) elsewhere(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Dir = d.env, d.t.TempDir()
	cmd.WaitDelay = time.Second // Wine's services inherit the output, and live on
	return cmd
}

func expectVerdict(t testing.TB, p *process) {
	t.Helper()
	status, output := p.result(t)
	assert.Zero(t, status, output)
	assert.Regexp(t, `(?m)^verified .*\n\z`, output)
}

func TestLinuxPackagePlaysAVerifiedMatch(t *testing.T) {
	if *linuxPackage == "" {
		t.Skip(`"make check-packages" runs this`)
	}
	home := filepath.Join(t.TempDir(), awkwardName)
	require.NoError(t, os.Mkdir(home, 0o700))
	d := newDesk(t, laptop)
	d.env = append(d.env, "HOME="+home, "XDG_DATA_HOME=", "XDG_CONFIG_HOME=")

	a := d.await(filepath.Join(home, ".local/share/flotilla"), spawn(t, d.elsewhere(*linuxPackage, "--motion", "off")))
	a.sweepByKeys()

	expectVerdict(t, spawn(t, d.elsewhere(*linuxPackage, "verify", newestLog(a.dir))))
	assert.Empty(t, a.output.String())
}
