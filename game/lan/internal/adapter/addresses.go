package adapter

import (
	"cmp"
	"net/netip"
	"slices"
)

// choice is an address that a host could show.
type choice struct {
	address netip.Addr
	kind    kind
}

func (c choice) needsZone() bool { return c.address.Is6() && c.address.IsLinkLocalUnicast() }

// likeAGateway is true of a machine's own end of a virtual network, whatever that is called.
func (c choice) likeAGateway() bool { return c.address.Is4() && c.address.As4()[3] == 1 }

func compareChoices(a, b choice) int {
	return cmp.Or(
		falseFirst(a.address.IsLinkLocalUnicast(), b.address.IsLinkLocalUnicast()),
		cmp.Compare(a.kind, b.kind),
		falseFirst(a.address.Is6(), b.address.Is6()),
		falseFirst(a.likeAGateway(), b.likeAGateway()),
	)
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// choices returns the adapter's addresses, the likeliest first. Of IPv6's it keeps
// the shortest to type, and that only if no other address is better.
func (a Adapter) choices() (all []choice) {
	for _, prefix := range a.Prefixes {
		all = append(all, choice{prefix.Addr(), a.kind})
	}
	slices.SortStableFunc(all, func(a, b choice) int {
		if a.address.Is6() && b.address.Is6() {
			return cmp.Or(compareChoices(a, b), cmp.Compare(len(a.address.String()), len(b.address.String())))
		}
		return compareChoices(a, b)
	})
	best := all[0]
	return slices.DeleteFunc(all, func(c choice) bool { return c.address.Is6() && c != best })
}

// Addresses returns those worth showing to a guest, the likeliest first.
func Addresses(adapters []Adapter) (addresses []netip.Addr) {
	var all []choice
	for _, a := range adapters {
		all = append(all, a.choices()...)
	}
	slices.SortStableFunc(all, compareChoices)
	// Nearly every adapter has a link-local IPv6 address, whether or not it leads anywhere.
	betterKnown := slices.ContainsFunc(all, func(c choice) bool { return c.kind <= plain && !c.needsZone() })
	for _, c := range all {
		if !c.needsZone() || c.kind <= plain && !betterKnown {
			addresses = append(addresses, c.address)
		}
	}
	return addresses
}
