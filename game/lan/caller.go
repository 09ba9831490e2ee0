package lan

import (
	"context"
	"crypto/ed25519"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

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

// caller is one link to a host, for one member of a guest. It finds the host, and
// finds it again when it is lost.
type caller struct {
	*owner
	key        ed25519.PrivateKey
	clockLimit *rate.Limiter

	// The rest belongs to the owner's goroutine.
	told       table.View // as the host last told it, with the state of this link
	host       table.Key  // the only one that is talked to, or "" for any
	address    string     // where the host last was
	typed      string     // where the player says that it is now
	discovered string     // where the network says so
}

func newCaller(o *owner, key ed25519.PrivateKey, address string) caller {
	return caller{owner: o, key: key, address: address, clockLimit: newClockLimit(), told: table.View{Link: table.Dialling}}
}

// call talks on one connection after another, until trying again could change nothing.
// After each try that has failed or ended, it calls unlinked.
func (c *caller) call(talk func(*wire.Conn) error, unlinked func(), givesUp func(cause error) bool) {
	stopLooking := func() {}
	for looking, ended := false, false; !ended; {
		conn, err := c.connect()
		if err == nil {
			stopLooking()
			looking, err = false, talk(conn)
		}
		unlinked()
		c.change(func() {
			c.markDisconnected(err)
			if c.host == "" || errors.Is(err, wire.ErrGone) || givesUp(err) {
				c.told.Link = table.Stopped
			}
			ended = c.told.Ended() || c.ctx.Err() != nil
			if !ended && !looking && !Loopback(c.config.Listen) && !Loopback(c.address) {
				looking, stopLooking = true, c.lookForHost()
			}
		})
		if !ended {
			select {
			case <-c.ctx.Done():
			case <-time.After(redialPause):
			}
		}
	}
	stopLooking()
}

// markDisconnected notes that there is no link. Of the others only the host can be said to
// be away.
func (c *caller) markDisconnected(cause error) {
	v := &c.told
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
func (c *caller) take(v table.View, host table.Key) {
	v.Table = host
	if v.People == nil {
		v.People = c.told.People
	}
	if v.Stage == table.Playing {
		v.Clock = c.told.Clock
	}
	c.told = v
}

func (c *caller) redirect(command table.Redirect) error {
	address, err := ParseAddress(command.Address)
	if err == nil {
		c.typed = address
	}
	return err
}

// greet says hello, and waits for the host's welcome. It closes the connection if none comes.
func (c *caller) greet(conn *wire.Conn, hello wire.Message) error {
	defer context.AfterFunc(c.ctx, conn.Close)()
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
func (c *caller) lookForHost() (stop func()) {
	ctx, stop := context.WithCancel(c.ctx)
	c.workers.Go(func() {
		c.config.network.browse(ctx, func(found []dnssd.Instance) {
			c.look(func() {
				listings := listingsOf(found)
				if i := slices.IndexFunc(listings, func(l table.Listing) bool { return l.Table == c.host }); i >= 0 {
					c.discovered, _ = ParseAddress(listings[i].Address)
				}
			})
		})
	})
	return stop
}

func (c *caller) connect() (*wire.Conn, error) {
	var addresses []string
	var host table.Key
	c.look(func() { addresses, host = []string{c.typed, c.discovered, c.address}, c.host })
	conn, address, err := c.dial(c.key, host, slices.Compact(slices.DeleteFunc(addresses, func(a string) bool { return a == "" })))
	if err == nil {
		c.change(func() { c.address, c.typed, c.discovered = address, "", "" })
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
