package lan

import (
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"math"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/store"
)

const (
	// dialTime is how long the first try waits, after which a firewall is likely.
	dialTime = 5 * time.Second
	// A guest that has lost its host tries often and briefly instead.
	redialTime, redialPause = 1500 * time.Millisecond, 250 * time.Millisecond
)

// Guest is a machine that joins a host. Once its match has started it keeps
// looking for a host that it has lost. This file has the seat; guest_dial.go finds
// the host, and guest_link.go talks to it.
type Guest struct {
	endpoint
	key    ed25519.PrivateKey
	player game.Player
	copy   string // tells this run from another with the same key
	wake   wakeup

	// Guarded by mu:
	status       Status
	address      string // where the host last was
	typed        string // where the player says that it is now
	discovered   string // where the network says so
	wantsRematch bool
	chat         outbox
	chatLimit    chatLimit
	// catchUpTo is how many entries a guest that has resumed needs before it signs.
	catchUpTo int
}

// Join connects to an address that [ParseAddress] takes. It returns at once, and
// the status then says how it went.
func Join(config Config, address string, player game.Player) (*Guest, error) {
	address, err := ParseAddress(address)
	if err != nil {
		return nil, err
	}
	player.Name = game.CleanName(player.Name)
	g := newGuest(config, match.NewKey(), player, address)
	g.change(func() { g.workers.Go(g.run) })
	return g, nil
}

// Resume takes up a saved LAN match in the role that this machine had, and
// closes the save if that fails.
func Resume(config Config, save *store.Save) (Table, error) {
	if save.Link().Role == store.Host {
		h, err := resumeHost(config, save)
		if err != nil {
			return nil, err
		}
		return h, nil
	}
	g, err := resumeGuest(config, save)
	if err != nil {
		return nil, err
	}
	return g, nil
}

func resumeGuest(config Config, save *store.Save) (*Guest, error) {
	secret, state := save.Secrets()[0], save.Log().State()
	g := newGuest(config, secret.Key, secret.Player, save.Link().Address)
	g.status.Rules, g.status.You, g.status.Seats = state.Rules, secret.Seat, make([]Seat, state.Rules.Seats)
	for seat, side := range state.Sides {
		g.status.Seats[seat].Player = side.Player
	}
	g.catchUpTo = math.MaxInt // until the host has said
	g.change(func() { g.markDisconnected(ErrLost) })
	var err error
	g.change(func() {
		err = g.resume(save)
		if err == nil {
			g.workers.Go(g.run)
		}
	})
	if err != nil {
		return nil, err
	}
	return g, nil
}

func newGuest(config Config, key ed25519.PrivateKey, player game.Player, address string) *Guest {
	g := &Guest{key: key, player: player, copy: rand.Text(), address: address, wake: newWakeup()}
	g.init(config, g.reconcile)
	return g
}

// reconcile follows every change, as [Host.reconcile] does.
func (g *Guest) reconcile() {
	g.status.Addresses = []string{g.address}
	status := g.currentStatus()
	g.restrainMatch(status, g.catchingUp())
	g.publishStatus(status)
	g.wake.notify()
}

func (g *Guest) catchingUp() bool { return g.latest.Log.Len() < g.catchUpTo && !g.state().Closed() }

// currentStatus adds to what the host has said that this machine waits for its entries.
func (g *Guest) currentStatus() Status {
	status := g.status
	if g.catchingUp() && status.Problem == nil && len(status.Seats) > 0 && status.Seats[0].Obstacle == "" {
		status.Seats = slices.Clone(status.Seats)
		status.Seats[0].Obstacle = Unconfirmed
	}
	return status
}

// Redirect gives a guest that has lost its host one more address to try.
func (g *Guest) Redirect(address string) error {
	address, err := ParseAddress(address)
	if err == nil {
		g.change(func() { g.typed = address })
	}
	return err
}

// Say implements [Table]. The line is shown when the host sends it back.
func (g *Guest) Say(text string) {
	g.change(func() {
		text = g.admitChat(&g.chatLimit, text)
		if text != "" && g.status.Problem == nil {
			g.chat.add(wire.Message{Type: wire.Chat, Text: text})
		}
	})
}

// Rematch implements [Table].
func (g *Guest) Rematch() { g.change(func() { g.wantsRematch = g.state().Closed() }) }

// Leave implements [Table].
func (g *Guest) Leave() {
	refused := g.refused()
	m := g.stop()
	switch {
	case m == nil:
	case refused:
		m.Withdraw()
	default:
		m.Cancel()
	}
}

// refused reports whether the guest has ended for a reason that no other copy of
// a data folder could mend.
func (g *Guest) refused() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.status.Ended && !isAny(g.status.Problem, folderProblems...)
}

// folderProblems come of an older or a second copy of a data folder.
var folderProblems = []error{ErrForked, ErrHostBehind, ErrReplaced, ErrFleetLost}

func isAny(err error, targets ...error) bool {
	return slices.ContainsFunc(targets, func(target error) bool { return errors.Is(err, target) })
}

func (g *Guest) ended() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.status.Ended
}

func (g *Guest) run() {
	identity, err := wire.NewIdentity(g.key)
	if err != nil {
		g.change(func() { g.status.Problem, g.status.Ended = err, true })
		return
	}
	stopLooking := func() {}
	for looking, ended := false, false; !ended; {
		conn, err := g.connect(identity)
		if err == nil {
			stopLooking()
			looking, err = false, newLink(g, conn).run()
		}
		g.change(func() {
			g.markDisconnected(err)
			g.status.Ended = g.givesUp(err)
			ended = g.status.Ended || g.ctx.Err() != nil
			if !ended && !looking && !Loopback(g.config.Listen) && !Loopback(g.address) {
				looking, stopLooking = true, g.lookForHost()
			}
		})
		if !ended {
			select {
			case <-g.ctx.Done():
			case <-time.After(redialPause):
			}
		}
	}
	stopLooking()
}

// markDisconnected notes that there is no link. Of the other seats only the host's can be
// said to be away.
func (g *Guest) markDisconnected(cause error) {
	cause = withoutDetails(cause)
	g.status.Problem = cause
	g.status.Seats = slices.Clone(g.status.Seats)
	for i := range g.status.Seats {
		switch seat := &g.status.Seats[i]; {
		case i > 0:
			seat.Presence = Here
		case errors.Is(cause, ErrLeft):
			seat.Presence = Left
		case seat.Presence != Left:
			seat.Presence = Lost
		}
		g.status.Seats[i].Rematch, g.status.Seats[i].Obstacle = false, ""
	}
}

// givesUp reports whether trying again could change nothing.
func (g *Guest) givesUp(cause error) bool {
	return g.match == nil || errors.Is(cause, ErrLeft) && g.state().Closed() ||
		isAny(cause, ErrRewritten, ErrStranger, ErrBadEntry, ErrVersion) || isAny(cause, folderProblems...)
}
