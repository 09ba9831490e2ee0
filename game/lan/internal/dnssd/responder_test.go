package dnssd

import (
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/miekg/dns"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Nothing here opens a socket, or reads the clock.

var (
	start     = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	hostIP    = netip.MustParseAddr("192.0.2.9")
	neighbour = netip.MustParseAddrPort("192.0.2.1:5353")
	oneShot   = netip.MustParseAddrPort("192.0.2.1:4000")
	table     = zone{instance: "one", port: 5000, txt: []string{"v=1", "name=Zo%C3%AB"}, addresses: []netip.Addr{hostIP}}
)

func at(seconds float64) time.Time { return start.Add(time.Duration(seconds * float64(time.Second))) }

func query(questions ...dns.Question) *dns.Msg { return &dns.Msg{Question: questions} }

func browsing() *dns.Msg { return query(question(serviceName, dns.TypePTR)) }

// carried is a message as the other side gets it.
func carried(t *testing.T, m *dns.Msg) *dns.Msg {
	t.Helper()
	require.NotNil(t, m)
	packed, err := m.Pack()
	require.NoError(t, err)
	return unpack(packed, neighbour)
}

// types names the records of a response, with a ! for each that flushes caches.
func types(m *dns.Msg) string {
	if m == nil {
		return "nothing"
	}
	var sections []string
	for _, section := range [][]dns.RR{m.Answer, m.Extra} {
		var names []string
		for _, record := range section {
			names = append(names, dns.TypeToString[record.Header().Rrtype]+strings.Repeat("!", int(record.Header().Class/topBit)))
		}
		sections = append(sections, strings.Join(names, " "))
	}
	return strings.Join(sections, " + ")
}

// settled is a responder whose last announcement was at -10 s.
func settled() *responder {
	r := &responder{}
	r.update(table, at(-13))
	for !r.due().IsZero() {
		r.take(r.due())
	}
	return r
}

func TestANewOrChangedZoneIsAnnouncedThreeTimes(t *testing.T) {
	var r responder
	fuller := table
	fuller.txt = []string{"free=0"}
	for from, z := range []zone{0: table, 1: fuller} {
		base := float64(10 * from)
		r.update(z, at(base))
		for _, second := range []float64{0, 1, 3} {
			require.Equal(t, at(base+second), r.due())
			assert.Nil(t, r.take(at(base+second-0.001)))
			announcement := r.take(at(base + second))
			assert.Equal(t, "PTR PTR SRV! TXT! A! + NSEC!", types(announcement))
			assert.Equal(t, z.txt, carried(t, announcement).Answer[3].(*dns.TXT).Txt)
			r.update(z, at(base+second))
		}
		assert.Zero(t, r.due())
	}
}

func TestAQuestionFromPort5353IsAnsweredByMulticast(t *testing.T) {
	for name, c := range map[string]struct {
		questions []dns.Question
		want      string
		shared    bool
	}{
		"browsing":        {[]dns.Question{question("_FLOTILLA._tcp.local.", dns.TypePTR)}, "PTR + SRV! TXT! A! NSEC!", true},
		"the types":       {[]dns.Question{question(typesName, dns.TypePTR)}, "PTR + ", true},
		"resolving":       {[]dns.Question{question(table.instanceName(), dns.TypeANY)}, "SRV! TXT! + A! NSEC!", false},
		"an address":      {[]dns.Question{question("one.local.", dns.TypeA)}, "A! + NSEC!", false},
		"one it lacks":    {[]dns.Question{question("one.local.", dns.TypeAAAA)}, "NSEC! + ", false},
		"a type it lacks": {[]dns.Question{question(table.instanceName(), dns.TypeA)}, "NSEC! + ", false},
		"among others":    {[]dns.Question{question("_http._tcp.local.", dns.TypePTR), question(table.instanceName(), dns.TypeTXT)}, "TXT! + ", true},
	} {
		r := settled()
		m := query(c.questions...)
		m.Id = 7
		assert.Nil(t, r.hear(m, neighbour, start), name)
		if c.shared {
			assert.WithinRange(t, r.due(), at(0.02), at(0.12), name)
		} else {
			assert.Equal(t, start, r.due(), name)
		}
		response := r.take(r.due())
		assert.Equal(t, c.want, types(response), name)
		assert.Equal(t, dns.MsgHdr{Response: true, Authoritative: true}, carried(t, response).MsgHdr, name)
		assert.Empty(t, response.Question, name)
	}
}

func TestWhatIsNotAQuestionForThisHostGetsNoAnswer(t *testing.T) {
	r := settled()
	chaos := question(serviceName, dns.TypePTR)
	chaos.Qclass = dns.ClassCHAOS
	for _, from := range []netip.AddrPort{neighbour, oneShot} {
		for _, m := range []*dns.Msg{
			query(question("_http._tcp.local.", dns.TypePTR)), query(question("two."+serviceName, dns.TypeSRV)), query(question(serviceName, dns.TypeA)),
			query(chaos), carried(t, table.response(allRecords, true)),
		} {
			assert.Nil(t, r.hear(m, from, start))
			assert.Zero(t, r.due())
		}
	}
}

func TestPacketsThatTheRFCForbidsAreIgnored(t *testing.T) {
	heard := func(header dns.MsgHdr, from netip.AddrPort) bool {
		packed, err := (&dns.Msg{MsgHdr: header}).Pack()
		require.NoError(t, err)
		return unpack(packed, from) != nil
	}
	assert.True(t, heard(dns.MsgHdr{Response: true}, neighbour))
	assert.False(t, heard(dns.MsgHdr{Response: true}, oneShot))
	assert.False(t, heard(dns.MsgHdr{Opcode: dns.OpcodeUpdate}, neighbour))
	assert.False(t, heard(dns.MsgHdr{Rcode: dns.RcodeRefused}, neighbour))
	assert.Nil(t, unpack([]byte("short"), neighbour))
}

func TestAKnownAnswerIsNotRepeatedUntilHalfItsLifeIsGone(t *testing.T) {
	for ttl, want := range map[uint32]string{10: "nothing", 5: "nothing", 4: "PTR + SRV! TXT! A! NSEC!"} {
		r, m := settled(), browsing()
		m.Answer = table.records(instancePointer, false)
		m.Answer[0].Header().Ttl = ttl
		r.hear(carried(t, m), neighbour, start)
		assert.Equal(t, want, types(r.take(at(1))), ttl)
	}
}

func TestAListOfKnownAnswersThatIsCutShortIsWaitedFor(t *testing.T) {
	first, rest := browsing(), &dns.Msg{Answer: table.records(instancePointer, false)}
	first.Truncated = true
	r := settled()
	r.hear(first, neighbour, start)
	assert.WithinRange(t, r.due(), at(0.4), at(0.5))
	r.hear(rest, neighbour, start)
	assert.Zero(t, r.due())

	r.hear(first, neighbour, start)
	r.hear(browsing(), netip.MustParseAddrPort("192.0.2.2:5353"), start)
	r.hear(rest, neighbour, start)
	assert.NotNil(t, r.take(at(1)), "another machine is waiting for it")
}

func TestAWishForUnicastIsGrantedWhileCachesAreFresh(t *testing.T) {
	r, m := settled(), browsing()
	m.Question[0].Qclass |= topBit
	assert.Nil(t, r.hear(m, neighbour, start))
	assert.NotNil(t, r.take(at(1)))
	assert.Equal(t, "PTR + SRV! TXT! A! NSEC!", types(r.hear(m, neighbour, at(2))))
	assert.Zero(t, r.due())
}

func TestAOneShotQuestionIsAnsweredAsDNSWouldAndKeepsCachesFresh(t *testing.T) {
	r, ours := settled(), question(serviceName, dns.TypePTR)
	m := query(question("_http._tcp.local.", dns.TypePTR), ours, ours, ours)
	m.Id = 7
	reply := r.hear(m, oneShot, start)
	assert.Equal(t, "PTR + SRV TXT A NSEC", types(reply))
	assert.Equal(t, uint16(7), reply.Id)
	assert.Equal(t, []dns.Question{ours}, reply.Question)
	assert.LessOrEqual(t, reply.Answer[0].Header().Ttl, uint32(10))

	assert.NotNil(t, r.take(at(0.2)))
	r.hear(m, oneShot, at(2.6))
	assert.Zero(t, r.due())
	r.hear(m, oneShot, at(2.8))
	assert.NotZero(t, r.due())
}

func TestAGoodbyeWithdrawsAllButTheTypeAndAnothersIsTakenBack(t *testing.T) {
	goodbye := carried(t, table.goodbye())
	assert.Equal(t, "PTR SRV TXT A + ", types(goodbye))
	for _, record := range goodbye.Answer {
		assert.Zero(t, record.Header().Ttl)
		assert.NotEqual(t, typesName, record.Header().Name)
	}
	r := settled()
	r.hear(goodbye, neighbour, start)
	assert.Equal(t, "PTR SRV! TXT! A! + NSEC!", types(r.take(at(0.2))))
}

func TestAFloodIsAnsweredAtABoundedRateAndLeavesRoomForOthers(t *testing.T) {
	const seconds, perSecond = 5, 1000
	for machines, wantReplies := range map[int]int{1: maxRepliesToOne, 200: maxRepliesToAll} {
		r := settled()
		var replies, multicasts int
		for i := range seconds * perSecond {
			now, from := start.Add(time.Duration(i)*time.Second/perSecond), netip.AddrFrom4([4]byte{192, 0, 2, byte(20 + i%machines)})
			for _, port := range []uint16{mdnsPort, uint16(6000 + i)} {
				if r.hear(browsing(), netip.AddrPortFrom(from, port), now) != nil {
					replies++
				}
			}
			if r.take(now) != nil {
				multicasts++
			}
		}
		assert.Equal(t, seconds*wantReplies, replies)
		assert.Equal(t, seconds, multicasts)
		assert.Equal(t, machines == 1, r.hear(browsing(), oneShot, at(seconds-0.0001)) != nil)
		assert.LessOrEqual(t, len(r.replies.each), maxRepliesToAll)
	}
}
