package dnssd

import (
	"fmt"
	"net"
	"net/netip"
	"testing"
	"time"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Nothing here opens a socket.

func zoneOf(t testing.TB, txt ...string) zone {
	t.Helper()
	records, err := mdns.NewMDNSService("one", serviceType, "", "one.local.", 5000, []net.IP{net.IPv4(192, 0, 2, 9)}, nil)
	require.NoError(t, err)
	return zone{*records, func() []string { return txt }}
}

func answerOf(t testing.TB, txt ...string) []byte {
	t.Helper()
	answer := dns.Msg{MsgHdr: dns.MsgHdr{Response: true}, Answer: zoneOf(t, txt...).Records(dns.Question{Name: serviceName, Qtype: dns.TypePTR})}
	packet, err := answer.Pack()
	require.NoError(t, err)
	return packet
}

func TestTheLibrarysAnswerIsReadWithItsSendersAddress(t *testing.T) {
	packet, from := answerOf(t, "v=1", "free=2"), netip.MustParseAddr("192.0.2.1")
	assert.Equal(t, []Instance{{"one", netip.AddrPortFrom(from, 5000), []string{"v=1", "free=2"}}}, parseAnswer(packet, from))
	assert.Empty(t, parseAnswer(packet[:20], from))
	assert.Empty(t, zoneOf(t, "v=1").Records(dns.Question{Name: "_http._tcp.local.", Qtype: dns.TypePTR}))
}

func TestAnInstanceIsListedOnceMovesAndExpires(t *testing.T) {
	known, now := sightings{}, time.Now()
	wired := Instance{Name: "one", Address: netip.MustParseAddrPort("192.0.2.1:1")}
	wireless := Instance{Name: "one", Address: netip.MustParseAddrPort("198.51.100.1:1")}

	assert.True(t, known.note(wired, now))
	assert.False(t, known.note(wireless, now))
	assert.False(t, known.note(wired, now.Add(round)))
	assert.Equal(t, []Instance{wired}, known.list())

	assert.True(t, known.note(wireless, now.Add(3*round)), "the first address has gone quiet")
	assert.False(t, known.expire(now.Add(3*round+memory)))
	assert.True(t, known.expire(now.Add(4*round+memory)))
	assert.Empty(t, known.list())

	for i := range 10 * MaxInstances {
		known.note(Instance{Name: fmt.Sprint(i)}, now)
	}
	assert.Len(t, known.list(), MaxInstances)
}
