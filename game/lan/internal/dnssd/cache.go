package dnssd

import (
	"maps"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/miekg/dns"

	"flotilla/game/lan/internal/adapter"
)

const (
	// These bound the cache, whatever a network sends.
	maxInstances, maxSightings = 64, 8
	// maxQueryBytes fits in one packet on any link that carries IPv6.
	maxQueryBytes = 1200
)

// cache holds what a browser has heard, by the instance's full name in lower case.
type cache map[string][]*sighting

// note takes in a response. An instance's address is the packet's sender and
// not one of its records, so that no answer can send a guest to a third machine.
func (c cache) note(m *dns.Msg, at place, sender netip.Addr, now time.Time) {
	records := slices.Concat(m.Answer, m.Extra)
	if !m.Response || relayed(records, at, sender) {
		return
	}
	if sender.Is6() && sender.IsLinkLocalUnicast() {
		sender = sender.WithZone(strconv.Itoa(at.adapter.Index)) // on Windows an adapter's name can be anything
	}
	for _, record := range records {
		name := instanceOf(record)
		if name == "" {
			continue
		}
		lifetime := min(time.Duration(record.Header().Ttl)*time.Second, maxLifetime)
		if lifetime == 0 {
			c.noteGoodbye(name, record, at, now)
			continue
		}
		s := c.find(name, sender)
		if s == nil {
			s = &sighting{sender: sender, adapter: at.adapter.Index, onLink: at.adapter.OnLink(sender), first: now, last: now, lifetime: recordLifetime}
			c.add(name, s)
		}
		switch record := record.(type) {
		case *dns.TXT:
			s.txt = append([]string{}, record.Txt...)
		case *dns.SRV:
			s.port, s.last, s.lifetime, s.leaves = record.Port, now, lifetime, time.Time{}
		}
	}
}

// noteGoodbye holds for every address that the instance has had on the link.
func (c cache) noteGoodbye(name string, record dns.RR, at place, now time.Time) {
	_, isPointer := record.(*dns.PTR)
	srv, isServer := record.(*dns.SRV)
	for _, s := range c[name] {
		if s.adapter == at.adapter.Index && (isPointer || isServer && srv.Port == s.port) {
			s.leaves = earlier(s.leaves, now.Add(goodbyeGrace))
		}
	}
}

// follow forgets what was seen on a network that this machine has left (section 10.3).
func (c cache) follow(adapters []adapter.Adapter) {
	for name := range c {
		c[name] = slices.DeleteFunc(c[name], func(s *sighting) bool {
			return !slices.ContainsFunc(adapters, func(a adapter.Adapter) bool { return a.Index == s.adapter && a.OnLink(s.sender) == s.onLink })
		})
	}
}

// instanceOf returns the name of the instance that a record is about, or "".
func instanceOf(record dns.RR) string {
	name := record.Header().Name
	switch record := record.(type) {
	case *dns.PTR:
		if !strings.EqualFold(name, serviceName) {
			return ""
		}
		name = record.Ptr
	case *dns.SRV, *dns.TXT:
	default:
		return ""
	}
	name = strings.ToLower(name)
	if record.Header().Class != dns.ClassINET || !strings.HasSuffix(name, "."+serviceName) {
		return ""
	}
	return name
}

// relayed reports whether a response has addresses, and all of another network. Its
// sender is then a router that repeats mDNS, where no table is.
func relayed(records []dns.RR, at place, sender netip.Addr) (foreign bool) {
	for _, record := range records {
		var address netip.Addr
		switch record := record.(type) {
		case *dns.A:
			address, _ = netip.AddrFromSlice(record.A.To4())
		case *dns.AAAA:
			address, _ = netip.AddrFromSlice(record.AAAA)
		default:
			continue
		}
		if address == sender.WithZone("") || !address.IsLinkLocalUnicast() && at.adapter.OnLink(address) {
			return false
		}
		foreign = true
	}
	return foreign
}

func (c cache) find(name string, sender netip.Addr) *sighting {
	if i := slices.IndexFunc(c[name], func(s *sighting) bool { return s.sender == sender }); i >= 0 {
		return c[name][i]
	}
	return nil
}

// add does nothing where there is no room.
func (c cache) add(name string, s *sighting) {
	if known := len(c[name]); known < maxSightings && (known > 0 || len(c) < maxInstances) {
		c[name] = append(c[name], s)
	}
}

// expire forgets what has run out, and returns when the list may next change by itself.
func (c cache) expire(now time.Time) (next time.Time) {
	for name := range c {
		c[name] = slices.DeleteFunc(c[name], func(s *sighting) bool { return !s.expires().After(now) })
		for _, s := range c[name] {
			next = earlier(next, s.expires())
			if s.listedFrom().After(now) {
				next = earlier(next, s.listedFrom())
			}
		}
		if len(c[name]) == 0 {
			delete(c, name)
		}
	}
	return next
}

// list returns each instance once, however many addresses it answers from.
func (c cache) list(now time.Time) (all []Instance) {
	for _, name := range slices.Sorted(maps.Keys(c)) {
		usable := slices.DeleteFunc(slices.Clone(c[name]), func(s *sighting) bool { return !s.complete() || s.listedFrom().After(now) })
		if len(usable) > 0 {
			best := slices.MinFunc(usable, (*sighting).compare)
			all = append(all, Instance{strings.TrimSuffix(name, "."+serviceName), netip.AddrPortFrom(best.sender, best.port), best.txt})
		}
	}
	return all
}

// seenAt calls visit for each sighting on a place's adapter and in its family.
func (c cache) seenAt(at place, visit func(name string, s *sighting)) {
	for name, sightings := range c {
		for _, s := range sightings {
			if s.adapter == at.adapter.Index && s.sender.Is4() == at.source.Is4() {
				visit(name, s)
			}
		}
	}
}

// browseQuery asks for every instance but those that are known (section 7.1). One
// for which the packet has no room merely answers again. A one-shot question lists none.
func (c cache) browseQuery(at place, now time.Time) *dns.Msg {
	m := &dns.Msg{Compress: true, Question: []dns.Question{question(serviceName, dns.TypePTR)}}
	c.seenAt(at, func(name string, s *sighting) {
		left := s.lifetime - now.Sub(s.last)
		if at.shared && s.complete() && left > s.lifetime/2 && hasRoom(m, name) {
			header := dns.RR_Header{Name: serviceName, Rrtype: dns.TypePTR, Class: dns.ClassINET, Ttl: uint32(left / time.Second)}
			m.Answer = append(m.Answer, &dns.PTR{Hdr: header, Ptr: name})
		}
	})
	return m
}

// hasRoom reports whether a query can take a known answer, or two questions, about a name.
func hasRoom(m *dns.Msg, name string) bool {
	const besideTheName = 13
	return m.Len()+len(name)+besideTheName <= maxQueryBytes
}

// takeRecordQuery asks for the records that are missing or about to run out, and
// notes that it has. It returns nil if there are none.
func (c cache) takeRecordQuery(at place, now time.Time) *dns.Msg {
	m := &dns.Msg{Compress: true}
	c.seenAt(at, func(name string, s *sighting) {
		if s.wantsRecords(now) && hasRoom(m, name) {
			m.Question = append(m.Question, question(name, dns.TypeSRV), question(name, dns.TypeTXT))
			s.asked = now
		}
	})
	if len(m.Question) == 0 {
		return nil
	}
	return m
}
