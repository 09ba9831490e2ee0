package dnssd

import (
	"context"
	"maps"
	"net/netip"
	"slices"
	"time"

	"flotilla/game/lan/internal/adapter"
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

// browser is the state of one [Browse].
type browser struct {
	sockets   *sockets
	schedules map[*socket]schedule
	cache     cache
}

// schedule is when a socket next asks (section 5.2).
type schedule struct {
	at    time.Time
	pause time.Duration // after that
}

func firstSchedule(now time.Time) schedule { return schedule{now.Add(jitter()), time.Second} }

func (s schedule) advance(now time.Time) schedule {
	return schedule{now.Add(s.pause), min(2*s.pause, time.Hour)}
}

// Browse reports the instances, in order of name, whenever they change, until
// the context ends. It tells sent how each multicast on the likeliest adapter went.
//
// It asks in two ways. From port 5353 the answers come by multicast, which a
// desktop's firewall lets in. From a port of its own they come by unicast, which
// works where 5353 cannot be shared. It asks ever more seldom, since a new table
// announces itself.
func Browse(ctx context.Context, changed func([]Instance), sent func(error)) {
	b := browser{sockets: newSockets(sent), schedules: map[*socket]schedule{}, cache: cache{}}
	defer b.sockets.close()
	rounds := time.NewTicker(round)
	defer rounds.Stop()
	b.startRound()
	var listed []Instance
	for {
		now := time.Now()
		nextExpiry := b.cache.expire(now)
		nextQuery := b.askWhatIsDue(now)
		if list := b.cache.list(now); !slices.EqualFunc(list, listed, Instance.equal) {
			listed = list
			changed(slices.Clone(list))
		}
		select {
		case <-ctx.Done():
			return
		case <-rounds.C:
			b.startRound()
		case p := <-b.sockets.packets:
			if p.local() {
				b.cache.note(p.Msg, p.socket.place, p.from.Addr(), time.Now())
			}
		case <-alarm(earlier(nextExpiry, nextQuery)):
		}
	}
}

// startRound catches up with the machine's adapters, and asks for records that are wanted.
func (b *browser) startRound() {
	adapters := adapter.List()
	b.cache.follow(adapters)
	var places []place
	for _, on := range adapters {
		places = slices.Concat(places, ownPlaces(on), sharedPlaces(on))
	}
	b.sockets.follow(places)
	maps.DeleteFunc(b.schedules, func(s *socket, _ schedule) bool { return !slices.Contains(b.sockets.open, s) })

	now := time.Now()
	for _, s := range b.sockets.open {
		// Where port 5353 cannot be shared, no announcement is heard, and only asking finds a new table.
		deaf := !slices.ContainsFunc(b.sockets.open, func(o *socket) bool { return o.shared && o.beside(s.place) })
		if due, known := b.schedules[s]; !known {
			b.schedules[s] = firstSchedule(now)
		} else if deaf {
			b.schedules[s] = schedule{earlier(due.at, now.Add(time.Second)), time.Second}
		}
		if s.shared {
			b.askForRecords(s, now)
		}
	}
}

// askForRecords asks in both ways for what is missing or fading, since a firewall may
// stop either answer.
func (b *browser) askForRecords(shared *socket, now time.Time) {
	query := b.cache.takeRecordQuery(shared.place, now)
	if query == nil {
		return
	}
	b.sockets.multicast(shared, query)
	for _, s := range b.sockets.open {
		if !s.shared && s.beside(shared.place) {
			b.sockets.multicast(s, b.cache.browseQuery(s.place, now))
		}
	}
}

// ownPlaces returns the places to ask one-shot questions from (section 5.1): each
// IPv4 address, since a host may have a route to only one, and IPv6's link-local.
func ownPlaces(on adapter.Adapter) (places []place) {
	for _, shared := range sharedPlaces(on) {
		if shared.source.Is6() {
			places = append(places, place{adapter: on, source: shared.source})
			continue
		}
		for _, prefix := range on.Prefixes {
			if prefix.Addr().Is4() {
				places = append(places, place{adapter: on, source: prefix.Addr()})
			}
		}
	}
	return places
}

// askWhatIsDue returns when more will be.
func (b *browser) askWhatIsDue(now time.Time) (next time.Time) {
	for s, due := range b.schedules {
		if !due.at.After(now) {
			b.sockets.multicast(s, b.cache.browseQuery(s.place, now))
			b.schedules[s] = due.advance(now)
		}
		next = earlier(next, b.schedules[s].at)
	}
	return next
}
