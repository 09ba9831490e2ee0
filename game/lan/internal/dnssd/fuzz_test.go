package dnssd

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/require"
)

// FuzzPackets gives each packet to both a browser and a host.
func FuzzPackets(f *testing.F) {
	f.Add(question())
	f.Add(service.answer(attached, question(), asker))
	from := netip.MustParseAddr("192.0.2.1")
	f.Fuzz(func(t *testing.T, packet []byte) {
		for _, found := range parseAnswer(packet, from) {
			require.Equal(t, from, found.Address.Addr(), "an answer cannot send a guest to a third machine")
			require.NotZero(t, found.Address.Port())
		}
		require.Less(t, len(service.answer(attached, packet, asker)), 512)
	})
}
