//go:build promises && linux

package promises

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game"
)

// keyPause is how long keys are given to take effect before they are pressed
// again. A window may ignore them while it changes screens.
const keyPause = 500 * time.Millisecond

// window is a version's real window, on a display of its own. It is driven by
// the keys that every release has, and watched through its match file.
type window struct {
	*process
	data folder
	env  []string
}

func (v version) openWindow(data folder) window {
	t := data.t
	t.Helper()
	server := start(t, nil, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1366x768x24")
	t.Cleanup(func() { server.stop(syscall.SIGTERM) }) // so that it removes its socket
	env := []string{
		"DISPLAY=:" + server.await(`(?m)^(\d+)\n`), "WAYLAND_DISPLAY=", "FYNE_SCALE=1",
		"XDG_CONFIG_HOME=" + t.TempDir(), "ALSA_CONFIG_PATH=" + os.DevNull,
	}
	w := window{start(t, env, v.binary, "--data-dir", data.path, "--motion", "off", "--listen", anyLoopbackPort), data, env}
	// With no window manager, keys go to the window under the pointer.
	w.waitFor("the window", func() bool {
		return w.xdotool("search", "--onlyvisible", "--name", "Flotilla", "mousemove", "--window", "%1", "5", "5") == nil
	})
	return w
}

func (w window) xdotool(args ...string) error {
	ctx, cancel := context.WithTimeout(w.t.Context(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, "xdotool", args...)
	cmd.Env = append(os.Environ(), w.env...)
	require.NoError(w.t, cmd.Err, `"make check-promises" installs or names what these tests need`)
	return cmd.Run()
}

// waitFor fails at once if the window has closed.
func (w window) waitFor(what string, done func() bool) {
	w.t.Helper()
	waitFor(w.t, what, func() bool {
		require.False(w.t, w.hasExited(), "the window closed during the wait for %s", what)
		return done()
	})
}

func (w window) press(keys ...string) {
	w.t.Helper()
	require.NoError(w.t, w.xdotool(append([]string{"key"}, keys...)...))
}

// beginSolo presses Enter through Home and the placement.
func (w window) beginSolo() {
	w.t.Helper()
	inBattle := func() bool { return w.data.firstMatch().Phase == game.Battle }
	w.waitFor("the battle", func() bool {
		w.press("Return")
		return within(keyPause, inBattle)
	})
}

// The seats of a solo match.
const person, computer game.Seat = 0, 1

// fireUntil types the first open cell on each of the person's turns.
func (w window) fireUntil(what string, done func(savedMatch) bool) {
	w.t.Helper()
	w.waitFor(what, func() bool {
		match := w.data.firstMatch()
		if done(match) {
			return true
		}
		if match.awaitsShot(person) {
			cell := firstOpenCell(match.Sides[computer].Target)
			w.press(append(strings.Split(strings.ToLower(cell.String()), ""), "Return")...)
			within(keyPause, func() bool { return w.data.firstMatch().text != match.text })
		}
		return false
	})
}

func firstOpenCell(target game.Target) game.Cell {
	for c := range game.Cells(target.Rules().Size) {
		if target.At(c).Peg == game.Unshot {
			return c
		}
	}
	return game.NoCell
}
