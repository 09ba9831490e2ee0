// Package lan lets machines find each other and carries a match's log between
// them. A [Host] keeps a table, which outlives its matches, and puts their entries
// in order. Each [Guest] and each [Watcher] checks every one.
// The game loop is package match's: nothing here knows a rule, and no fleet
// passes through before its seat reveals it. docs/protocol.md specifies what is
// sent.
package lan

import (
	"errors"
	"time"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/record"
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
	ErrBadEntry   error = wire.Refusal("bad-entry")   // the host found a proposal unsound
	ErrRewritten  error = wire.Refusal("rewritten")   // a guest found the host's log unsound
	ErrPutOut     error = wire.Refusal("put-out")     // the match has gone on without the team (L12)
	ErrNoWatching error = wire.Refusal("no-watching") // the table is private, or of release 1
	ErrCrowded    error = wire.Refusal("crowded")     // the table has all the watchers that it takes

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

// Events is how a table reports. They are called one at a time and in order, on
// goroutines of the table's, and must neither wait nor call the table.
type Events struct {
	Status func(Status)
	Opened func(*match.Match, match.Update) // a match or a rematch; the table closes it
	Update func(match.Update)
	Chat   func(from game.Seat, text string)
	Note   func(error) // something was refused, and the table is undisturbed
	// Phrase, unless nil, is called in the place of Chat for a phrase that is known.
	Phrase func(from game.Seat, phrase Phrase)
	// Seen is a watcher's, which needs no other but Status. It is given the log after
	// each entry or burst of entries, for each match in turn.
	Seen func(record.Log)
}

// Config is what a table needs from its machine.
type Config struct {
	Store  *store.Store
	Events Events
	Pace   time.Duration // as for [match.Config]
	// Listen is where a host listens, or empty for the default port or else any.
	// With a loopback address nothing is announced or browsed for.
	Listen string

	network network         // nil for the machine's own
	shared  func() bool     // whether a guest has company in its party, or nil
	seated  func(game.Seat) // tells a party the seat of a match that is about to open, or nil
	// longest continues a guest's log as far as anyone in its party can, or is nil.
	longest func(record.Log) record.Log
}

// Table is a [Host], a [Guest] or a [Party].
type Table interface {
	// Say sends a line of chat.
	Say(text string)
	// Rematch asks for another match once this one is closed. It starts when
	// every machine has asked.
	Rematch()
	// Leave says goodbye for now, and lets go of the match. It and the table stay
	// saved. No event follows.
	Leave()
}

// Sitting is a [Table] that lasts the evening.
type Sitting interface {
	Table
	// SayPhrase sends a ready phrase. The text is the sender's wording, for a program
	// that does not know the phrase.
	SayPhrase(phrase Phrase, text string)
	// LeaveForGood is Leave for someone who will not be back, and forgets the table.
	// A host closes it. In a match that can go on without them, a guest's people
	// resign first (L11).
	LeaveForGood()
}
