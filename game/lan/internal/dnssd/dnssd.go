// Package dnssd announces and finds instances of _flotilla._tcp by multicast
// DNS (RFC 6762 and 6763), on every adapter, inside this process and beside the
// system's own responder. It knows nothing of what their TXT records mean.
// docs/protocol.md specifies the records. A section cited here is RFC 6762's.
//
// [responder] and [cache] decide, and are told the time. [Announce] and [Browse]
// join them to the sockets and the clock.
package dnssd

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"time"

	"github.com/miekg/dns"
)

const (
	serviceType = "_flotilla._tcp"
	serviceName = serviceType + ".local."
	mdnsPort    = 5353
	// round is how often the adapters are looked at.
	round = 700 * time.Millisecond
	// topBit of a class asks for a unicast answer in a question (section 5.4), and
	// marks a record as its name's only one (section 10.2).
	topBit = 1 << 15
)

// groupOf returns the multicast group of an address's family.
func groupOf(address netip.Addr) netip.AddrPort {
	if address.Is4() {
		return netip.MustParseAddrPort("224.0.0.251:5353")
	}
	return netip.MustParseAddrPort("[ff02::fb]:5353")
}

// unpack returns nil for a packet that must be ignored (sections 6 and 18). It
// clears the top bit of each record's class, so that records can be compared.
func unpack(packet []byte, from netip.AddrPort) *dns.Msg {
	var m dns.Msg
	if m.Unpack(packet) != nil || m.Opcode != dns.OpcodeQuery || m.Rcode != dns.RcodeSuccess || m.Response && from.Port() != mdnsPort {
		return nil
	}
	for _, record := range slices.Concat(m.Answer, m.Extra) {
		record.Header().Class &^= topBit
	}
	return &m
}

func question(name string, recordType uint16) dns.Question {
	return dns.Question{Name: name, Qtype: recordType, Qclass: dns.ClassINET}
}

// jitter keeps machines that saw the same event from sending at once (sections 5.2 and 6).
func jitter() time.Duration { return 20*time.Millisecond + rand.N(100*time.Millisecond) }

// earlier returns the earlier of two times, of which the zero time is never.
func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// alarm fires at a time, or for the zero time never.
func alarm(at time.Time) <-chan time.Time {
	if at.IsZero() {
		return nil
	}
	return time.After(time.Until(at))
}
