package sound

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// alone runs a test again in a process of its own, and reports whether this is
// that process. A process can open its speaker only once.
func alone(t *testing.T) bool {
	t.Helper()
	const mark = "FLOTILLA_SOUND_TEST"
	if os.Getenv(mark) != "" {
		return true
	}
	cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=1m")
	cmd.Env = append(os.Environ(), mark+"=1")
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", output)
	return false
}

// configureALSA replaces every device of this machine.
func configureALSA(t *testing.T, config string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "alsa.conf")
	require.NoError(t, os.WriteFile(path, []byte(config), 0o600))
	t.Setenv("ALSA_CONFIG_PATH", path)
}

func TestWithNoDeviceThereIsNoSpeaker(t *testing.T) {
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
	want := recipes[Drop]()
	want = want[slices.IndexFunc(want, func(sample float32) bool { return sample != 0 }):]
	var got [2]float32
	for got[0] == 0 { // the stream begins with silence
		require.NoError(t, binary.Read(stream, binary.LittleEndian, &got))
	}
	for _, sample := range want {
		require.InDelta(t, sample/4, got[0], 1e-6)
		require.Equal(t, got[0], got[1])
		require.NoError(t, binary.Read(stream, binary.LittleEndian, &got))
	}
	for err == nil {
		require.NoError(t, pipe.SetReadDeadline(time.Now().Add(linger)))
		_, err = io.CopyN(io.Discard, stream, 4096)
	}
	assert.ErrorIs(t, err, os.ErrDeadlineExceeded)
}
