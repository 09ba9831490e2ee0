package dnssd

import (
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"
)

// maxPacketBytes is the most that mDNS allows.
const maxPacketBytes = 9000

// sockets keeps one open, and read, for each attachment that can multicast.
type sockets struct {
	open   func(attachment, *net.Interface) (*net.UDPConn, error)
	handle func(at attachment, packet []byte, from netip.AddrPort) (reply []byte)

	conns   map[attachment]*net.UDPConn
	readers sync.WaitGroup
}

// follow opens and closes to match the attachments. What fails to open is tried
// again in the next round.
func (s *sockets) follow(current []attachment) {
	if s.conns == nil {
		s.conns = map[attachment]*net.UDPConn{}
	}
	for a, conn := range s.conns {
		if !slices.Contains(current, a) {
			_ = conn.Close()
			delete(s.conns, a)
		}
	}
	for _, a := range current {
		if s.conns[a] != nil || !a.multicast {
			continue
		}
		if link, err := net.InterfaceByIndex(a.link); err == nil {
			if conn, err := s.open(a, link); err == nil {
				s.conns[a] = conn
				s.readers.Go(func() { s.read(a, conn) })
			}
		}
	}
}

func (s *sockets) read(at attachment, conn *net.UDPConn) {
	packet := make([]byte, maxPacketBytes)
	for {
		n, from, err := conn.ReadFromUDPAddrPort(packet)
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil: // on Windows, a packet that is too long
			time.Sleep(10 * time.Millisecond)
		default:
			if reply := s.handle(at, packet[:n], from); reply != nil {
				_, _ = conn.WriteToUDPAddrPort(reply, from) // it will be asked for again
			}
		}
	}
}

// close returns once nothing more will be heard.
func (s *sockets) close() {
	s.follow(nil)
	s.readers.Wait()
}
