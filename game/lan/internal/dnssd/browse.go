package dnssd

import (
	"cmp"
	"context"
	"maps"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
)

const (
	// memory is how long an instance outlives its last answer: three lost ones.
	memory = 3*round + round/2
	// MaxInstances bounds the list, whatever a network sends.
	MaxInstances = 64
)

var group = &net.UDPAddr{IP: net.IPv4(224, 0, 0, 251), Port: 5353}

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
	var readers sync.WaitGroup
	defer readers.Wait()
	answers, askers := make(chan Instance), sockets[asker]{}
	defer askers.follow(nil, nil)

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
			askers.follow(Attachments(), func(a Attachment, link *net.Interface) (asker, error) {
				socket, err := newAsker(a, link)
				if err == nil {
					readers.Go(func() { socket.read(ctx, answers) })
				}
				return socket, err
			})
			for _, socket := range askers {
				socket.ask()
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
	case !known && len(s) >= MaxInstances:
		return false
	case known && old.Address != found.Address && now.Sub(old.seen) < round+round/2:
		return false // its first address still answers
	}
	s[found.Name] = sighting{found, now}
	return !found.equal(old.Instance)
}

func (s sightings) expire(now time.Time) (differs bool) {
	before := len(s)
	maps.DeleteFunc(s, func(_ string, last sighting) bool { return now.Sub(last.seen) > memory })
	return len(s) != before
}

func (s sightings) list() (all []Instance) {
	for _, last := range s {
		all = append(all, last.Instance)
	}
	slices.SortFunc(all, func(a, b Instance) int { return cmp.Compare(a.Name, b.Name) })
	return all
}

// asker sends one-shot questions (RFC 6762, section 5.1) on one attachment.
// Answers come straight back to its port, so it joins no group.
type asker struct{ *net.UDPConn }

func newAsker(a Attachment, link *net.Interface) (asker, error) {
	conn, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.AddrPortFrom(a.Address, 0)))
	if err != nil {
		return asker{}, err
	}
	if err := ipv4.NewPacketConn(conn).SetMulticastInterface(link); err != nil {
		_ = conn.Close()
		return asker{}, err
	}
	return asker{conn}, nil
}

func (a asker) close() { _ = a.Close() }

func (a asker) ask() {
	question := dns.Msg{Question: []dns.Question{{Name: serviceName, Qtype: dns.TypePTR, Qclass: dns.ClassINET}}}
	if packet, err := question.Pack(); err == nil {
		_, _ = a.WriteToUDP(packet, group) // it is asked again in a moment
	}
}

func (a asker) read(ctx context.Context, answers chan<- Instance) {
	packet := make([]byte, 9000) // the most that mDNS allows
	for {
		n, from, err := a.ReadFromUDPAddrPort(packet)
		if err != nil {
			return
		}
		for _, found := range parseAnswer(packet[:n], from.Addr().Unmap()) {
			select {
			case answers <- found:
			case <-ctx.Done():
				return
			}
		}
	}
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
