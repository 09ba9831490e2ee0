package dnssd

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzAnswer(f *testing.F) {
	f.Add(answerOf(f, "v=1", "name=Zo%C3%AB"))
	from := netip.MustParseAddr("192.0.2.1")
	f.Fuzz(func(t *testing.T, packet []byte) {
		for _, found := range parseAnswer(packet, from) {
			require.Equal(t, from, found.Address.Addr(), "an answer cannot send a guest to a third machine")
			require.NotZero(t, found.Address.Port())
		}
	})
}
