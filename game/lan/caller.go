package lan

import (
	"context"
	"crypto/ed25519"
	"errors"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
)

const (
	// dialTime is how long the first try waits, after which a firewall is likely.
	dialTime = 5 * time.Second
	// One who has lost the host tries often and briefly instead.
	redialTime, redialPause = 1500 * time.Millisecond, 250 * time.Millisecond
)

// caller is what a guest and a watcher have in common: they find the host, and find it
// again when it is lost.
type caller struct {
	endpoint
	key  ed25519.PrivateKey
	wake wakeup
	// unlinked, unless nil, is called after each try that has failed or ended.
	unlinked func()

	// Guarded by mu:
	status     Status   // as the host last told it
	host       game.Key // the only one that is talked to, or zero for any
	address    string   // where the host last was
	typed      string   // where the player says that it is now
	discovered string   // where the network says so
}

// call talks on one connection after another, until trying again could change nothing.
func (c *caller) call(talk func(*wire.Conn) error, givesUp func(cause error) bool) {
	identity, err := wire.NewIdentity(c.key)
	if err != nil {
		c.change(func() { c.status.Problem, c.status.Ended = err, true })
		return
	}
	stopLooking := func() {}
	for looking, ended := false, false; !ended; {
		conn, err := c.connect(identity)
		if err == nil {
			stopLooking()
			looking, err = false, talk(conn)
		}
		if c.unlinked != nil {
			c.unlinked()
		}
		c.change(func() {
			c.markDisconnected(err)
			c.status.Ended = errors.Is(err, wire.ErrGone) || givesUp(err)
			if c.status.Ended && errors.Is(err, ErrLeft) {
				c.stage = Closed
			}
			ended = c.status.Ended || c.ctx.Err() != nil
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

// markDisconnected notes that there is no link. Of the other seats only the host's can be
// said to be away.
func (c *caller) markDisconnected(cause error) {
	c.status.Problem = withoutDetails(cause)
	c.status.Seats = slices.Clone(c.status.Seats)
	for i := range c.status.Seats {
		seat := &c.status.Seats[i]
		switch presence := presenceAfter(cause); {
		case i == 0 && (presence != Lost || seat.Presence != Left):
			seat.Presence = presence
		case i > 0 && seat.Presence != Gone && (seat.Presence != Open || c.stage != Gathering):
			seat.Presence = Here
		}
		seat.Rematch, seat.Obstacle = false, ""
	}
}

// greet says hello, and returns the host's welcome.
func (c *caller) greet(conn *wire.Conn, hello wire.Message) (wire.Message, error) {
	defer context.AfterFunc(c.ctx, conn.Close)()
	hello.Type, hello.Version = wire.Hello, wire.Version
	if conn.Write(hello) != nil {
		return wire.Message{}, ErrLost
	}
	welcome, err := conn.Greeting(wire.Welcome)
	if err == nil && welcome.Version != wire.Version {
		err = ErrVersion
	}
	return welcome, err
}

// lookForHost browses for the table, whose host may have a new address or port. A host
// of release 1 lists only its match.
func (c *caller) lookForHost() (stop func()) {
	ctx, stop := context.WithCancel(c.ctx)
	isIt := func(l Listing) bool { return l.Table == keyText(c.host) || l.match != "" && l.match == c.matchID() }
	c.workers.Go(func() {
		browse(ctx, c.config.network, func(listings []Listing) {
			c.change(func() {
				if i := slices.IndexFunc(listings, isIt); i >= 0 {
					c.discovered, _ = ParseAddress(listings[i].Address)
				}
			})
		})
	})
	return stop
}

// connect tries every address that the host may have, all at once. It returns
// the first that is the host, or else why the likeliest was not.
func (c *caller) connect(identity wire.Identity) (*wire.Conn, error) {
	c.mu.Lock()
	addresses := slices.Compact(slices.DeleteFunc([]string{c.typed, c.discovered, c.address}, func(a string) bool { return a == "" }))
	patience, known, hostKey := dialTime, c.host != game.Key{}, c.host
	c.mu.Unlock()
	if known {
		patience = redialTime
	}
	type attempt struct {
		address string
		conn    *wire.Conn
		err     error
	}
	ctx, cancel := context.WithCancel(c.ctx)
	defer cancel()
	attempts := make(chan attempt)
	for _, address := range addresses {
		go func() {
			conn, err := dial(ctx, c.config.network, identity, address, patience)
			err = explainHandshake(err, known)
			if err == nil && known && conn.Peer != hostKey {
				conn.Close()
				conn, err = nil, ErrOtherMatch
			}
			attempts <- attempt{address, conn, err}
		}()
	}
	best := attempt{err: ErrUnreachable}
	for range addresses {
		a := <-attempts
		switch {
		case best.conn != nil && a.conn != nil:
			a.conn.Close()
		case best.conn == nil && (a.conn != nil || a.address == addresses[0]):
			best = a
			if a.conn != nil {
				cancel()
				c.change(func() { c.address, c.typed, c.discovered = a.address, "", "" })
			}
		}
	}
	return best.conn, best.err
}

func dial(ctx context.Context, on network, identity wire.Identity, address string, patience time.Duration) (*wire.Conn, error) {
	dialling, done := context.WithTimeout(ctx, patience)
	defer done()
	raw, err := on.dial(dialling, address)
	if err != nil {
		return nil, explainDial(err)
	}
	return identity.Open(ctx, raw)
}

// explainHandshake drops TLS's details. What hangs up where the host has been
// is most likely that host, on its way down.
func explainHandshake(err error, knownHost bool) error {
	switch {
	case knownHost && errors.Is(err, ErrLost):
		return ErrLost
	case errors.Is(err, ErrNotFlotilla):
		return ErrNotFlotilla
	}
	return err
}
