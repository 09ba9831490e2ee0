// Package lan lets machines find each other and carries a match's log between
// them. A [Host] puts the entries in order and each [Guest] checks every one.
// The game loop is package match's: nothing here knows a rule, and no fleet
// passes through before its seat reveals it. docs/protocol.md specifies what is
// sent.
package lan

import (
	"errors"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/store"
)

// defaultPort is where a host listens unless it is taken.
const defaultPort = 47474

// Why a connection was not made, or ended.
var (
	ErrNoSuchName  = errors.New("no machine has that name")
	ErrUnreachable = errors.New("there is no route to that address")
	ErrRefused     = errors.New("nothing listens at that address")
	ErrNoAnswer    = errors.New("nothing answers at that address")
	ErrNotFlotilla = wire.ErrNotFlotilla
	ErrMute        = wire.ErrMute
	ErrLost        = wire.ErrLost
	ErrLeft        = wire.ErrLeft
	ErrCrowd       = errors.New("too many connections at once")
	ErrChatFlood   = errors.New("too much chat at once")

	// These are told to the other side.

	ErrGarbage    error = wire.ErrGarbage
	ErrOversized  error = wire.ErrOversized
	ErrVersion    error = wire.Refusal("version")
	ErrFull       error = wire.Refusal("full")
	ErrStranger   error = wire.Refusal("stranger")    // the key is not the seat's
	ErrOtherMatch error = wire.Refusal("other-match") // the host has another match open
	ErrTurnedAway error = wire.Refusal("turned-away")
	ErrBadEntry   error = wire.Refusal("bad-entry") // the host found a proposal unsound
	ErrRewritten  error = wire.Refusal("rewritten") // a guest found the host's log unsound

	// ErrForked means that two soundly signed logs of the match have gone different
	// ways. Two copies of one data folder are enough for that, so it accuses nobody.
	// On a guest, this and the next may come with [ErrRewritten], as release 1 called
	// them, so test for these first.
	ErrForked error = wire.Refusal("forked")
	// ErrHostBehind means that the host has lost entries, and is of a release that
	// cannot take them back.
	ErrHostBehind error = wire.Refusal("behind")
	// ErrReplaced means that a newer copy of the guest's data folder has its seat.
	ErrReplaced error = wire.Refusal("replaced")
	// ErrFleetLost means that a machine no longer has the fleet that it committed
	// to. On that machine it comes with [store.ErrBadSecret].
	ErrFleetLost error = wire.Refusal("fleet-lost")
)

// PortError means that another program listens where a host was told to.
type PortError struct{ Address string }

func (e PortError) Error() string { return e.Address + " is taken" }

// Presence is whether a seat's player is at the table.
type Presence string

// The presences.
const (
	Open Presence = "open" // nobody has the seat
	Here Presence = "here"
	Lost Presence = "lost" // the link fell silent or broke
	Left Presence = "left" // on purpose; the seat is kept all the same
)

// Obstacle is what keeps a seat from playing, besides its presence.
type Obstacle string

// The obstacles.
const (
	// Unconfirmed is a seat that may have entries which a machine that has resumed lacks.
	// That machine signs nothing until it knows, or until [Host.GoOn].
	Unconfirmed Obstacle = "unconfirmed"
	// Ahead is a guest that has entries which the host has lost, and is of a release
	// that cannot hand them back.
	Ahead Obstacle = "ahead"
	// Forked is a seat that has stopped with [ErrForked].
	Forked Obstacle = "forked"
	// FleetLost is a seat that has stopped with [ErrFleetLost].
	FleetLost Obstacle = "fleet-lost"
	// Unsaved is a seat whose disk refuses the match. Its moves wait, and the others' go on.
	Unsaved Obstacle = "unsaved"
)

var obstacles = []Obstacle{Unconfirmed, Ahead, Forked, FleetLost, Unsaved}

// Seat is one place at the table.
type Seat struct {
	game.Player
	Presence Presence
	Rematch  bool     // the player has asked for one
	Obstacle Obstacle // or ""
}

func (s Seat) obstructsPlay() bool { return s.Obstacle != "" && s.Obstacle != Unsaved }

// Status is the table as this machine knows it.
type Status struct {
	Rules game.Rules
	Seats []Seat    // empty until a guest has been let in
	You   game.Seat // a host has seat 0, and perhaps the next ones too

	// Addresses is where a host can be reached, the likeliest first, or the one that a guest dials.
	Addresses []string
	// Contact is what a host has heard from other machines.
	Contact Contact
	// Problem is why a guest has no link, or why a host has ended, or nil.
	Problem error
	// Ended means that a guest has stopped trying, or that a host has lost its fleet.
	Ended bool
	// Delivered means that every other machine is known to have the whole log.
	Delivered bool
}

// Awaited lists the seats that play is paused for.
func (s Status) Awaited() (seats []game.Seat) {
	for i, seat := range s.Seats {
		if seat.Presence != Here || seat.obstructsPlay() {
			seats = append(seats, game.Seat(i))
		}
	}
	return seats
}

// With lists the seats that have an obstacle, this machine's included.
func (s Status) With(obstacle Obstacle) (seats []game.Seat) {
	for i, seat := range s.Seats {
		if seat.Obstacle == obstacle {
			seats = append(seats, game.Seat(i))
		}
	}
	return seats
}

func (s Status) equal(o Status) bool {
	return s.Rules.Equal(o.Rules) && slices.Equal(s.Seats, o.Seats) && s.You == o.You && slices.Equal(s.Addresses, o.Addresses) &&
		(s.Problem == nil) == (o.Problem == nil) && (s.Problem == nil || s.Problem.Error() == o.Problem.Error()) &&
		s.Contact == o.Contact && s.Ended == o.Ended && s.Delivered == o.Delivered
}

// Events is how a table reports. They are called one at a time and in order, on
// goroutines of the table's, and must neither wait nor call the table.
type Events struct {
	Status func(Status)
	Opened func(*match.Match, match.Update) // a match or a rematch; the table closes it
	Update func(match.Update)
	Chat   func(from game.Seat, text string)
	Note   func(error) // something was refused, and the table is undisturbed
}

// Config is what a table needs from its machine.
type Config struct {
	Store  *store.Store
	Events Events
	Pace   time.Duration // as for [match.Config]
	// Listen is where a host listens, or empty for the default port or else any.
	// With a loopback address nothing is announced or browsed for.
	Listen string

	network network     // nil for the machine's own
	shared  func() bool // whether a guest has company in its party, or nil
}

// Table is a [Host], a [Guest] or a [Party].
type Table interface {
	// Say sends a line of chat.
	Say(text string)
	// Rematch asks for another match once this one is closed. It starts when
	// every machine has asked.
	Rematch()
	// Leave says goodbye and lets go of the match, which stays saved. No event
	// follows.
	Leave()
}
