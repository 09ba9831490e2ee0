package lan

import (
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/store"
)

// resignTime is how long a guest that leaves for good waits for the host to take its
// resignation and its fleet.
const resignTime = 2 * time.Second

var (
	// errOwnSave ends a guest that is offered a seat which its folder knows to be taken.
	// Joining a second time would give the seat two secrets, or fork the log.
	errOwnSave = fmt.Errorf("%w: this folder has another save of it", ErrOtherMatch)
	// errMovedOn ends a guest that was handed the end of its match, and then refused.
	// Its next hello would take the seat from the copy that has the rematch.
	errMovedOn = fmt.Errorf("%w: another save has the seat in it", ErrOtherMatch)
)

// Guest is a machine that joins a host. Once the table has had a match it keeps
// looking for a host that it has lost. This file has the seat; caller.go finds
// the host, and guest_link.go talks to it.
type Guest struct {
	caller
	copy    string // tells this run from another with the same key
	changed wakeup // for LeaveForGood

	// Guarded by mu:
	player       game.Player
	returning    bool // its key may be in a match already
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
	g.change(g.begin)
	return g, nil
}

// Resume takes up a saved LAN match in the role that this machine had, with its table
// and the score, and closes the save if that fails. The result is a [Sitting].
func Resume(config Config, save *store.Save) (Table, error) {
	if save.Link().Role != store.Guest { // a host may have every seat itself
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
	if place, found := keptFor(config.Store, secret.Key); found {
		g.status.Table, g.status.Played = place.ID, place.Played
	}
	g.host, g.returning, g.stage = state.Host, true, Playing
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
			g.begin()
		}
	})
	if err != nil {
		return nil, err
	}
	return g, nil
}

// returnGuest takes up a place at a table, with no match.
func returnGuest(config Config, place store.Table, address string) *Guest {
	g := newGuest(config, place.Key(), place.Own[0].Player(), address)
	g.host, g.returning = keyFrom(place.ID), true
	g.status.Table, g.status.Rules, g.status.Played = place.ID, place.Rules, place.Played
	g.change(g.begin)
	return g
}

func newGuest(config Config, key ed25519.PrivateKey, player game.Player, address string) *Guest {
	g := &Guest{caller: caller{key: key, address: address, wake: newWakeup()}, player: player, copy: rand.Text(), changed: newWakeup()}
	g.init(config, g.reconcile)
	g.unlinked = g.borrowEntries
	return g
}

func (g *Guest) begin() {
	g.workers.Go(g.writeTable)
	g.workers.Go(func() { g.call(func(conn *wire.Conn) error { return newLink(g, conn).run() }, g.givesUp) })
}

// borrowEntries takes from the rest of its party what the host has sent only to them.
// It is for a guest with no link, whose next hello will count them.
func (g *Guest) borrowEntries() {
	g.mu.Lock()
	m, own := g.match, g.latest.Log
	g.mu.Unlock()
	if m == nil || g.config.longest == nil {
		return
	}
	log := g.config.longest(own)
	for n := own.Len(); n < log.Len(); n++ {
		if m.Receive(n, log.Line(n)) != nil {
			return // it is explained when the host sends the same
		}
	}
}

// reconcile follows every change, as [Host.reconcile] does.
func (g *Guest) reconcile() {
	status := g.currentStatus()
	g.restrainMatch(status, g.catchingUp())
	if status.Table != "" {
		g.keepTable(g.place())
	}
	g.publishStatus(status)
	g.wake.notify()
	g.changed.notify()
}

// place is what a guest keeps on disk.
func (g *Guest) place() store.Table {
	return store.Table{
		ID: g.status.Table, Role: store.Guest, Seed: g.key.Seed(), Address: g.address, Playing: g.stage == Playing, Match: g.matchID(),
		Rules: g.status.Rules, Own: []store.Person{{Name: g.player.Name, Level: g.player.Level}}, Played: g.status.Played,
	}
}

func (g *Guest) catchingUp() bool { return g.latest.Log.Len() < g.catchUpTo && !g.state().Closed() }

// currentStatus adds what this machine knows to what the host has said.
func (g *Guest) currentStatus() Status {
	status := g.status
	status.Stage, status.Addresses, status.Seats = g.stage, []string{g.address}, markOut(status.Seats, g.state())
	if len(status.Seats) == 0 {
		return status
	}
	if g.catchingUp() && status.Problem == nil && status.Seats[0].Obstacle == "" {
		status.Seats[0].Obstacle = Unconfirmed
	}
	if g.stage == Gathering { // a host of release 1 learns a new name only from the Join
		status.Seats[status.You].Name = g.player.Name
	}
	return status
}

// Rename changes the guest's name, while gathering.
func (g *Guest) Rename(name string) {
	g.change(func() {
		if g.stage == Gathering {
			g.player.Name = game.CleanName(name)
		}
	})
}

// Redirect gives a guest that has lost its host one more address to try.
func (g *Guest) Redirect(address string) error {
	address, err := ParseAddress(address)
	if err == nil {
		g.change(func() { g.typed = address })
	}
	return err
}

// Say implements [Table]. The line is shown when the host sends it back, so without a
// link it waits.
func (g *Guest) Say(text string) { g.SayPhrase("", text) }

// SayPhrase implements [Sitting].
func (g *Guest) SayPhrase(phrase Phrase, text string) {
	g.change(func() {
		if line, admitted := g.admitChat(&g.chatLimit, phrase, text); admitted {
			g.chat.add(line)
		}
	})
}

// Rematch implements [Table].
func (g *Guest) Rematch() { g.change(func() { g.wantsRematch = g.stage == Between }) }

// Leave implements [Table].
func (g *Guest) Leave() { g.leave(false) }

// LeaveForGood implements [Sitting].
func (g *Guest) LeaveForGood() {
	g.goOut()
	g.leave(true)
}

// goOut resigns from a match that can go on without this seat, and waits a moment for
// the host to take that and the reveal (L11).
func (g *Guest) goOut() {
	g.mu.Lock()
	m, seat, state, person := g.match, g.status.You, g.state(), g.player.Level == ""
	g.mu.Unlock()
	if m == nil || state.Format == game.Format1 || !person {
		return
	}
	if state.Check(game.Resign{Seat: seat}) == nil {
		m.Resign(seat)
	}
	for late := time.After(resignTime); g.needed(); {
		select {
		case <-g.changed:
		case <-late:
			return
		}
	}
}

// needed reports whether the match waits for this seat, and could hear from it.
func (g *Guest) needed() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.stage == Playing && g.status.Problem == nil && g.state().Needs(g.status.You)
}

func (g *Guest) leave(forGood bool) {
	g.mu.Lock()
	problem, state := g.status.Problem, g.state()
	// No other copy of a data folder could mend this.
	refused := g.status.Ended && !isAny(problem, folderProblems...)
	g.mu.Unlock()
	m := g.stop(forGood)
	g.closeTable(forGood || refused && isAny(problem, wire.ErrGone, ErrTurnedAway, ErrFull, ErrPutOut))
	switch {
	case m == nil:
	case errors.Is(problem, ErrPutOut), forGood && state.Format != game.Format1 && state.Phase > game.Joining:
		m.Retire()
	case refused && !errors.Is(problem, ErrLeft):
		m.Withdraw()
	default:
		m.Cancel()
	}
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

// givesUp reports whether trying again could change nothing. A table that has had no
// match is not waited for, nor is a host of release 1 that leaves after one.
func (g *Guest) givesUp(cause error) bool {
	return g.host == game.Key{} || g.status.Table == "" && g.stage == Between && errors.Is(cause, ErrLeft) ||
		isAny(cause, ErrRewritten, ErrStranger, ErrBadEntry, ErrVersion, ErrFull, ErrTurnedAway, ErrPutOut, errOwnSave, errMovedOn) ||
		isAny(cause, folderProblems...)
}
