package dnssd

import (
	"cmp"
	"context"
	"maps"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
)

const (
	// instanceLifetime is how long an instance outlives its last answer: three lost ones.
	instanceLifetime = 3*round + round/2
	// maxInstances bounds the list, whatever a network sends.
	maxInstances = 64
)

// Instance is a service that was found.
type Instance struct {
	Name    string
	Address netip.AddrPort
	TXT     []string
}

func (i Instance) equal(o Instance) bool {
	return i.Name == o.Name && i.Address == o.Address && slices.Equal(i.TXT, o.TXT)
}

// Browse reports the instances, in order of name, whenever they change, until
// the context ends.
//
// It asks by itself, and does not use the mDNS library's client, which listens
// on the default interface only and fails on a network with no gateway.
func Browse(ctx context.Context, changed func([]Instance)) {
	answers := make(chan Instance)
	askers := sockets{open: openAsker, handle: func(_ attachment, packet []byte, from netip.AddrPort) []byte {
		for _, found := range parseAnswer(packet, from.Addr().Unmap()) {
			select {
			case answers <- found:
			case <-ctx.Done():
			}
		}
		return nil
	}}
	defer askers.close()

	known, tick := sightings{}, time.NewTimer(0)
	defer tick.Stop()
	for {
		var differs bool
		select {
		case <-ctx.Done():
			return
		case found := <-answers:
			differs = known.note(found, time.Now())
		case <-tick.C:
			tick.Reset(round)
			askers.follow(attachments())
			for _, conn := range askers.conns {
				_, _ = conn.WriteToUDP(question(), group) // it is asked again in a moment
			}
			differs = known.expire(time.Now())
		}
		if differs {
			changed(known.list())
		}
	}
}

type sighting struct {
	Instance
	seen time.Time // at Instance.Address
}

// sightings holds each instance once, however many addresses it answers from.
type sightings map[string]sighting

func (s sightings) note(found Instance, now time.Time) (differs bool) {
	old, known := s[found.Name]
	switch {
	case !known && len(s) >= maxInstances:
		return false
	case known && old.Address != found.Address && now.Sub(old.seen) < round+round/2:
		return false // its first address still answers
	}
	s[found.Name] = sighting{found, now}
	return !found.equal(old.Instance)
}

func (s sightings) expire(now time.Time) (differs bool) {
	before := len(s)
	maps.DeleteFunc(s, func(_ string, last sighting) bool { return now.Sub(last.seen) > instanceLifetime })
	return len(s) != before
}

func (s sightings) list() (all []Instance) {
	for _, last := range s {
		all = append(all, last.Instance)
	}
	slices.SortFunc(all, func(a, b Instance) int { return cmp.Compare(a.Name, b.Name) })
	return all
}

// openAsker opens a socket for one-shot questions (RFC 6762, section 5.1).
// Answers come straight back to its port, so it joins no group.
func openAsker(a attachment, link *net.Interface) (*net.UDPConn, error) {
	conn, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.AddrPortFrom(a.address, 0)))
	if err != nil {
		return nil, err
	}
	if err := ipv4.NewPacketConn(conn).SetMulticastInterface(link); err != nil {
		_ = conn.Close()
		return nil, err
	}
	return conn, nil
}

func question() []byte {
	query := dns.Msg{Question: []dns.Question{{Name: serviceName, Qtype: dns.TypePTR, Qclass: dns.ClassINET}}}
	packet, _ := query.Pack() // only a bad name could fail
	return packet
}

// parseAnswer takes an instance's address from the packet's sender, which is
// known to be reachable from here, and not from its A records.
func parseAnswer(packet []byte, from netip.Addr) (all []Instance) {
	var answer dns.Msg
	if answer.Unpack(packet) != nil || !answer.Response {
		return nil
	}
	records := slices.Concat(answer.Answer, answer.Extra)
	for _, record := range records {
		srv, isSRV := record.(*dns.SRV)
		name, isOurs := strings.CutSuffix(record.Header().Name, "."+serviceName)
		if !isSRV || !isOurs || srv.Port == 0 {
			continue
		}
		found := Instance{Name: name, Address: netip.AddrPortFrom(from, srv.Port)}
		for _, other := range records {
			if txt, ok := other.(*dns.TXT); ok && txt.Hdr.Name == srv.Hdr.Name {
				found.TXT = txt.Txt
			}
		}
		all = append(all, found)
	}
	return all
}
