package dnssd

import (
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"

	"flotilla/game/lan/internal/adapter"
)

// maxPacketBytes is the most that mDNS allows.
const maxPacketBytes = 9000

// place is where a socket is.
type place struct {
	adapter adapter.Adapter
	source  netip.Addr // what it sends from; an unspecified one gives only the family
	shared  bool       // on port 5353 and in the group, and not on a port of its own
}

func (p place) same(o place) bool {
	return p.adapter.Index == o.adapter.Index && p.source == o.source && p.shared == o.shared
}

// beside reports whether two places are on one adapter and in one family.
func (p place) beside(o place) bool {
	return p.adapter.Index == o.adapter.Index && p.source.Is4() == o.source.Is4()
}

// sharedPlaces returns a place on port 5353 for each family that an adapter has.
func sharedPlaces(a adapter.Adapter) (places []place) {
	for _, family := range []netip.Addr{netip.IPv4Unspecified(), netip.IPv6Unspecified()} {
		if a.Multicast && slices.ContainsFunc(a.Prefixes, func(p netip.Prefix) bool { return p.Addr().Is4() == family.Is4() }) {
			places = append(places, place{a, family, true})
		}
	}
	return places
}

// socket is an open place.
type socket struct {
	place
	conn   *net.UDPConn
	failed bool // its last multicast
}

// packet is a message that a socket has heard.
type packet struct {
	*dns.Msg
	socket *socket
	from   netip.AddrPort
}

// local reports whether a packet came from the link (section 11). What was sent to
// the group did, whatever its sender's address.
func (p packet) local() bool {
	return p.socket.shared && hearsOnlyTheGroup || p.socket.adapter.OnLink(p.from.Addr())
}

// sockets keeps one open, and read, at each place. It belongs to one goroutine.
type sockets struct {
	open    []*socket // the likeliest to lead anywhere first
	packets chan packet
	sent    func(error) // is told how each multicast of the first socket went

	closing chan struct{}
	readers sync.WaitGroup
}

func newSockets(sent func(error)) *sockets {
	return &sockets{packets: make(chan packet), sent: sent, closing: make(chan struct{})}
}

// follow opens and closes to match the places. What fails to open is tried again
// the next time. So is what failed to send, which then starts afresh: its address
// was not ready, or the system had not allowed it yet.
func (s *sockets) follow(places []place) {
	old := s.open
	s.open = nil
	for _, p := range places {
		i := slices.IndexFunc(old, func(o *socket) bool { return o.same(p) && !o.failed })
		if i >= 0 {
			old[i].place = p
			s.open = append(s.open, old[i])
			old = slices.Delete(old, i, i+1)
			continue
		}
		conn, err := p.listen()
		if err == nil {
			opened := &socket{place: p, conn: conn}
			s.open = append(s.open, opened)
			s.readers.Go(func() { s.read(opened) })
		}
	}
	for _, o := range old {
		_ = o.conn.Close()
	}
	if len(s.open) == 0 {
		s.sent(nil) // nothing is refused any more
	}
}

func (p place) listen() (conn *net.UDPConn, err error) {
	link, err := net.InterfaceByIndex(p.adapter.Index)
	if err != nil {
		return nil, err
	}
	network := "udp6"
	if p.source.Is4() {
		network = "udp4"
	}
	if p.shared {
		conn, err = joinGroup(network, link, groupOf(p.source))
	} else {
		conn, err = net.ListenUDP(network, net.UDPAddrFromAddrPort(netip.AddrPortFrom(p.source, 0)))
	}
	if err != nil {
		return nil, err
	}
	// The loop lets a second window on this machine find the first. The hops are
	// section 11's. Discovery between machines works without either.
	const hops = 255
	if p.source.Is4() {
		options := ipv4.NewPacketConn(conn)
		_ = errors.Join(options.SetMulticastLoopback(true), options.SetMulticastTTL(hops), options.SetTTL(hops))
		err = options.SetMulticastInterface(link)
	} else {
		options := ipv6.NewPacketConn(conn)
		_ = errors.Join(options.SetMulticastLoopback(true), options.SetMulticastHopLimit(hops), options.SetHopLimit(hops))
		err = options.SetMulticastInterface(link)
	}
	if err != nil {
		_ = conn.Close()
		return nil, err
	}
	return conn, nil
}

func (s *sockets) read(from *socket) {
	buffer := make([]byte, maxPacketBytes)
	for {
		n, sender, err := from.conn.ReadFromUDPAddrPort(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil { // on Windows, a packet that is too long
			time.Sleep(10 * time.Millisecond)
			continue
		}
		m := unpack(buffer[:n], sender)
		if m == nil {
			continue
		}
		select {
		case s.packets <- packet{m, from, netip.AddrPortFrom(sender.Addr().Unmap(), sender.Port())}:
		case <-s.closing:
			return
		}
	}
}

func (s *sockets) multicast(from *socket, m *dns.Msg) {
	err := from.send(m, groupOf(from.source))
	from.failed = err != nil
	if from == s.open[0] {
		s.sent(err)
	}
}

func (s *socket) send(m *dns.Msg, to netip.AddrPort) error {
	packed, err := m.Pack()
	if err != nil {
		return err
	}
	// A guest connects to the sender, so a host that listens at one address must send from it.
	var control []byte
	switch {
	case !s.shared || s.source.IsUnspecified():
	case s.source.Is4():
		control = (&ipv4.ControlMessage{Src: s.source.AsSlice(), IfIndex: s.adapter.Index}).Marshal()
	default:
		control = (&ipv6.ControlMessage{Src: s.source.AsSlice(), IfIndex: s.adapter.Index}).Marshal()
	}
	_ = s.conn.SetWriteDeadline(time.Now().Add(round / 4)) // one adapter that is stuck must not hold up the rest
	if len(control) == 0 {
		_, err = s.conn.WriteToUDPAddrPort(packed, to)
	} else {
		_, _, err = s.conn.WriteMsgUDPAddrPort(packed, control, to)
	}
	return err
}

// close returns once nothing more will be heard.
func (s *sockets) close() {
	close(s.closing)
	for _, o := range s.open {
		_ = o.conn.Close()
	}
	s.readers.Wait()
}
