package lan

import (
	"context"
	"net"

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
	return new(net.Dialer).DialContext(ctx, "tcp", address)
}

func (sockets) announce(ctx context.Context, service dnssd.Service) { dnssd.Announce(ctx, service) }

func (sockets) browse(ctx context.Context, changed func([]dnssd.Instance)) {
	dnssd.Browse(ctx, changed)
}
