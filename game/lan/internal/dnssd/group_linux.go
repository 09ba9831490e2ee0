package dnssd

import (
	"errors"
	"net"
	"net/netip"
	"os"

	"golang.org/x/sys/unix"
)

const hearsOnlyTheGroup = true

// joinGroup shares the port. It binds to the group's address, which package net
// will not do: bound to every address, a socket takes the unicast that is meant
// for the system's responder (section 15.1), and hears every adapter's multicast.
func joinGroup(_ string, link *net.Interface, group netip.AddrPort) (*net.UDPConn, error) {
	family, join := unix.AF_INET6, joinIPv6
	if group.Addr().Is4() {
		family, join = unix.AF_INET, joinIPv4
	}
	fd, err := unix.Socket(family, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	file := os.NewFile(uintptr(fd), "mdns")
	defer file.Close() // the connection has a copy

	// The responder that came first may have asked to share in either way.
	err = errors.Join(
		unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_REUSEADDR, 1),
		unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_REUSEPORT, 1),
		join(fd, link.Index, group),
	)
	if err != nil {
		return nil, err
	}
	conn, err := net.FilePacketConn(file)
	if err != nil {
		return nil, err
	}
	return conn.(*net.UDPConn), nil
}

func joinIPv4(fd, link int, group netip.AddrPort) error {
	return errors.Join(
		unix.SetsockoptInt(fd, unix.IPPROTO_IP, unix.IP_MULTICAST_ALL, 0),
		unix.Bind(fd, &unix.SockaddrInet4{Addr: group.Addr().As4(), Port: int(group.Port())}),
		unix.SetsockoptIPMreqn(fd, unix.IPPROTO_IP, unix.IP_ADD_MEMBERSHIP, &unix.IPMreqn{Multiaddr: group.Addr().As4(), Ifindex: int32(link)}),
	)
}

func joinIPv6(fd, link int, group netip.AddrPort) error {
	return errors.Join(
		unix.Bind(fd, &unix.SockaddrInet6{Addr: group.Addr().As16(), Port: int(group.Port()), ZoneId: uint32(link)}),
		unix.SetsockoptIPv6Mreq(fd, unix.IPPROTO_IPV6, unix.IPV6_JOIN_GROUP, &unix.IPv6Mreq{Multiaddr: group.Addr().As16(), Interface: uint32(link)}),
	)
}
