package dnssd

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
)

// Service is what a host announces.
type Service struct {
	Instance string
	Address  netip.AddrPort  // where it listens; unspecified for every attachment
	TXT      func() []string // asked for each answer
	// Attached is told the addresses that the service can be reached at, at first
	// and whenever they change.
	Attached func([]netip.Addr)
}

// Announce answers questions for the service until the context ends.
//
// The mDNS library makes the records, but its server is not used: that counts as
// started with an IPv6 socket alone, and on Windows it is deaf to this machine.
func Announce(ctx context.Context, service Service) {
	responders := sockets{open: joinGroup, handle: service.answer}
	defer responders.close()
	var reported []netip.Addr
	for first := true; ; first = false {
		reachable := slices.DeleteFunc(attachments(), func(a attachment) bool {
			return !service.Address.Addr().IsUnspecified() && a.address != service.Address.Addr()
		})
		responders.follow(reachable)
		var addresses []netip.Addr
		for _, a := range reachable {
			addresses = append(addresses, a.address)
		}
		if first || !slices.Equal(addresses, reported) {
			reported = addresses
			service.Attached(addresses)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(round):
		}
	}
}

func joinGroup(_ attachment, link *net.Interface) (*net.UDPConn, error) {
	conn, err := net.ListenMulticastUDP("udp4", link, group)
	if err == nil {
		// Package net turns this off. Windows applies it to what a socket receives,
		// so without it a second window would not find the first.
		_ = ipv4.NewPacketConn(conn).SetMulticastLoopback(true)
	}
	return conn, err
}

// answer returns the reply to a packet, or nil. It takes one question only, so
// that a packet full of them costs no more.
func (s Service) answer(at attachment, packet []byte, from netip.AddrPort) []byte {
	var query dns.Msg
	if query.Unpack(packet) != nil || query.Response || query.Opcode != dns.OpcodeQuery {
		return nil
	}
	zone, err := mdns.NewMDNSService(s.Instance, serviceType, "", s.Instance+".local.", int(s.Address.Port()), []net.IP{at.address.AsSlice()}, nil)
	if err != nil {
		return nil
	}
	i := slices.IndexFunc(query.Question, func(q dns.Question) bool { return zone.Records(q) != nil })
	if i < 0 {
		return nil // most questions on a network are for somebody else
	}
	zone.TXT = s.TXT()
	reply := dns.Msg{MsgHdr: dns.MsgHdr{Id: query.Id, Response: true, Authoritative: true}, Compress: true, Answer: zone.Records(query.Question[i])}
	if int(from.Port()) != group.Port {
		reply.Question = query.Question[i : i+1] // RFC 6762, section 6.7
	}
	packed, _ := reply.Pack() // nil if it fails
	return packed
}
