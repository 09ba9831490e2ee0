package dnssd

import (
	"context"
	"io"
	"log"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
)

// Service is what a host announces.
type Service struct {
	Instance string
	Address  netip.AddrPort  // where it listens; unspecified for every attachment
	TXT      func() []string // asked for each answer; nil answers nothing
	// Attached is told the addresses that the service can be reached at, at first
	// and whenever they change.
	Attached func([]netip.Addr)
}

// Announce answers questions for the service until the context ends.
func Announce(ctx context.Context, service Service) {
	servers := sockets[server]{}
	defer servers.follow(nil, nil)
	var told []netip.Addr
	for first := true; ; first = false {
		attachments := slices.DeleteFunc(Attachments(), func(a Attachment) bool {
			return !service.Address.Addr().IsUnspecified() && a.Address != service.Address.Addr()
		})
		servers.follow(attachments, service.serve)
		var addresses []netip.Addr
		for _, a := range attachments {
			addresses = append(addresses, a.Address)
		}
		if first || !slices.Equal(addresses, told) {
			told = addresses
			service.Attached(addresses)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(round):
		}
	}
}

type server struct{ *mdns.Server }

func (s server) close() { _ = s.Shutdown() }

func (s Service) serve(a Attachment, link *net.Interface) (server, error) {
	records, err := mdns.NewMDNSService(s.Instance, serviceType, "", s.Instance+".local.", int(s.Address.Port()), []net.IP{a.Address.AsSlice()}, nil)
	if err != nil {
		return server{}, err
	}
	running, err := mdns.NewServer(&mdns.Config{Zone: zone{*records, s.TXT}, Iface: link, Logger: log.New(io.Discard, "", 0)})
	return server{running}, err
}

// zone is the library's service with a TXT record that is always current.
type zone struct {
	records mdns.MDNSService
	txt     func() []string
}

func (z zone) Records(q dns.Question) []dns.RR {
	if z.records.Records(q) == nil {
		return nil // most questions on a network are for somebody else
	}
	if z.records.TXT = z.txt(); z.records.TXT == nil {
		return nil
	}
	return z.records.Records(q)
}
