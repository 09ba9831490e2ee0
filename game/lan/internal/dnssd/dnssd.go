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

var group = &net.UDPAddr{IP: net.IPv4(224, 0, 0, 251), Port: 5353}

// attachment is one IPv4 address of this machine on a network.
type attachment struct {
	link      int // the interface's index
	address   netip.Addr
	multicast bool
}

// attachments lists this machine's addresses, without the loopback ones.
func attachments() (all []attachment) {
	interfaces, _ := net.Interfaces() // with none to be had, there is nobody to find
	for _, link := range interfaces {
		if link.Flags&net.FlagUp == 0 || link.Flags&net.FlagRunning == 0 || link.Flags&net.FlagLoopback != 0 {
			continue
		}
		addresses, _ := link.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() {
				all = append(all, attachment{link.Index, prefix.Addr(), link.Flags&net.FlagMulticast != 0})
			}
		}
	}
	return all
}
