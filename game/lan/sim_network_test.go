package lan

import (
	"context"
	"crypto/ed25519"
	"errors"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/lan/internal/dnssd"
	"flotilla/game/lan/internal/wire"
)

// No address here is ever given to a real socket.
func (st *station) ip() netip.Addr { return netip.AddrFrom4([4]byte{192, 0, 2, st.address}) }

func (st *station) reaches(other *station) bool {
	return st == other || !lasts(st.cutUntil) && !lasts(other.cutUntil)
}

func (st *station) delay(to *station) time.Duration {
	if st != to && (lasts(st.slowUntil) || lasts(to.slowUntil)) {
		return upTo(st.chance(to.number), 3*time.Second)
	}
	return upTo(st.chance(to.number), st.latency)
}

// hostAddress is what the host's player would call across the room.
func (r *simRun) hostAddress() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	host, port := r.stations[0], uint16(defaultPort)
	if l := host.listening(); l != nil {
		port = l.port
	}
	return netip.AddrPortFrom(host.ip(), port).String()
}

type simListener struct {
	run      *simRun
	port     uint16
	arrivals chan net.Conn
	closed   bool
	txt      func() []string // nil unless announced
}

func (st *station) listening() *simListener {
	if st.run == nil || st.run.dead || st.run.listener == nil || st.run.listener.closed {
		return nil
	}
	return st.run.listener
}

// listen finds its port taken now and then.
func (r *simRun) listen(address string) (net.Listener, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	port := uint16(50_000 + r.fate.IntN(100))
	if _, asked, _ := net.SplitHostPort(address); asked != "0" {
		if r.fate.IntN(8) == 0 {
			return nil, errnoInUse
		}
		port = netip.MustParseAddrPort("0.0.0.0:" + asked).Port()
	}
	r.listener = &simListener{run: r, port: port, arrivals: make(chan net.Conn, maxPending)}
	return r.listener, nil
}

func (l *simListener) Accept() (net.Conn, error) {
	if conn, open := <-l.arrivals; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (l *simListener) Close() error {
	l.run.mu.Lock()
	defer l.run.mu.Unlock()
	if !l.closed {
		l.closed = true
		close(l.arrivals)
	}
	return nil
}

func (l *simListener) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4zero, Port: int(l.port)} }

func (r *simRun) dial(ctx context.Context, address string) (net.Conn, error) {
	to := netip.MustParseAddrPort(address)
	for wait := upTo(r.chance(int(to.Port())+int(to.Addr().As4()[3])<<16), r.latency); pause(ctx, wait); wait = time.Second {
		if conn, err := r.tryDial(to); conn != nil || err != nil {
			return conn, err
		}
	}
	return nil, ctx.Err()
}

// tryDial returns neither a connection nor an error where nothing answers.
func (r *simRun) tryDial(to netip.AddrPort) (net.Conn, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	host := r.stations[0]
	switch l := host.listening(); {
	case r.dead || to.Addr() != host.ip() || !r.reaches(host):
		return nil, nil
	case l == nil || l.port != to.Port():
		return nil, errnoRefused
	default:
		near, far := connect(r, host.run)
		if lasts(host.stutteringUntil) {
			far = host.run.tap(far)
		}
		l.arrivals <- far
		return near, nil
	}
}

// tap puts a relay in front of the host that repeats whole messages, both ways.
// TLS would refuse repeated bytes, so the relay borrows both sides' keys.
func (r *simRun) tap(outer *simConn) *simConn {
	inner, tapped := connect(r, r)
	asHost, calling := identityOf(r.t, r.table.(*Host).key), outer.other.run
	r.workers.Go(func() {
		defer func() { _, _ = outer.Close(), inner.Close() }()
		guest, err := asHost.Accept(context.Background(), outer)
		if err != nil {
			return
		}
		key := calling.keyFor(guest.Peer)
		if key == nil {
			return
		}
		host, err := identityOf(r.t, key).Open(context.Background(), inner)
		if err != nil {
			return
		}
		assert.NoError(r.t, errors.Join(outer.SetDeadline(time.Time{}), inner.SetDeadline(time.Time{})))
		r.workers.Go(func() { repeat(guest, host) })
		repeat(host, guest)
	})
	return tapped
}

// keyFor returns nil if the run has left its table meanwhile.
func (r *simRun) keyFor(public game.Key) (key ed25519.PrivateKey) {
	var g *Guest
	r.event(func() { g, _ = r.table.(*Guest) })
	if g == nil {
		return nil
	}
	g.look(func() {
		if i := slices.IndexFunc(g.members, func(m *member) bool { return publicKey(m.key) == public }); i >= 0 {
			key = g.members[i].key
		}
	})
	return key
}

func repeat(from, to *wire.Conn) {
	for {
		m, err := from.Read()
		if err == nil {
			err = to.Write(m, m)
		}
		if errors.Is(err, ErrLeft) {
			err = context.Canceled // which says goodbye
		}
		if err != nil {
			to.Part(err)
			return
		}
	}
}

func (r *simRun) announce(ctx context.Context, service dnssd.Service) {
	var ip netip.Addr
	r.event(func() { ip, r.listener.txt = r.ip(), service.TXT })
	service.Attached([]netip.Addr{ip})
	<-ctx.Done()
}

func (r *simRun) browse(ctx context.Context, changed func([]dnssd.Instance)) {
	for pause(ctx, upTo(r.chance(0), time.Second)) {
		var found dnssd.Instance
		var txt func() []string
		r.event(func() {
			if host := r.stations[0]; host.listening() != nil && r.reaches(host) {
				found.Address, txt = netip.AddrPortFrom(host.ip(), host.listening().port), host.listening().txt
			}
		})
		if txt != nil {
			found.TXT = txt()
			changed([]dnssd.Instance{found})
		}
	}
}

func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}
