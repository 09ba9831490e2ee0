package dnssd

import (
	"context"
	"maps"
	"net/netip"
	"slices"
	"time"

	"github.com/miekg/dns"

	"flotilla/game/lan/internal/adapter"
)

const (
	// maxAddresses keeps a response in one packet, however many an adapter has.
	maxAddresses = 8
	// txtLifetime is how long one TXT serves, so that a flood does not keep the table busy.
	txtLifetime = 100 * time.Millisecond
)

// Service is what a host announces. Its functions are called one at a time.
type Service struct {
	Instance string
	// Address is where it listens: [::] for every address, and 0.0.0.0 for IPv4's.
	Address netip.AddrPort
	TXT     func() []string // asked again and again; a change is announced
	// Attached is told the addresses to show, the likeliest first, at first and
	// whenever they change.
	Attached func([]netip.Addr)
	// Sent is told how each multicast on the likeliest adapter went.
	Sent func(error)
	// Sought is called when another machine first asks for the service.
	Sought func()
}

// announcer is the state of one [Announce].
type announcer struct {
	Service
	sockets    *sockets
	responders map[*socket]*responder
	adapters   []adapter.Adapter
	shown      []netip.Addr
	refreshed  time.Time
	sought     bool
}

// Announce makes the service known, and answers for it until the context ends.
// Then it says goodbye.
func Announce(ctx context.Context, service Service) {
	a := announcer{Service: service, sockets: newSockets(service.Sent), responders: map[*socket]*responder{}}
	defer a.sockets.close()
	rounds := time.NewTicker(round)
	defer rounds.Stop()
	a.follow()
	if len(a.shown) == 0 {
		a.Attached(nil)
	}
	for {
		next := a.multicastWhatIsDue()
		select {
		case <-ctx.Done():
			for _, s := range a.sockets.open {
				a.sockets.multicast(s, a.responders[s].zone.goodbye())
			}
			return
		case <-rounds.C:
			a.follow()
		case p := <-a.sockets.packets:
			a.hear(p)
		case <-alarm(next):
		}
	}
}

// follow catches up with the machine's adapters.
func (a *announcer) follow() {
	a.adapters = adapter.List()
	var listening []adapter.Adapter
	var places []place
	for _, on := range a.adapters {
		on.Prefixes = slices.DeleteFunc(slices.Clone(on.Prefixes), func(p netip.Prefix) bool { return !a.listensAt(p.Addr()) })
		if len(on.Prefixes) > 0 {
			listening = append(listening, on)
			places = append(places, sharedPlaces(on)...)
		}
	}
	if only := a.Address.Addr().WithZone(""); !only.IsUnspecified() {
		for i := range places {
			places[i].source = only
		}
	}
	a.sockets.follow(places)
	maps.DeleteFunc(a.responders, func(s *socket, _ *responder) bool { return !slices.Contains(a.sockets.open, s) })
	a.refresh()

	if shown := adapter.Addresses(listening); !slices.Equal(shown, a.shown) {
		a.shown = shown
		a.Attached(shown)
	}
}

func (s Service) listensAt(address netip.Addr) bool {
	switch at := s.Address.Addr().WithZone(""); at {
	case netip.IPv6Unspecified():
		return true
	case netip.IPv4Unspecified():
		return address.Is4()
	default:
		return address == at
	}
}

// refresh gives each socket's responder the zone as it is now.
func (a *announcer) refresh() {
	txt := a.TXT()
	a.refreshed = time.Now()
	for _, s := range a.sockets.open {
		z := zone{instance: a.Instance, port: a.Address.Port(), txt: txt}
		for _, prefix := range s.adapter.Prefixes {
			z.addresses = append(z.addresses, prefix.Addr())
		}
		slices.SortFunc(z.addresses, netip.Addr.Compare) // IPv4's first
		z.addresses = z.addresses[:min(len(z.addresses), maxAddresses)]
		if a.responders[s] == nil {
			a.responders[s] = &responder{}
		}
		a.responders[s].update(z, a.refreshed)
	}
}

func (a *announcer) hear(p packet) {
	r := a.responders[p.socket]
	if r == nil || !p.local() {
		return
	}
	// Most questions on a network are for somebody else.
	if !p.Response && slices.ContainsFunc(p.Question, func(q dns.Question) bool { return r.zone.answerTo(q)&instancePointer != 0 }) {
		a.noteAsker(p.from.Addr())
		if time.Since(a.refreshed) > txtLifetime {
			a.refresh()
		}
	}
	if reply := r.hear(p.Msg, p.from, time.Now()); reply != nil {
		_ = p.socket.send(reply, p.from) // it will be asked for again
	}
}

func (a *announcer) noteAsker(asker netip.Addr) {
	has := func(own adapter.Adapter) bool { return own.Has(asker) }
	// The second look is for an address that is newer than this round.
	if a.sought || slices.ContainsFunc(a.adapters, has) || slices.ContainsFunc(adapter.List(), has) {
		return
	}
	a.sought = true
	a.Sought()
}

// multicastWhatIsDue returns when more will be.
func (a *announcer) multicastWhatIsDue() (next time.Time) {
	for _, s := range a.sockets.open {
		r := a.responders[s]
		if m := r.take(time.Now()); m != nil {
			a.sockets.multicast(s, m)
		}
		next = earlier(next, r.due())
	}
	return next
}
