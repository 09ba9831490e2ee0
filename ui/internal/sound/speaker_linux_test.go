package sound

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// alone runs a test again in a process of its own, and reports whether this is
// that process. It must print nothing.
func alone(t *testing.T) bool {
	t.Helper()
	const mark = "FLOTILLA_SOUND_TEST"
	if os.Getenv(mark) != "" {
		return true
	}
	var stderr bytes.Buffer
	cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=1m")
	cmd.Env, cmd.Stderr = append(os.Environ(), mark+"=1"), &stderr
	output, err := cmd.Output()
	require.NoError(t, err, "%s", output)
	assert.Empty(t, stderr.String())
	return false
}

// configureALSA replaces every device of this machine.
func configureALSA(t *testing.T, config string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "alsa.conf")
	require.NoError(t, os.WriteFile(path, []byte(config), 0o600))
	t.Setenv("ALSA_CONFIG_PATH", path)
}

func TestWithNoDeviceNothingIsPrinted(t *testing.T) {
	if alone(t) {
		configureALSA(t, "")
		_, err := openSpeaker()
		assert.Error(t, err)
	}
}

func TestAnEffectReachesALSAWholeAndThenTheStreamStops(t *testing.T) {
	if !alone(t) {
		return
	}
	path := filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(path, 0o600))
	configureALSA(t, fmt.Sprintf(`pcm.default { type file; file %q; format raw; slave.pcm { type null } }`, path))
	pipe, err := os.OpenFile(path, os.O_RDWR, 0)
	require.NoError(t, err)
	defer pipe.Close()

	p := NewPlayer()
	defer p.Close()
	p.Play(Drop, 0.5)

	stream := bufio.NewReader(pipe)
	for _, want := range recipes[Drop]() {
		var got float32
		require.NoError(t, binary.Read(stream, binary.LittleEndian, &got))
		require.Equal(t, want/4, got)
	}
	for err == nil {
		require.NoError(t, pipe.SetReadDeadline(time.Now().Add(linger)))
		_, err = io.CopyN(io.Discard, stream, 4096)
	}
	assert.ErrorIs(t, err, os.ErrDeadlineExceeded)
}

func TestASpeakerThatIsPluggedInLateOrAgainIsHeard(t *testing.T) {
	if !alone(t) {
		return
	}
	socket := filepath.Join(t.TempDir(), "socket") // the device is unplugged while this is missing
	path := filepath.Join(socket, "pipe")
	configureALSA(t, fmt.Sprintf(`pcm.default { type file; file %q; format raw; slave.pcm { type null } }`, path))
	var opened atomic.Int32
	p := newPlayer(func() (device, error) {
		defer opened.Add(1)
		return openSpeaker()
	})
	defer p.Close()
	playUntil := func(done func() bool) {
		require.Eventually(t, func() bool {
			p.Play(Drop, 1)
			return done()
		}, 30*time.Second, 50*time.Millisecond)
	}

	playUntil(func() bool { return opened.Load() >= 2 })
	for range 2 {
		require.NoError(t, os.Mkdir(socket+".new", 0o700))
		require.NoError(t, syscall.Mkfifo(filepath.Join(socket+".new", "pipe"), 0o600))
		pipe, err := os.OpenFile(filepath.Join(socket+".new", "pipe"), os.O_RDWR, 0)
		require.NoError(t, err)
		require.NoError(t, os.Rename(socket+".new", socket))
		playUntil(func() bool {
			samples := make([]byte, 1<<16)
			_ = pipe.SetReadDeadline(time.Now().Add(10 * time.Millisecond))
			_, _ = pipe.Read(samples) // nothing, until it is found
			return slices.Max(samples) > 0
		})
		require.NoError(t, errors.Join(os.RemoveAll(socket), pipe.Close()))
	}
}

func TestWithNoDefaultASoundServerIsTakenAndNoOtherPlugIn(t *testing.T) {
	if !alone(t) {
		return
	}
	configureALSA(t, `defaults.namehint { showall on; basic on }
		pcm.jack { type null; hint.description "x" }
		pcm.pulse { type null; hint.description "x" }`)
	assert.NotContains(t, outputNames(), "jack")
	found, err := openSpeaker()
	require.NoError(t, err)
	found.close()
}
