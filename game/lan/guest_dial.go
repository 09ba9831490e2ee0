package lan

import (
	"context"
	"errors"
	"slices"
	"time"

	"flotilla/game/lan/internal/wire"
)

// lookForHost browses for the match, whose host may have a new address or port.
func (g *Guest) lookForHost() (stop func()) {
	ctx, stop := context.WithCancel(g.ctx)
	g.workers.Go(func() {
		browse(ctx, g.config.network, func(listings []Listing) {
			g.change(func() {
				if i := slices.IndexFunc(listings, func(l Listing) bool { return l.match == g.matchID() }); i >= 0 {
					g.discovered, _ = ParseAddress(listings[i].Address)
				}
			})
		})
	})
	return stop
}

// connect tries every address that the host may have, all at once. It returns
// the first that is the host, or else why the likeliest was not.
func (g *Guest) connect(identity wire.Identity) (*wire.Conn, error) {
	g.mu.Lock()
	addresses := slices.Compact(slices.DeleteFunc([]string{g.typed, g.discovered, g.address}, func(a string) bool { return a == "" }))
	patience, started, hostKey := dialTime, g.match != nil, g.state().Host
	g.mu.Unlock()
	if started {
		patience = redialTime
	}
	type attempt struct {
		address string
		conn    *wire.Conn
		err     error
	}
	ctx, cancel := context.WithCancel(g.ctx)
	defer cancel()
	attempts := make(chan attempt)
	for _, address := range addresses {
		go func() {
			conn, err := g.dial(ctx, identity, address, patience)
			err = explainHandshake(err, started)
			if err == nil && started && conn.Peer != hostKey {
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
				g.change(func() { g.address, g.typed, g.discovered = a.address, "", "" })
			}
		}
	}
	return best.conn, best.err
}

func (g *Guest) dial(ctx context.Context, identity wire.Identity, address string, patience time.Duration) (*wire.Conn, error) {
	dialling, done := context.WithTimeout(ctx, patience)
	defer done()
	raw, err := g.config.network.dial(dialling, address)
	if err != nil {
		return nil, explainDial(err)
	}
	return identity.Open(ctx, raw)
}

// explainHandshake drops TLS's details. What hangs up where a guest's host has been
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
