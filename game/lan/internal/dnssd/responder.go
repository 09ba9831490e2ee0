package dnssd

import (
	"net/netip"
	"time"

	"github.com/miekg/dns"
)

const (
	// multicastPause is the least time between two multicasts (section 6).
	multicastPause = time.Second
	// announcements is how often a new or changed zone is sent unasked (section 8.3).
	announcements = 3
	// Unicast replies in one second. A browser asks less than twice in that time.
	maxRepliesToOne, maxRepliesToAll = 10, 100
)

// responder decides what a host sends on one adapter and family.
//
// It does not probe: an instance's name comes from its host's random key, and
// section 8.1 spares a name that is known to be unique.
type responder struct {
	zone zone

	pending   recordSet // to be multicast
	pendingAt time.Time
	asker     netip.Addr // valid if nobody else waits for what is pending

	announced        int
	nextAnnouncement time.Time // zero after the last
	lastMulticast    time.Time
	lastPointer      time.Time // the last multicast that let a browser list the instance

	replies replyLimit
}

// update announces the zone if it is news (section 8.4).
func (r *responder) update(z zone, now time.Time) {
	if !z.equal(r.zone) {
		r.zone, r.announced, r.nextAnnouncement = z, 0, now
	}
}

// hear returns the unicast reply to a message, or nil. What must be multicast waits for take.
func (r *responder) hear(m *dns.Msg, from netip.AddrPort, now time.Time) *dns.Msg {
	switch {
	case m.Response:
		// Caches would forget what somebody else has said goodbye to (section 6.6).
		_, fading := r.zone.among(m.Answer)
		r.schedule(fading, now.Add(jitter()), netip.Addr{})
		return nil
	case from.Port() != mdnsPort:
		return r.answerOneShot(m, from.Addr(), now)
	}
	known, _ := r.zone.among(m.Answer) // section 7.1
	if len(m.Question) == 0 && from.Addr() == r.asker {
		r.pending &^= known // the rest of a list that was cut short (section 7.2)
	}
	var multicast, unicast recordSet
	for _, q := range m.Question {
		if q.Qclass&topBit != 0 && !r.cachesAreStale(now) && !m.Truncated { // section 5.4
			unicast |= r.zone.answerTo(q) &^ known
		} else {
			multicast |= r.zone.answerTo(q) &^ known
		}
	}
	var delay time.Duration
	switch {
	case m.Truncated:
		delay = 380*time.Millisecond + jitter()
	case multicast&sharedRecords != 0 || len(m.Question) > 1:
		delay = jitter()
	}
	r.schedule(multicast, now.Add(delay), from.Addr())
	if unicast == 0 || !r.replies.allow(from.Addr(), now) {
		return nil
	}
	reply := r.zone.response(unicast, true)
	reply.Id = m.Id
	return reply
}

// answerOneShot answers as a DNS server would (section 6.7). It takes one
// question only, so that a packet full of them costs no more.
func (r *responder) answerOneShot(m *dns.Msg, from netip.Addr, now time.Time) *dns.Msg {
	for _, q := range m.Question {
		answers := r.zone.answerTo(q)
		if answers == 0 {
			continue
		}
		if answers&instancePointer != 0 && r.cachesAreStale(now) {
			r.schedule(instancePointer, now.Add(jitter()), netip.Addr{}) // the asker's firewall may drop the reply
		}
		if !r.replies.allow(from, now) {
			return nil
		}
		reply := r.zone.response(answers, false)
		reply.Id, reply.Question = m.Id, []dns.Question{q}
		return reply
	}
	return nil
}

func (r *responder) cachesAreStale(now time.Time) bool {
	return now.Sub(r.lastPointer) > recordLifetime/4
}

func (r *responder) schedule(records recordSet, at time.Time, asker netip.Addr) {
	if records == 0 {
		return
	}
	if r.pending == 0 {
		r.pendingAt, r.asker = at, asker
	}
	if asker != r.asker {
		r.asker = netip.Addr{}
	}
	r.pending, r.pendingAt = r.pending|records, earlier(r.pendingAt, at)
}

// due returns when there is next something to take, or the zero time.
func (r *responder) due() time.Time {
	at := r.nextAnnouncement
	if r.pending != 0 {
		at = earlier(at, r.pendingAt)
	}
	if allowed := r.lastMulticast.Add(multicastPause); !at.IsZero() && at.Before(allowed) {
		return allowed
	}
	return at
}

// take returns what is to be multicast now, or nil.
func (r *responder) take(now time.Time) *dns.Msg {
	if due := r.due(); due.IsZero() || due.After(now) {
		return nil
	}
	records := r.pending
	if !r.nextAnnouncement.IsZero() && !r.nextAnnouncement.After(now) {
		records |= allRecords
		r.nextAnnouncement = now.Add(time.Second << r.announced)
		r.announced++
		if r.announced == announcements {
			r.nextAnnouncement = time.Time{}
		}
	}
	r.pending, r.lastMulticast = 0, now
	if records&instancePointer != 0 {
		r.lastPointer = now
	}
	return r.zone.response(records, true)
}

// replyLimit counts the replies of one second, so that one machine's flood leaves
// room for the others.
type replyLimit struct {
	since time.Time
	total int
	each  map[netip.Addr]int
}

func (l *replyLimit) allow(to netip.Addr, now time.Time) bool {
	if now.Sub(l.since) >= time.Second {
		*l = replyLimit{since: now, each: map[netip.Addr]int{}}
	}
	if l.total == maxRepliesToAll || l.each[to] == maxRepliesToOne {
		return false
	}
	l.total++
	l.each[to]++
	return true
}
