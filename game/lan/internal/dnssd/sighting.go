package dnssd

import (
	"cmp"
	"net/netip"
	"time"
)

const (
	// maxLifetime cuts the TTL of another responder, which may be over an hour.
	maxLifetime = 2 * time.Minute
	// goodbyeGrace is the time that a host has to take a goodbye back (section 10.1).
	goodbyeGrace = time.Second
	// ipv4HeadStart lets a host that has both families be listed by its IPv4 address at once.
	ipv4HeadStart = 150 * time.Millisecond
)

// sighting is what one address has said of an instance.
type sighting struct {
	sender  netip.Addr
	adapter int
	onLink  bool

	port uint16   // 0 until its SRV record has come
	txt  []string // nil until its TXT record has

	first    time.Time
	last     time.Time // when its SRV record last came, or else first
	lifetime time.Duration
	leaves   time.Time // zero unless it has said goodbye
	asked    time.Time // for its own records
}

func (s *sighting) complete() bool { return s.port != 0 && s.txt != nil }

func (s *sighting) expires() time.Time { return earlier(s.leaves, s.last.Add(s.lifetime)) }

func (s *sighting) listedFrom() time.Time {
	if s.sender.Is4() {
		return s.first
	}
	return s.first.Add(ipv4HeadStart)
}

// wantsRecords reports whether to ask for its records: it lacks one, or they are
// in the last fifth of their life (section 5.2).
func (s *sighting) wantsRecords(now time.Time) bool {
	fading := now.Sub(s.last) >= s.lifetime*4/5
	return (!s.complete() || fading) && s.leaves.IsZero() && now.Sub(s.asked) >= max(time.Second, s.lifetime/20)
}

// rank is lowest for the address to connect to. IPv6's is link-local, and so needs
// no route, as one of IPv4 on another subnet does.
func (s *sighting) rank() int {
	switch {
	case s.sender.Is6():
		return 1
	case !s.onLink:
		return 2
	}
	return 0
}

// compare prefers the newest address of a rank, since the host may have moved there.
func (s *sighting) compare(o *sighting) int {
	return cmp.Or(cmp.Compare(s.rank(), o.rank()), o.first.Compare(s.first))
}
