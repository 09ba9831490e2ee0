package wire

import (
	"context"
	"crypto/ed25519"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/table"
)

func newIdentity(t *testing.T) (Identity, game.Key) {
	t.Helper()
	public, private, err := ed25519.GenerateKey(nil)
	require.NoError(t, err)
	id, err := NewIdentity(private)
	require.NoError(t, err)
	return id, game.Key(public)
}

// connected returns the ends of a pipe, on which a write waits for its reader.
func connected(t *testing.T) (host, guest *Conn) {
	t.Helper()
	near, far := net.Pipe()
	hostID, hostKey := newIdentity(t)
	guestID, guestKey := newIdentity(t)
	accepted := make(chan *Conn)
	go func() {
		conn, _ := hostID.Accept(t.Context(), near)
		accepted <- conn
	}()
	guest, err := guestID.Open(t.Context(), far)
	require.NoError(t, err)
	host = <-accepted
	require.Equal(t, []game.Key{hostKey, guestKey}, []game.Key{guest.Peer, host.Peer})
	t.Cleanup(host.Close)
	t.Cleanup(guest.Close)
	return host, guest
}

// run talks with nothing to say, and returns why that ended.
func run(ctx context.Context, conn *Conn) <-chan error {
	ended := make(chan error, 1)
	go func() {
		ended <- conn.Run(ctx, Talk{Next: func() []Message { return nil }, Hear: func(Message) error { return nil }})
	}()
	return ended
}

func TestHeartbeatsKeepAnIdleLinkAndTheOtherSideLearnsWhyItEnds(t *testing.T) {
	for cause, told := range map[error]error{context.Canceled: ErrLeft, table.Refusal("full"): table.Refusal("full"), io.EOF: ErrLost} {
		synctest.Test(t, func(t *testing.T) {
			host, guest := connected(t)
			ctx, end := context.WithCancelCause(t.Context())
			hostEnded, guestEnded := run(ctx, host), run(t.Context(), guest)
			time.Sleep(time.Minute + heartbeat/2)
			require.Empty(t, guestEnded)
			end(cause)
			assert.ErrorIs(t, <-hostEnded, cause)
			assert.ErrorIs(t, <-guestEnded, told)
		})
	}
}

func TestAPeerThatTalksAndNeverListensIsLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host, deaf := connected(t)
		ended, start := run(t.Context(), host), time.Now()
		for deaf.Write(Message{Type: Ping}) == nil {
			time.Sleep(heartbeat)
		}
		assert.ErrorIs(t, <-ended, ErrLost)
		assert.LessOrEqual(t, time.Since(start), 2*heartbeat+silence)
	})
}

func TestAPeerThatNeverGreetsIsMute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host, _ := connected(t)
		_, err := host.Greeting(Hello)
		assert.Equal(t, ErrMute, err)

		id, _ := newIdentity(t)
		raw, _ := net.Pipe()
		_, err = id.Accept(t.Context(), raw)
		assert.Equal(t, ErrMute, err)
	})
}

func TestAPeerThatHangsUpInTheHandshakeIsOnlyLostUnlessItHasTalkedNonsense(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer func() { _ = listener.Close() }()
	id, _ := newIdentity(t)
	for name, c := range map[string]struct {
		talk func(net.Conn)
		lost bool
	}{
		"nothing": {func(net.Conn) {}, true},
		"half a handshake": {func(raw net.Conn) {
			_ = raw.SetReadDeadline(time.Now())
			_ = tls.Client(raw, id.config).Handshake()
		}, true},
		"HTTP": {func(raw net.Conn) { _, _ = io.WriteString(raw, "GET / HTTP/1.1\r\n\r\n") }, false},
	} {
		caller, err := net.Dial("tcp", listener.Addr().String())
		require.NoError(t, err)
		c.talk(caller)
		require.NoError(t, caller.Close())
		raw, err := listener.Accept()
		require.NoError(t, err)
		_, err = id.Accept(t.Context(), raw)
		assert.ErrorIs(t, err, ErrNotFlotilla, name)
		assert.Equal(t, c.lost, errors.Is(err, ErrLost), name)
	}
}

func TestAFrameIsOneObjectWithinTheLimit(t *testing.T) {
	hello := `{"type":"hello","from a later version":[]}`
	fullest := strings.Repeat(" ", MaxFrameBytes-len(hello)-1) + hello
	for frame, want := range map[string]error{
		fullest: nil, " " + fullest: ErrOversized,
		"": ErrGarbage, "ahoy": ErrGarbage, "{}": ErrGarbage, hello + hello: ErrGarbage,
		`{"type":"hello","n":"one"}`: ErrGarbage, `{"type":"ping"}`: ErrGarbage,
	} {
		_, err := receiving([]byte(frame + "\n")).Greeting(Hello)
		assert.Equal(t, want, err, "%.40q", frame)
	}
}
