package lan

import (
	"context"
	"net"
	"net/netip"
	"runtime"
	"slices"
	"strconv"

	"flotilla/game/lan/internal/adapter"
	"flotilla/game/lan/internal/dnssd"
)

// network is all that a table does outside its process, so that a test can
// simulate it.
type network interface {
	listen(address string) (net.Listener, error)
	dial(ctx context.Context, address string) (net.Conn, error)
	announce(ctx context.Context, service dnssd.Service)
	browse(ctx context.Context, changed func([]dnssd.Instance))
}

// sockets is the machine's own network.
type sockets struct{}

func (sockets) listen(address string) (net.Listener, error) { return net.Listen("tcp", address) }

func (sockets) dial(ctx context.Context, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if isBlocked(runtime.GOOS, err, adapter.List) {
		return nil, ErrBlocked
	}
	return conn, err
}

func (sockets) announce(ctx context.Context, service dnssd.Service) { dnssd.Announce(ctx, service) }

func (sockets) browse(ctx context.Context, changed func([]dnssd.Instance)) {
	dnssd.Browse(ctx, changed, func(error) {})
}

// withZones returns the ways to dial an address. A link-local IPv6 address means
// nothing without an adapter, and the host's screen cannot know the guest's.
func withZones(address string) (all []string) {
	to, err := netip.ParseAddrPort(address)
	if err == nil && to.Addr().Is6() && to.Addr().IsLinkLocalUnicast() && to.Addr().Zone() == "" {
		for _, on := range adapter.List() {
			if slices.ContainsFunc(on.Prefixes, func(p netip.Prefix) bool { return p.Addr().Is6() }) {
				all = append(all, netip.AddrPortFrom(to.Addr().WithZone(strconv.Itoa(on.Index)), to.Port()).String())
			}
		}
	}
	if len(all) == 0 {
		return []string{address}
	}
	return all
}
