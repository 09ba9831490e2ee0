package lan

import (
	"context"
	"crypto/ed25519"
	"errors"
	"slices"
	"sync"
	"time"

	"flotilla/game/lan/internal/dnssd"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/table"
)

const (
	// dialTime is how long the first try waits, after which a firewall is likely.
	dialTime = 5 * time.Second
	// One who has lost the host tries often and briefly instead.
	redialTime, redialPause = 1500 * time.Millisecond, 250 * time.Millisecond
)

// call talks on one connection after another, until trying again could change nothing.
func (m *member) call() {
	stopLooking := func() {}
	for looking, ended := false, false; !ended; {
		conn, err := m.connect()
		if err == nil {
			stopLooking()
			looking, err = false, m.talk(conn)
		}
		m.borrowEntries()
		m.change(func() {
			m.markDisconnected(err)
			if m.host == "" || givesUp(err) {
				m.told.Link = table.Stopped
			}
			ended = m.told.Ended() || m.ctx.Err() != nil
			if !ended && !looking && !Loopback(m.config.Listen) && !Loopback(m.address) {
				looking, stopLooking = true, m.lookForHost()
			}
		})
		if !ended {
			select {
			case <-m.ctx.Done():
			case <-time.After(redialPause):
			}
		}
	}
	stopLooking()
}

// markDisconnected notes that there is no link. Of the others only the host can be said to
// be away.
func (m *member) markDisconnected(cause error) {
	v := &m.told
	v.Link, v.Problem, v.Seats = table.Searching, withoutDetails(cause), slices.Clone(v.Seats)
	if presence := presenceAfter(cause); presence != table.Lost || v.HostIs != table.Left {
		v.HostIs = presence
	}
	for i := range v.Seats {
		seat := &v.Seats[i]
		switch {
		case i == 0 && v.Own > 0:
			seat.Presence = v.HostIs
		case seat.Presence != table.Gone && (seat.Presence != table.Open || v.Stage != table.Gathering):
			seat.Presence = table.Here
		}
		seat.Rematch, seat.Obstacle = false, ""
	}
}

// take replaces what the host has said of its table.
func (m *member) take(v table.View, host table.Key) {
	v.Table = host
	if v.People == nil {
		v.People = m.told.People
	}
	if v.Stage == table.Playing {
		v.Clock = m.told.Clock
	}
	m.told = v
}

// greet says hello, and waits for the host's welcome. It closes the connection if none comes.
func (m *member) greet(conn *wire.Conn, hello wire.Message) error {
	defer context.AfterFunc(m.ctx, conn.Close)()
	hello.Type, hello.Version, hello.Can = wire.Hello, wire.Version, wire.GuestCan
	hello.CanWait = !hello.Watch
	if conn.Write(hello) != nil {
		conn.Close()
		return ErrLost
	}
	welcome, err := conn.Greeting(wire.Welcome)
	if err == nil && (welcome.Version != wire.Version || len(welcome.Can) == 0) { // with none, it keeps no table
		err = ErrVersion
	}
	if err != nil {
		conn.Close()
	}
	return err
}

// lookForHost browses for the table, whose host may have a new address or port.
func (m *member) lookForHost() (stop func()) {
	ctx, stop := context.WithCancel(m.ctx)
	m.workers.Go(func() {
		m.config.network.browse(ctx, func(found []dnssd.Instance) {
			m.look(func() {
				listings := listingsOf(found)
				if i := slices.IndexFunc(listings, func(l table.Listing) bool { return l.Table == m.host }); i >= 0 {
					m.discovered, _ = ParseAddress(listings[i].Address)
				}
			})
		})
	})
	return stop
}

func (m *member) connect() (*wire.Conn, error) {
	var addresses []string
	var host table.Key
	m.look(func() { addresses, host = []string{m.typed, m.discovered, m.address}, m.host })
	conn, address, err := m.dial(m.key, host, slices.Compact(slices.DeleteFunc(addresses, func(a string) bool { return a == "" })))
	if err == nil {
		m.change(func() { m.address, m.typed, m.discovered = address, "", "" })
	}
	return conn, err
}

// dial tries every address that a host may have, in every way and all at once. It returns the
// first that is the host, or else why the likeliest was not. With no key, any host will do.
func (o *owner) dial(key ed25519.PrivateKey, host table.Key, addresses []string) (conn *wire.Conn, address string, err error) {
	identity, err := wire.NewIdentity(key)
	if err != nil {
		return nil, "", err
	}
	ctx, cancel := context.WithCancel(o.ctx)
	defer cancel()
	var tries sync.WaitGroup
	var first sync.Once
	for i, each := range addresses {
		for j, way := range withZones(each) {
			tries.Go(func() {
				made, failure := o.dialOne(ctx, identity, host, way)
				if i == 0 && j == 0 {
					err = failure
				}
				if failure != nil {
					return
				}
				first.Do(func() { conn, address = made, each })
				cancel()
				if conn != made {
					made.Close()
				}
			})
		}
	}
	tries.Wait()
	if conn != nil {
		return conn, address, nil
	}
	return nil, "", err
}

// dialOne drops TLS's details. What hangs up where the host has been is most likely that
// host, on its way down.
func (o *owner) dialOne(ctx context.Context, identity wire.Identity, host table.Key, address string) (*wire.Conn, error) {
	patience := redialTime
	if host == "" {
		patience = dialTime
	}
	dialling, done := context.WithTimeout(ctx, patience)
	defer done()
	raw, err := o.config.network.dial(dialling, address)
	if err != nil {
		return nil, explainDial(err)
	}
	conn, err := identity.Open(ctx, raw)
	switch {
	case host != "" && errors.Is(err, ErrLost):
		return nil, ErrLost
	case errors.Is(err, ErrNotFlotilla):
		return nil, ErrNotFlotilla
	case err == nil && host != "" && table.KeyOf(conn.Peer) != host:
		conn.Close()
		return nil, table.ErrOtherMatch
	}
	return conn, err
}
