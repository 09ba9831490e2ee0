package lan

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
)

// capMemory has the kernel refuse this process more than 256 MB, which is fatal.
func capMemory(b *testing.B) {
	b.Helper()
	var old syscall.Rlimit
	require.NoError(b, syscall.Getrlimit(syscall.RLIMIT_DATA, &old))
	require.NoError(b, syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: 256 << 20, Max: old.Max}))
	b.Cleanup(func() { require.NoError(b, syscall.Setrlimit(syscall.RLIMIT_DATA, &old)) })
}

// BenchmarkPastTheLimits times the refusal of each thing that is far too large.
func BenchmarkPastTheLimits(b *testing.B) {
	capMemory(b)
	b.ReportMetric(0, "ns/op")
	timed := func(what string, refuse func()) {
		start := time.Now()
		refuse()
		b.ReportMetric(time.Since(start).Seconds()*1000, what+"-ms")
	}

	h := host(b, game.Classic(), robot)
	g := join(b, h.address(), person)
	h.start()
	opening := g.awaitPhase(game.Placing).update.Log.Text(0)
	timed("frame-1MB", func() {
		conn, err := identityOf(b, match.NewKey()).Open(b.Context(), dialTCP(b, h.address()))
		require.NoError(b, err)
		go func() { _ = conn.Write(wire.Message{Type: wire.Hello, Name: strings.Repeat("x", 1<<20)}) }()
		_, err = conn.Read()
		require.ErrorIs(b, err, ErrOversized)
	})
	timed("connections-500", func() {
		var conns []net.Conn
		for range 500 {
			conns = append(conns, dialTCP(b, h.address()))
		}
		_, err := conns[0].Read(make([]byte, 1))
		require.Error(b, err)
		h.awaitNote(ErrCrowd)
	})
	g.ready()
	g.awaitPhase(game.Battle)
	g.leave()

	timed("name-10MB", func() { require.Len(b, game.CleanName(strings.Repeat("x", 10<<20)), game.MaxNameLength) })
	for what, text := range map[string]string{
		"line-3MB":       opening + "fire {" + strings.Repeat("x ", 3<<19),
		"blank-lines-3M": opening + strings.Repeat("\r", 3<<20) + "x",
	} {
		timed(what, func() {
			_, err := record.Read(strings.NewReader(text))
			require.ErrorIs(b, err, record.ErrMalformed)
		})
	}
	saves := store.New(g.dir)
	name := storetest.Files(b, saves)[0].Name
	grown := func(path string, want error) func() {
		require.NoError(b, os.Truncate(path, 4<<30)) // sparse, so it takes no room
		return func() { require.ErrorIs(b, saves.List().Unfinished[0].Err, want) }
	}
	timed("secret-4GB", grown(filepath.Join(g.dir, "secrets", name+".json"), store.ErrBadSecret))
	timed("file-4GB", grown(saves.Path(name), record.ErrTooLarge))
}
