package lan

import (
	"net"
	"net/netip"
	"os"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/lan/internal/adapter"
	"flotilla/game/table"
)

// Nothing here is dialled.
func TestEachSystemsOwnRefusalIsToldFromAMissingRoute(t *testing.T) {
	home := func() []adapter.Adapter {
		return []adapter.Adapter{{Prefixes: []netip.Prefix{netip.MustParsePrefix("192.0.2.20/24")}}}
	}
	tcp := func(address string) net.Addr { return &net.TCPAddr{IP: net.ParseIP(address)} }
	group := &net.UDPAddr{IP: net.IPv4(224, 0, 0, 251)}
	for name, c := range map[string]struct {
		goos  string
		to    net.Addr
		errno syscall.Errno
		want  bool
	}{
		"macOS, browsing":                 {"darwin", group, syscall.EHOSTUNREACH, true},
		"macOS, a neighbour":              {"darwin", tcp("192.0.2.7"), syscall.EHOSTUNREACH, true},
		"macOS, a link-local neighbour":   {"darwin", tcp("fe80::7"), syscall.EHOSTUNREACH, true},
		"macOS, beyond the router":        {"darwin", tcp("198.51.100.7"), syscall.EHOSTUNREACH, false},
		"macOS, a closed port":            {"darwin", tcp("192.0.2.7"), errnoRefused, false},
		"macOS, an address not ready":     {"darwin", group, syscall.EADDRNOTAVAIL, false},
		"Linux, nobody at that address":   {"linux", tcp("192.0.2.7"), syscall.EHOSTUNREACH, false},
		"Linux, a rule against sending":   {"linux", group, syscall.EPERM, true},
		"Linux, a route that prohibits":   {"linux", tcp("192.0.2.7"), errnoDenied, true},
		"Linux, the host's IPv6 filter":   {"linux", tcp("2001:db8::7"), errnoDenied, false},
		"Windows, a rule against the app": {"windows", tcp("2001:db8::7"), errnoDenied, true},
	} {
		err := &net.OpError{Addr: c.to, Err: os.NewSyscallError("call", c.errno)}
		assert.Equal(t, c.want, isBlocked(c.goos, err, home), name)
	}
	assert.False(t, isBlocked("darwin", nil, home))
	assert.Equal(t, ErrBlocked, explainDial(ErrBlocked))
	assert.ErrorIs(t, ErrBlocked, ErrUnreachable)
}

func TestBlockingIsToldOnceAsItStartsAndStops(t *testing.T) {
	var told []bool
	sent := watchBlocking(func(blocked bool) { told = append(told, blocked) })
	refused := &net.OpError{Err: syscall.EPERM}
	for _, err := range []error{nil, refused, refused, nil, nil} {
		sent(err)
	}
	assert.Equal(t, []bool{true, false}, told)
}

func TestATXTKeyHasAnyCaseAndCountsTheFirstTime(t *testing.T) {
	sent := table.Listing{Host: "Zoë", Rules: game.Classic(), Table: someTable, Free: 1}
	listing := parseTXT(append([]string{"NAME=Ana"}, listingTXT(sent)...))
	assert.Equal(t, table.Listing{Host: "Ana", Rules: game.Classic(), Table: someTable, Free: 1, Stage: table.Gathering}, listing)
}
