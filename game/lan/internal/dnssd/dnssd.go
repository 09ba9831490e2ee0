// Package dnssd announces and finds instances of _flotilla._tcp by multicast
// DNS, on every suitable interface, inside this process. It knows nothing of
// what their TXT records mean.
package dnssd

import (
	"net"
	"net/netip"
	"time"
)

const (
	serviceType = "_flotilla._tcp"
	serviceName = serviceType + ".local."
	// round is how often the interfaces are looked at and the question is asked.
	round = 700 * time.Millisecond
)

// Attachment is one IPv4 address of this machine on a network.
type Attachment struct {
	Interface int // its index
	Address   netip.Addr
	multicast bool
}

// Attachments lists this machine's addresses, without the loopback ones.
func Attachments() (all []Attachment) {
	interfaces, _ := net.Interfaces() // with none to be had, there is nobody to find
	for _, link := range interfaces {
		if link.Flags&net.FlagUp == 0 || link.Flags&net.FlagRunning == 0 || link.Flags&net.FlagLoopback != 0 {
			continue
		}
		addresses, _ := link.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() {
				all = append(all, Attachment{link.Index, prefix.Addr(), link.Flags&net.FlagMulticast != 0})
			}
		}
	}
	return all
}

// sockets keeps something open for each attachment that can multicast.
type sockets[T interface{ close() }] map[Attachment]T

// follow opens and closes to match the attachments. What fails to open is tried
// again in the next round.
func (s sockets[T]) follow(attachments []Attachment, open func(Attachment, *net.Interface) (T, error)) {
	current := map[Attachment]bool{}
	for _, a := range attachments {
		current[a] = true
		if _, isOpen := s[a]; isOpen || !a.multicast {
			continue
		}
		if link, err := net.InterfaceByIndex(a.Interface); err == nil {
			if socket, err := open(a, link); err == nil {
				s[a] = socket
			}
		}
	}
	for a, socket := range s {
		if !current[a] {
			socket.close()
			delete(s, a)
		}
	}
}
