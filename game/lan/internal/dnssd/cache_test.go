package dnssd

import (
	"fmt"
	"net/netip"
	"testing"
	"time"

	"github.com/miekg/dns"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game/lan/internal/adapter"
)

var (
	card     = adapter.Adapter{Index: 2, Prefixes: []netip.Prefix{netip.MustParsePrefix("192.0.2.1/24"), netip.MustParsePrefix("fe80::1/64")}}
	inGroup  = place{card, netip.IPv4Unspecified(), true}
	ownPort  = place{card, card.Prefixes[0].Addr(), false}
	hostIPv6 = netip.MustParseAddr("fe80::9%Local Area Connection* 2")
)

// addressesAt lets time pass, and returns where the instances are then listed.
func (c cache) addressesAt(seconds float64) (all []string) {
	c.expire(at(seconds))
	for _, instance := range c.list(at(seconds)) {
		all = append(all, instance.Address.String())
	}
	return all
}

func TestAnInstanceLastsItsTTLOrUntilItSaysGoodbye(t *testing.T) {
	announcement := carried(t, table.response(allRecords, true))
	for name, c := range map[string]struct {
		hear func(cache)
		ends float64
	}{
		"nothing more":    {func(cache) {}, 10},
		"it replied":      {func(c cache) { c.note(announcement, ownPort, hostIP, at(1)) }, 11},
		"goodbye":         {func(c cache) { c.note(carried(t, table.goodbye()), inGroup, hostIP, at(2)) }, 3},
		"goodbye by IPv6": {func(c cache) { c.note(carried(t, table.goodbye()), inGroup, hostIPv6, at(2)) }, 3},
		"goodbye taken back": {func(c cache) {
			c.note(carried(t, table.goodbye()), inGroup, hostIP, at(2))
			c.note(announcement, inGroup, hostIP, at(2.5))
		}, 12.5},
		"an hour's TTL": {func(c cache) {
			long := announcement.Copy()
			long.Answer[2].Header().Ttl = 4500
			c.note(long, inGroup, hostIP, start)
		}, 120},
	} {
		known := cache{}
		known.note(announcement, inGroup, hostIP, start)
		c.hear(known)
		assert.WithinDuration(t, at(c.ends), known.expire(start), time.Microsecond, name)
		assert.Equal(t, []string{"192.0.2.9:5000"}, known.addressesAt(c.ends-0.01), name)
		assert.Empty(t, known.addressesAt(c.ends+0.01), name)
		assert.Empty(t, known, name)
	}
}

func TestAnInstanceIsListedOnceByItsBestSenderAndMoves(t *testing.T) {
	known, reply := cache{}, carried(t, table.response(instancePointer, false))
	offLink, second := netip.MustParseAddr("198.51.100.9"), netip.MustParseAddr("192.0.2.10")

	known.note(reply, ownPort, hostIPv6, start)
	assert.Empty(t, known.addressesAt(0.1), "IPv4's may be on its way")
	assert.Equal(t, start.Add(ipv4HeadStart), known.expire(at(0.1)))
	known.note(reply, inGroup, offLink, at(0.2))
	assert.Equal(t, []string{"[fe80::9%2]:5000"}, known.addressesAt(0.2))

	known.note(reply, ownPort, hostIP, at(0.3))
	assert.Equal(t, []Instance{{"one", netip.AddrPortFrom(hostIP, 5000), table.txt}}, known.list(at(0.4)))
	known.note(reply, ownPort, second, at(1.5))
	assert.Equal(t, []string{"192.0.2.10:5000"}, known.addressesAt(1.5), "it has a new address")
	known.note(reply, ownPort, hostIP, at(2))
	assert.Equal(t, []string{"192.0.2.10:5000"}, known.addressesAt(2), "and the list does not flicker between the two")
}

func TestWhatWasSeenOnANetworkIsForgottenOnLeavingIt(t *testing.T) {
	elsewhere := adapter.Adapter{Index: card.Index, Prefixes: []netip.Prefix{netip.MustParsePrefix("198.51.100.1/24")}}
	for name, c := range map[string]struct {
		now  []adapter.Adapter
		left int
	}{"still there": {[]adapter.Adapter{card}, 1}, "unplugged": {nil, 0}, "another network": {[]adapter.Adapter{elsewhere}, 0}} {
		known := cache{}
		known.note(carried(t, table.response(allRecords, true)), inGroup, hostIP, start)
		known.follow(c.now)
		assert.Len(t, known.addressesAt(1), c.left, name)
	}
}

func TestAnAnswerThatARouterRepeatsIsNotListed(t *testing.T) {
	far := table
	far.addresses = []netip.Addr{netip.MustParseAddr("198.51.100.9"), netip.MustParseAddr("fe80::9")}
	known := cache{}
	known.note(carried(t, far.response(allRecords, true)), inGroup, neighbour.Addr(), start)
	assert.Empty(t, known)
}

func TestRecordsThatAreMissingOrFadingAreAskedFor(t *testing.T) {
	known := cache{}
	only := func(records recordSet) *dns.Msg {
		return carried(t, &dns.Msg{MsgHdr: dns.MsgHdr{Response: true}, Answer: table.records(records, true)})
	}
	both := []dns.Question{question(table.instanceName(), dns.TypeSRV), question(table.instanceName(), dns.TypeTXT)}

	known.note(only(instancePointer), inGroup, hostIP, start)
	assert.Nil(t, known.takeRecordQuery(place{card, netip.IPv6Unspecified(), true}, start), "only where it was seen")
	assert.Equal(t, both, carried(t, known.takeRecordQuery(inGroup, start)).Question)
	assert.Nil(t, known.takeRecordQuery(inGroup, at(0.9)))
	known.note(only(server), inGroup, hostIP, at(1))
	assert.Empty(t, known.addressesAt(1))
	known.note(only(text), inGroup, hostIP, at(1))
	assert.Len(t, known.addressesAt(1), 1)

	assert.Nil(t, known.takeRecordQuery(inGroup, at(8.9)))
	assert.Equal(t, both, carried(t, known.takeRecordQuery(inGroup, at(9))).Question)
}

func TestABrowserNamesWhatItKnowsAndAsksEverMoreSeldom(t *testing.T) {
	known := cache{}
	known.note(carried(t, table.response(allRecords, true)), inGroup, hostIP, start)
	for seconds, wantAnswer := range map[float64]bool{4: false, 6: true} {
		r := settled()
		r.hear(carried(t, known.browseQuery(inGroup, at(seconds))), neighbour, at(seconds))
		assert.Equal(t, wantAnswer, !r.due().IsZero(), seconds)
	}

	s := firstSchedule(start)
	assert.WithinRange(t, s.at, at(0.02), at(0.12))
	for i := range 20 {
		next := s.advance(s.at)
		require.Equal(t, min(time.Second<<i, time.Hour), next.at.Sub(s.at))
		s = next
	}
}

func TestTheCacheAndItsQueriesAreBounded(t *testing.T) {
	known := cache{}
	for i := range 2 * maxInstances {
		z := table
		z.instance = fmt.Sprintf("%060d", i)
		for sender := range byte(2 * maxSightings) {
			known.note(carried(t, z.response(allRecords, true)), inGroup, netip.AddrFrom4([4]byte{192, 0, 2, 20 + sender}), start)
		}
	}
	assert.Len(t, known.list(start), maxInstances)
	for _, sightings := range known {
		assert.Len(t, sightings, maxSightings)
	}
	for _, m := range []*dns.Msg{known.browseQuery(inGroup, start), known.takeRecordQuery(inGroup, at(9))} {
		packed, err := m.Pack()
		require.NoError(t, err)
		assert.InDelta(t, maxQueryBytes-50, len(packed), 50)
	}
}

func TestUnicastFromBeyondTheLinkIsIgnored(t *testing.T) {
	for sender, want := range map[string]bool{"192.0.2.9:5353": true, "[fe80::9%eth0]:5353": true, "169.254.1.1:5353": true, "203.0.113.9:5353": false} {
		assert.Equal(t, want, packet{socket: &socket{place: ownPort}, from: netip.MustParseAddrPort(sender)}.local(), sender)
	}
}
