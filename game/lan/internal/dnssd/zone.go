package dnssd

import (
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/miekg/dns"
)

const (
	// recordLifetime is every record's TTL. It is short, so that a host that dies is
	// soon forgotten, and is also the most that a one-shot answer may have (section 6.7).
	recordLifetime = 10 * time.Second
	// typesName lists the types of service on a network (RFC 6763, section 9).
	typesName = "_services._dns-sd._udp.local."
)

// recordSet is some of a zone's records.
type recordSet uint8

const (
	typePointer recordSet = 1 << iota
	instancePointer
	server
	text
	ipv4Addresses
	ipv6Addresses
	instanceTypes // the NSEC records, which say that a name has no other types (section 6.1)
	hostTypes

	sharedRecords = typePointer | instancePointer // other hosts have records with these names
	addresses     = ipv4Addresses | ipv6Addresses
	allRecords    = sharedRecords | server | text | addresses
)

// zone is what a host says of itself on one adapter.
type zone struct {
	instance  string
	port      uint16
	txt       []string
	addresses []netip.Addr
}

func (z zone) equal(o zone) bool {
	return z.instance == o.instance && z.port == o.port && slices.Equal(z.txt, o.txt) && slices.Equal(z.addresses, o.addresses)
}

func (z zone) instanceName() string { return z.instance + "." + serviceName }

// hostName is not the machine's, which belongs to the system's responder.
func (z zone) hostName() string { return z.instance + ".local." }

func (z zone) families() (set recordSet) {
	for _, address := range z.addresses {
		set |= familyOf(address)
	}
	return set
}

func familyOf(address netip.Addr) recordSet {
	if address.Is4() {
		return ipv4Addresses
	}
	return ipv6Addresses
}

// answerTo returns the records that answer a question.
func (z zone) answerTo(q dns.Question) recordSet {
	if class := q.Qclass &^ topBit; class != dns.ClassINET && class != dns.ClassANY {
		return 0
	}
	var named, denial recordSet
	switch {
	case strings.EqualFold(q.Name, typesName):
		named = typePointer
	case strings.EqualFold(q.Name, serviceName):
		named = instancePointer
	case strings.EqualFold(q.Name, z.instanceName()):
		named, denial = server|text, instanceTypes
	case strings.EqualFold(q.Name, z.hostName()):
		named, denial = z.families(), hostTypes
	}
	if found := named & recordsOfType[q.Qtype]; found != 0 {
		return found
	}
	return denial
}

var recordsOfType = map[uint16]recordSet{
	dns.TypePTR: sharedRecords, dns.TypeSRV: server, dns.TypeTXT: text, dns.TypeA: ipv4Addresses, dns.TypeAAAA: ipv6Addresses, dns.TypeANY: allRecords,
}

// additionalTo returns what the asker would ask for next (RFC 6763, section 12).
func (z zone) additionalTo(answers recordSet) recordSet {
	more := answers
	if more&instancePointer != 0 {
		more |= server | text
	}
	if more&(server|addresses) != 0 {
		more |= addresses
		if z.families() != addresses {
			more |= hostTypes // section 6.2
		}
	}
	return more &^ answers
}

// records makes a set's records. With flush, those that are this host's alone say so.
func (z zone) records(set recordSet, flush bool) (all []dns.RR) {
	add := func(member recordSet, name string, recordType uint16, record dns.RR) {
		if set&member == 0 {
			return
		}
		*record.Header() = dns.RR_Header{Name: name, Rrtype: recordType, Class: dns.ClassINET, Ttl: uint32(recordLifetime / time.Second)}
		if flush && member&sharedRecords == 0 {
			record.Header().Class |= topBit
		}
		all = append(all, record)
	}
	instance, host := z.instanceName(), z.hostName()
	add(typePointer, typesName, dns.TypePTR, &dns.PTR{Ptr: serviceName})
	add(instancePointer, serviceName, dns.TypePTR, &dns.PTR{Ptr: instance})
	add(server, instance, dns.TypeSRV, &dns.SRV{Port: z.port, Target: host})
	add(text, instance, dns.TypeTXT, &dns.TXT{Txt: z.txt})
	var addressTypes []uint16
	for _, address := range z.addresses {
		if address.Is4() {
			add(ipv4Addresses, host, dns.TypeA, &dns.A{A: address.AsSlice()})
			addressTypes = append(addressTypes, dns.TypeA)
		} else {
			add(ipv6Addresses, host, dns.TypeAAAA, &dns.AAAA{AAAA: address.AsSlice()})
			addressTypes = append(addressTypes, dns.TypeAAAA)
		}
	}
	slices.Sort(addressTypes)
	add(instanceTypes, instance, dns.TypeNSEC, &dns.NSEC{NextDomain: instance, TypeBitMap: []uint16{dns.TypeTXT, dns.TypeSRV}})
	add(hostTypes, host, dns.TypeNSEC, &dns.NSEC{NextDomain: host, TypeBitMap: slices.Compact(addressTypes)})
	return all
}

// response carries some answers and their additional records.
func (z zone) response(answers recordSet, flush bool) *dns.Msg {
	return &dns.Msg{
		MsgHdr: dns.MsgHdr{Response: true, Authoritative: true}, Compress: true,
		Answer: z.records(answers, flush), Extra: z.records(z.additionalTo(answers), flush),
	}
}

// goodbye withdraws every record but the service's type, which other hosts may
// still offer (section 10.1).
func (z zone) goodbye() *dns.Msg {
	m := z.response(allRecords&^typePointer, false)
	m.Extra = nil
	for _, record := range m.Answer {
		record.Header().Ttl = 0
	}
	return m
}

// among sorts the zone's records that someone else has sent: fresh are those that
// are all there with at least half their lifetime, and fading those with less.
func (z zone) among(theirs []dns.RR) (fresh, fading recordSet) {
	if len(theirs) == 0 {
		return 0, 0
	}
	for member := typePointer; member&allRecords != 0; member <<= 1 {
		whole := true
		for _, ours := range z.records(member, false) {
			i := slices.IndexFunc(theirs, func(record dns.RR) bool { return dns.IsDuplicate(ours, record) })
			switch {
			case i < 0:
				whole = false
			case theirs[i].Header().Ttl < ours.Header().Ttl/2:
				whole, fading = false, fading|member
			}
		}
		if whole {
			fresh |= member
		}
	}
	return fresh, fading
}
