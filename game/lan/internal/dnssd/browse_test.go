package dnssd

import (
	"fmt"
	"net/netip"
	"testing"
	"time"

	"github.com/miekg/dns"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Nothing here opens a socket.

var (
	asker    = netip.MustParseAddrPort("192.0.2.1:4000")
	attached = attachment{address: netip.MustParseAddr("192.0.2.9")}
	service  = Service{Instance: "one", Address: netip.MustParseAddrPort("0.0.0.0:5000"), TXT: func() []string { return []string{"v=1", "name=Zo%C3%AB"} }}
)

func TestAnAnswerIsReadWithItsSendersAddress(t *testing.T) {
	packet, from := service.answer(attached, question(), asker), netip.MustParseAddr("198.51.100.9")
	assert.Equal(t, []Instance{{"one", netip.AddrPortFrom(from, 5000), service.TXT()}}, parseAnswer(packet, from))
	assert.Empty(t, parseAnswer(packet[:20], from))
	assert.Empty(t, parseAnswer(question(), from))
}

func TestOnlyAQuestionForTheServiceIsAnsweredAndOnlyOnce(t *testing.T) {
	ask := func(names ...string) []byte {
		query := dns.Msg{MsgHdr: dns.MsgHdr{Id: 7}}
		for _, name := range names {
			query.Question = append(query.Question, dns.Question{Name: name, Qtype: dns.TypePTR, Qclass: dns.ClassINET})
		}
		packet, err := query.Pack()
		require.NoError(t, err)
		return service.answer(attached, packet, asker)
	}
	assert.Nil(t, ask("_http._tcp.local."))
	assert.Nil(t, service.answer(attached, ask(serviceName), asker), "two hosts must not answer each other's answers")
	assert.Equal(t, ask(serviceName), ask("_http._tcp.local.", serviceName, serviceName, serviceName))

	var reply dns.Msg
	require.NoError(t, reply.Unpack(ask(serviceName)))
	assert.Equal(t, uint16(7), reply.Id)
	assert.Len(t, reply.Question, 1)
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
	assert.False(t, known.expire(now.Add(3*round+instanceLifetime)))
	assert.True(t, known.expire(now.Add(4*round+instanceLifetime)))
	assert.Empty(t, known.list())

	for i := range 10 * maxInstances {
		known.note(Instance{Name: fmt.Sprint(i)}, now)
	}
	assert.Len(t, known.list(), maxInstances)
}
