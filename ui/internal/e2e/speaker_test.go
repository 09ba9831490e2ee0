//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// speaker is an ALSA device that takes sound as fast as a real one does. ALSA's
// null device never waits, and so costs a whole core while an effect plays.
type speaker struct {
	config  string      // for ALSA_CONFIG_PATH
	sounded atomic.Bool // it was given more than silence
}

func newSpeaker(t testing.TB) *speaker {
	t.Helper()
	dir := t.TempDir()
	s, path := &speaker{config: filepath.Join(dir, "alsa.conf")}, filepath.Join(dir, "speaker")
	require.NoError(t, syscall.Mkfifo(path, 0o600))
	require.NoError(t, os.WriteFile(s.config, fmt.Appendf(nil, "pcm.default { type file; file %q; format raw; slave.pcm { type null } }", path), 0o600))
	pipe, err := os.OpenFile(path, os.O_RDWR, 0)
	require.NoError(t, err)
	t.Cleanup(func() { _ = pipe.Close() })
	go func() {
		const bytesASecond, reads = 2 * 4 * 48000, 50
		samples := make([]byte, bytesASecond/reads)
		for range time.Tick(time.Second / reads) {
			n, err := pipe.Read(samples)
			if err != nil {
				return
			}
			if slices.Max(samples[:n]) > 0 {
				s.sounded.Store(true)
			}
		}
	}()
	return s
}
