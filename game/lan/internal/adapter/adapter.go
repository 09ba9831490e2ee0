// Package adapter lists this machine's network adapters, and judges by which of
// their addresses the people in the room are likeliest to reach it. It sends
// nothing.
package adapter

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

// Adapter is an interface that is up, has an address, and is not the loopback.
type Adapter struct {
	Index     int
	Multicast bool
	Prefixes  []netip.Prefix // its addresses, each with the length of its network

	kind kind
}

// kind is where an adapter probably leads. The likeliest to lead to the room is first.
type kind int

const (
	routed  kind = iota // to the default gateway
	plain               // anywhere
	tunnel              // to a VPN
	virtual             // to other systems inside this machine, or to Apple's peer links
)

// Windows numbers most of its adapters, and translates their names, so the start
// of the hardware address counts too.
var (
	tunnelSigns = signs{
		names:    []string{"tun", "utun", "tap", "wg", "zt", "ppp", "ipsec"},
		words:    []string{"vpn", "tailscale", "zerotier", "hamachi"},
		hardware: []string{"00:ff:"},
	}
	virtualSigns = signs{
		names: []string{
			"docker", "podman", "cni", "br-", "bridge1", "virbr", "lxcbr", "lxdbr", "vnet", "vboxnet", "vmnet", "vmenet", "vethernet", "awdl", "llw", "anpi",
		},
		words:    []string{"virtualbox", "vmware"},
		hardware: []string{"0a:00:27:", "00:50:56:c0:", "00:15:5d:"},
	}
)

// signs give a kind of adapter away.
type signs struct {
	names    []string // how its name starts
	words    []string // anywhere in its name
	hardware []string // how its hardware address starts
}

func (s signs) fit(link net.Interface) bool {
	name := strings.ToLower(link.Name)
	return slices.ContainsFunc(s.names, func(start string) bool { return strings.HasPrefix(name, start) }) ||
		slices.ContainsFunc(s.words, func(word string) bool { return strings.Contains(name, word) }) ||
		slices.ContainsFunc(s.hardware, func(start string) bool { return strings.HasPrefix(link.HardwareAddr.String(), start) })
}

// List returns the adapters, the one with the likeliest address first.
func List() (all []Adapter) {
	interfaces, _ := net.Interfaces() // with none to be had, there is nobody to find
	sources := defaultSources()
	for _, link := range interfaces {
		if link.Flags&net.FlagUp == 0 || link.Flags&net.FlagRunning == 0 || link.Flags&net.FlagLoopback != 0 {
			continue
		}
		var prefixes []netip.Prefix
		addresses, _ := link.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				prefixes = append(prefixes, prefix)
			}
		}
		if len(prefixes) > 0 {
			all = append(all, describe(link, prefixes, sources))
		}
	}
	slices.SortStableFunc(all, func(a, b Adapter) int { return compareChoices(a.choices()[0], b.choices()[0]) })
	return all
}

func describe(link net.Interface, prefixes []netip.Prefix, defaultSources []netip.Addr) Adapter {
	a := Adapter{Index: link.Index, Multicast: link.Flags&net.FlagMulticast != 0, Prefixes: prefixes, kind: plain}
	switch {
	// A VPN takes the default route, and the room is still on the other adapter.
	case link.Flags&net.FlagPointToPoint != 0, len(link.HardwareAddr) == 0, tunnelSigns.fit(link):
		a.kind = tunnel
	// A virtual switch that has the default route is the real card's.
	case slices.ContainsFunc(defaultSources, a.Has):
		a.kind = routed
	case virtualSigns.fit(link):
		a.kind = virtual
	}
	return a
}

// defaultSources returns the addresses that the default routes send from. To
// connect a UDP socket only looks its route up, and these addresses are reserved
// for documents, so nobody has them.
func defaultSources() (sources []netip.Addr) {
	for _, nobody := range []string{"203.0.113.254:9", "[2001:db8:ffff::1]:9"} {
		if conn, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(netip.MustParseAddrPort(nobody))); err == nil {
			sources = append(sources, conn.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap())
			_ = conn.Close()
		}
	}
	return sources
}

// Has reports whether an address is the adapter's own.
func (a Adapter) Has(address netip.Addr) bool {
	return slices.ContainsFunc(a.Prefixes, func(p netip.Prefix) bool { return p.Addr() == address.WithZone("") })
}

// OnLink reports whether the adapter reaches an address without a router.
func (a Adapter) OnLink(address netip.Addr) bool {
	address = address.WithZone("")
	return address.IsLinkLocalUnicast() || slices.ContainsFunc(a.Prefixes, func(p netip.Prefix) bool { return p.Contains(address) })
}
