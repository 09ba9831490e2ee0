//go:build !linux

package dnssd

import (
	"net"
	"net/netip"
)

// hearsOnlyTheGroup is false where a socket in the group also gets unicast to its port.
const hearsOnlyTheGroup = false

// joinGroup shares the port. These systems give a socket the multicast of the
// adapter that it joined on, and of no other.
func joinGroup(network string, link *net.Interface, group netip.AddrPort) (*net.UDPConn, error) {
	return net.ListenMulticastUDP(network, link, net.UDPAddrFromAddrPort(group))
}
