package dnssd

import (
	"net/netip"
	"testing"

	"github.com/miekg/dns"
	"github.com/stretchr/testify/require"
)

// FuzzPackets gives each packet to both a browser and a host.
func FuzzPackets(f *testing.F) {
	for _, m := range []*dns.Msg{browsing(), query(question(table.hostName(), dns.TypeANY)), table.response(allRecords, true), table.goodbye()} {
		packet, err := m.Pack()
		require.NoError(f, err)
		f.Add(packet)
	}
	f.Fuzz(func(t *testing.T, packet []byte) {
		m := unpack(packet, neighbour)
		if m == nil {
			return
		}
		known := cache{}
		known.note(m, inGroup, neighbour.Addr(), start)
		for _, found := range known.list(start) {
			require.Equal(t, neighbour.Addr(), found.Address.Addr(), "an answer cannot send a guest to a third machine")
			require.NotZero(t, found.Address.Port())
		}
		requireSendable(t, known.browseQuery(inGroup, start), maxQueryBytes)
		requireSendable(t, known.takeRecordQuery(inGroup, start), maxQueryBytes)
		for _, from := range []netip.AddrPort{neighbour, oneShot} {
			r := settled()
			requireSendable(t, r.hear(m, from, start), 512)
			requireSendable(t, r.take(at(1)), 512)
		}
	})
}

func requireSendable(t *testing.T, m *dns.Msg, limit int) {
	t.Helper()
	if m != nil {
		packed, err := m.Pack()
		require.NoError(t, err)
		require.LessOrEqual(t, len(packed), limit)
	}
}
