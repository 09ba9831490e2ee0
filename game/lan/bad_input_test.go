package lan

import (
	"context"
	"crypto/ed25519"
	"io"
	"net"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/table"
)

func dialTCP(t testing.TB, address string) net.Conn {
	t.Helper()
	raw, err := net.Dial("tcp", address)
	require.NoError(t, err)
	t.Cleanup(func() { _ = raw.Close() })
	return raw
}

func identityOf(t testing.TB, key ed25519.PrivateKey) wire.Identity {
	t.Helper()
	identity, err := wire.NewIdentity(key)
	require.NoError(t, err)
	return identity
}

func hello(matchID string, seat int) wire.Message {
	return wire.Message{Type: wire.Hello, Version: wire.Version, Name: "Mallory", Match: matchID, Seat: seat}
}

// connectAs connects by hand and says something first.
func connectAs(t testing.TB, address string, key ed25519.PrivateKey, first ...wire.Message) *wire.Conn {
	t.Helper()
	raw := dialTCP(t, address)
	conn, err := identityOf(t, key).Open(context.Background(), raw)
	require.NoError(t, err)
	require.NoError(t, raw.SetReadDeadline(time.Now().Add(time.Minute)))
	require.NoError(t, conn.Write(first...))
	return conn
}

func TestNoStrangerDisturbsAMatch(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), robot)
	link := newCable(t, h.address())
	g := join(t, link.Addr().String(), person)
	h.start()
	g.ready()
	id := table.MatchID(g.awaitPhase(game.Battle).State)

	for want, first := range map[error]wire.Message{
		table.ErrFull:       hello("", 0),
		table.ErrStranger:   hello(id, 2),
		table.ErrOtherMatch: hello("0123", 2),
		ErrVersion:          {Type: wire.Hello, Version: wire.Version + 1},
		ErrGarbage:          {Type: wire.Ack},
		ErrOversized:        {Type: wire.Hello, Name: strings.Repeat("x", 3*wire.MaxFrameBytes)},
	} {
		_, err := connectAs(t, h.address(), match.NewKey(), first).Read()
		assert.ErrorIs(t, err, want, "the stranger is told")
		h.awaitNote(want)
	}
	_, err := io.WriteString(dialTCP(t, h.address()), "GET / HTTP/1.1\r\n\r\n")
	require.NoError(t, err)
	h.awaitNote(ErrNotFlotilla)

	for range 3 * maxPending {
		dialTCP(t, h.address())
	}
	h.awaitNote(ErrCrowd)
	link.mend() // even a guest that has to come back gets through the crowd
	g.fire(game.Cell{})
	g.await("the answer", func(s seen) bool { return guestShots(s) == 1 })
	h.awaitNote(ErrMute)

	g.now().match.Resign(1)
	g.awaitVerified()
}

func TestWhatASeatedGuestSendsIsCleanedAndBounded(t *testing.T) {
	t.Parallel()
	h, key := host(t, game.Classic(), person), match.NewKey()
	first := hello("", 0)
	first.Name = "\x1b[31m\u202e" + strings.Repeat("x", 1000)
	conn := connectAs(t, h.address(), key, first)
	assert.Equal(t, "[31m"+strings.Repeat("x", game.MaxNameLength-4), h.await("the guest", presence(1, table.Here)).Seats[1].Name)

	flood := slices.Repeat([]wire.Message{{Type: wire.Chat, Seat: 1, Text: "ahoy\n\x07"}, {Type: "from a later version"}}, 500)
	require.NoError(t, conn.Write(append(flood, wire.Message{})...))
	h.awaitNote(ErrChatFlood)
	h.awaitNote(ErrGarbage)
	chat := h.now().chat
	assert.Equal(t, "2ahoy", chat[0], "a guest cannot speak for another seat")
	assert.Less(t, len(chat), 50)
}

func TestADialThatFailsIsExplained(t *testing.T) {
	t.Parallel()
	for want, cause := range map[error]error{
		ErrNoSuchName: &net.DNSError{IsTimeout: true}, ErrNoAnswer: context.DeadlineExceeded,
		ErrRefused: errnoRefused, ErrUnreachable: syscall.ENETUNREACH,
	} {
		assert.Equal(t, want, explainDial(&net.OpError{Op: "dial", Err: cause}))
	}
}

func TestAGuestIsToldWhatItFoundInsteadOfAHost(t *testing.T) {
	t.Parallel()
	identity := identityOf(t, match.NewKey())
	answering := func(messages ...wire.Message) func(net.Conn) {
		return func(raw net.Conn) {
			if conn, err := identity.Accept(context.Background(), raw); err == nil {
				_ = conn.Write(messages...)
				_ = raw.SetDeadline(time.Time{}) // the guest must be the one to give up
				_, _ = io.Copy(io.Discard, raw)
			}
		}
	}
	welcome := wire.Message{Type: wire.Welcome, Version: wire.Version, Can: wire.Can}
	undefined := game.Classic()
	undefined.MarkWater = true
	for name, c := range map[string]struct {
		server func(net.Conn)
		want   error
	}{
		"another program":  {func(raw net.Conn) { _, _ = io.WriteString(raw, "SSH-2.0-example\r\n") }, ErrNotFlotilla},
		"silence":          {func(raw net.Conn) { _, _ = io.Copy(io.Discard, raw) }, ErrMute},
		"silence over TLS": {answering(), ErrMute},
		"another version":  {answering(wire.Message{Type: wire.Welcome, Version: 99}), ErrVersion},
		"a host of 0.1":    {answering(wire.Message{Type: wire.Welcome, Version: wire.Version}), ErrVersion},
		"an oversized one": {answering(welcome, wire.Message{Type: wire.Chat, Text: strings.Repeat("x", wire.MaxFrameBytes)}), ErrOversized},
		"undefined rules":  {answering(welcome, tableMessage(table.View{Rules: undefined, Seats: []table.Seat{{Presence: table.Here}, {Presence: table.Here}}, Mine: []game.Seat{1}}, "")), ErrGarbage},
		"a seat too many":  {answering(welcome, tableMessage(table.View{Rules: game.Classic(), Seats: []table.Seat{{Presence: table.Here}, {Presence: table.Here}}, Mine: []game.Seat{7}}, "")), ErrGarbage},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			join(t, serve(t, c.server).Addr().String(), person).awaitEnd(c.want)
		})
	}
	t.Run("nobody", func(t *testing.T) {
		t.Parallel()
		join(t, "127.0.0.1:1", person).awaitEnd(ErrRefused)
	})
}

// These are read and never dialled.
func TestTypedAddresses(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"10.77.0.1": "10.77.0.1:47474", "  10.77.0.1  ": "10.77.0.1:47474", "10.77.0.1:47474": "10.77.0.1:47474",
		"http://10.77.0.1": "10.77.0.1:47474", "10.77.0.1/": "10.77.0.1:47474", "http://10.77.0.1:5000/": "10.77.0.1:5000",
		"10,77,0,1": "10.77.0.1:47474", "010.077.000.001": "10.77.0.1:47474",
		"[::1]:47474": "[::1]:47474", "::1": "[::1]:47474", "[::1]": "[::1]:47474",
		"１０．７７．０．１：９": "10.77.0.1:9", "fe80::1%eth0": "[fe80::1%eth0]:47474",
		"localhost": "localhost:47474", "annas-laptop.local:9": "annas-laptop.local:9",
	} {
		got, err := ParseAddress(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, want, got, typed)
	}
	for typed, want := range map[string]AddressError{
		"10.77.0": {NumberCount, "10.77.0"}, "10.77.0.256": {Number, "256"}, "10.77.0.1:99999": {Port, "99999"},
		"10.77.0.1:0": {Port, "0"}, "": {NoAddress, ""}, "my laptop!": {Name, "my laptop!"}, "::1%\x1b": {Name, "::1%\x1b"},
	} {
		_, err := ParseAddress(typed)
		assert.Equal(t, want, err, typed)
	}
}

func TestOnlyLoopbackAddressesTurnDiscoveryOff(t *testing.T) {
	t.Parallel()
	for address, want := range map[string]bool{
		"127.0.0.1:0": true, "127.0.0.2": true, "[::1]:5": true, "localhost:47474": true,
		"": false, ":47474": false, "0.0.0.0:1": false, "10.77.0.1": false,
	} {
		assert.Equal(t, want, Loopback(address), address)
	}
}

func TestAListingSurvivesItsTXTRecordAndAnyOtherIsHarmless(t *testing.T) {
	t.Parallel()
	for _, preset := range game.Presets() {
		sent := table.Listing{Host: `李雷 "Z" \ 🚢`, Rules: preset.Rules, Free: 1, Stage: table.Between, Table: someTable, Watchable: true, Match: "ab"}
		assert.Equal(t, sent, parseTXT(listingTXT(sent)))
	}
	largest := table.Listing{Host: strings.Repeat("🚢", game.MaxNameLength), Rules: game.Classic()}
	for len(largest.Rules.Ships) < game.MaxShips {
		largest.Rules.Ships = append(largest.Rules.Ships, game.Ship{Kind: game.Interceptor, Length: 1})
	}
	for _, pair := range listingTXT(largest) {
		assert.LessOrEqual(t, len(pair), 255)
	}
	assert.Equal(t, table.Listing{Host: "[31mx", Free: 4, Stage: table.Gathering, Problem: ErrVersion}, parseTXT([]string{"v=1", "name=%1B[31mx", "free=900", "size=-1", "junk"}))
}
