package sound

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// alone runs a test again in a process of its own, since a speaker opens only
// once, and reports whether this is that process. It must print nothing.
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

	// Silence is skipped on both sides: this device never waits, and so is
	// given some before the effect.
	stream := bufio.NewReader(pipe)
	for _, want := range recipes[Drop]() {
		var got float32
		for want != 0 && got == 0 {
			require.NoError(t, binary.Read(stream, binary.LittleEndian, &got))
		}
		require.Equal(t, want/4, got)
	}
	for err == nil {
		require.NoError(t, pipe.SetReadDeadline(time.Now().Add(linger)))
		_, err = io.CopyN(io.Discard, stream, 4096)
	}
	assert.ErrorIs(t, err, os.ErrDeadlineExceeded)
}
