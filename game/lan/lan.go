// Package lan owns the table of a running program, and carries it and its logs between
// computers. A [Host] gives the commands to a [table.Table] and puts the entries of its
// matches in order; a table on one computer is a Host with nobody listening. Each [Guest],
// seated or not, checks every entry.
//
// The rules of a table are package table's, and the game loop is package match's. No fleet
// passes through here before its seat reveals it. docs/protocol.md specifies what is sent.
package lan

import (
	"errors"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/table"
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
	ErrFellowGone  = errors.New("the table has gone on without someone at this computer")
	ErrChatFlood   = errors.New("too much chat at once")

	// These are told to the other side, as are the refusals of package table.

	ErrGarbage    error = wire.ErrGarbage
	ErrOversized  error = wire.ErrOversized
	ErrVersion    error = table.Refusal("version")
	ErrBadEntry   error = table.Refusal("bad-entry")   // the host found a proposal unsound
	ErrRewritten  error = table.Refusal("rewritten")   // a guest found the host's log unsound
	ErrNoWatching error = table.Refusal("no-watching") // the table is private
	ErrCrowded    error = table.Refusal("crowded")     // the table has all the watchers that it takes
	ErrAbandoned        = wire.ErrAbandoned

	// ErrForked means that two soundly signed logs of the match have gone different
	// ways. Two copies of one data folder are enough for that, so it accuses nobody.
	ErrForked error = table.Refusal("forked")
	// ErrReplaced means that a newer copy of the guest's data folder has its seat.
	ErrReplaced error = table.Refusal("replaced")
	// ErrFleetLost means that a machine no longer has the fleet that it committed
	// to. On that machine it comes with [store.ErrBadSecret].
	ErrFleetLost error = table.Refusal("fleet-lost")
)

// Blameless reports whether an error comes of an older or a second copy of a data folder.
func Blameless(err error) bool { return isAny(err, ErrForked, ErrReplaced, ErrFleetLost) }

func isAny(err error, targets ...error) bool {
	return slices.ContainsFunc(targets, func(target error) bool { return errors.Is(err, target) })
}

// PortError means that another program listens where a host was told to.
type PortError struct{ Address string }

func (e PortError) Error() string { return e.Address + " is taken" }

// Snapshot is a table and its match at one moment.
type Snapshot struct {
	table.View
	// Match is the zero value while gathering. A watcher's has only the log.
	Match match.Update
	// Updates counts the changes of Match, so that each can be told from the last.
	Updates int
	// Moves has, for each seat of this computer, the match that takes its moves.
	Moves [game.MaxSeats]*match.Match
	// Phones has, at a host, what each person on a phone may know. Their seats are in no other snapshot.
	Phones map[table.Key]Snapshot
}

// State returns the match's.
func (s Snapshot) State() game.State { return s.Match.Log.State() }

// Heard is a line of chat, or else a note of something that was refused.
type Heard struct {
	From table.Person
	table.Say
	Note error
}

// Config is what a table needs from its machine.
type Config struct {
	// Config is given to each match. The table fills in Notify, CatchingUp and OnLAN.
	match.Config
	// Changed and Heard are called in order, on the table's goroutine. They must neither
	// wait nor call the table. Heard may be nil.
	Changed func(Snapshot)
	Heard   func(Heard)
	// Listen is where a host listens, or empty for the default port or else any.
	// With a loopback address nothing is announced or browsed for.
	Listen string
	// Patience is how long a match stands still before it is [table.View.Slow], or 0 for a
	// minute, or with a turn clock for a little more than a turn.
	Patience time.Duration
	// Waits has a lone guest that is put out come back to wait in line, as one of a party does.
	Waits bool

	network network // nil for the machine's own
}

// Table is a [Host] or a [Guest].
type Table interface {
	// Do gives a command in the name of this computer, and does not wait for it. The
	// result says, to a caller who cares, why it was refused, or nil.
	Do(table.Command) <-chan error
	// Leave says goodbye and lets go of the match. Nothing is reported once it returns.
	Leave(Leaving)
}

// Leaving is how a table is left. A match stays saved in every case, unless it holds
// nothing to come back to.
type Leaving int

// The ways to leave.
const (
	ForNow Leaving = iota // the table stays saved
	// ForGood forgets the table, and a host closes it. The people here resign
	// their match first (E4).
	ForGood
	// Quitting is ForNow for a window that closes, and keeps even an untouched match.
	Quitting
	// Finished is for a host that has waited long enough. If the match is closed it is
	// ForGood, and the match is not kept for guests who lack its end.
	Finished
)
