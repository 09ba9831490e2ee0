//go:build promises && linux

package promises

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// patience ends a wait that has failed. It is far longer than a busy machine needs.
const patience = 90 * time.Second

func waitFor(t *testing.T, what string, done func() bool) {
	t.Helper()
	require.True(t, within(patience, done), "gave up waiting for %s", what)
}

// within reports whether a condition comes true before the time is up.
func within(limit time.Duration, done func() bool) bool {
	deadline := time.Now().Add(limit)
	for !done() {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(10 * time.Millisecond)
	}
	return true
}

// process is a program that does not outlive its test. A test that fails shows
// what it printed.
type process struct {
	t          *testing.T
	cmd        *exec.Cmd
	outputPath string
	exited     chan struct{}
}

// start runs a program in English, with those variables added to its environment.
func start(t *testing.T, env []string, program string, args ...string) *process {
	t.Helper()
	p := &process{t: t, cmd: exec.Command(program, args...), outputPath: filepath.Join(t.TempDir(), "output"), exited: make(chan struct{})}
	output, err := os.Create(p.outputPath)
	require.NoError(t, err)
	defer output.Close()

	p.cmd.Env = append(append(os.Environ(), "LC_ALL=C.UTF-8", "LANGUAGE="), env...)
	p.cmd.Stdout, p.cmd.Stderr = output, output
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	require.NoError(t, p.cmd.Start())
	go func() {
		_ = p.cmd.Wait() // the status is read from ProcessState
		close(p.exited)
	}()
	t.Cleanup(func() {
		p.stop(syscall.SIGKILL)
		if t.Failed() {
			t.Logf("%s printed:\n%s", p.cmd, p.output())
		}
	})
	return p
}

func (p *process) output() string {
	data, _ := os.ReadFile(p.outputPath) // start has made the file
	return string(data)
}

func (p *process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

func (p *process) stop(signal syscall.Signal) {
	_ = p.cmd.Process.Signal(signal) // it may have exited already
	<-p.exited
}

// await waits until the program has printed a pattern, and returns the first group.
func (p *process) await(pattern string) string {
	p.t.Helper()
	wanted := regexp.MustCompile(pattern)
	waitFor(p.t, pattern, func() bool { return p.hasExited() || wanted.MatchString(p.output()) })
	found := wanted.FindStringSubmatch(p.output())
	require.NotNil(p.t, found, "%s exited without printing %s", p.cmd, pattern)
	return found[1]
}

// requireSuccess waits for programs to exit with status 0. It stops at the first
// that fails, since the others may wait for that one for ever.
func requireSuccess(t *testing.T, programs ...*process) {
	t.Helper()
	waitFor(t, "the programs to exit", func() bool {
		all := true
		for _, p := range programs {
			if p.hasExited() {
				require.Zero(t, p.cmd.ProcessState.ExitCode(), "the status of %s", p.cmd)
			} else {
				all = false
			}
		}
		return all
	})
}
