package lan

import (
	"reflect"
	"slices"
	"time"

	"flotilla/game"
)

// Stage is where a table is in its evening.
type Stage string

// The stages.
const (
	Gathering Stage = "gathering" // no match is open, and people come and go
	Playing   Stage = "playing"
	Between   Stage = "between" // a match is closed, and still shown
	Closed    Stage = "closed"  // the host has left for good
)

// Options are the settings of a table that are no part of the rules.
type Options struct {
	// Clock is how long a turn may take: one of [Clocks]. It is only carried, and each
	// machine runs its own.
	Clock   time.Duration
	Private bool // nobody may watch
}

// Clocks lists the times that a table may give a turn. The first is no limit.
func Clocks() []time.Duration {
	return []time.Duration{0, 15 * time.Second, 30 * time.Second, time.Minute}
}

// optionsOf takes a clock that is not on offer for none.
func optionsOf(seconds int, private bool) Options {
	for _, clock := range Clocks() {
		if options := (Options{clock, private}); options.seconds() == seconds {
			return options
		}
	}
	return Options{Private: private}
}

func (o Options) seconds() int { return int(o.Clock / time.Second) }

// Presence is whether a seat's player is at the table.
type Presence string

// The presences.
const (
	Open Presence = "open" // nobody has the seat
	Here Presence = "here"
	Lost Presence = "lost" // the link fell silent or broke
	Left Presence = "left" // on purpose; the seat is kept all the same
	Gone Presence = "gone" // for good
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
	Wins     int      // at this table, in any seat and any game
	Old      bool     // the program is release 1
	Out      bool     // the match goes on without the team (L11, L12)
}

// obstructsPlay holds for a seat that is out only while it may have entries that are lacking.
func (s Seat) obstructsPlay() bool {
	return s.Obstacle == Unconfirmed || s.Obstacle != "" && s.Obstacle != Unsaved && !s.Out
}

// isOut reports whether a match does without a seat. None does without the first, whose
// machine puts the entries in order, nor at its end without a fleet that is still owed.
func isOut(state game.State, seat game.Seat) bool {
	if state.Format == game.Format1 || seat < 1 || int(seat) >= len(state.Sides) {
		return false
	}
	return state.Sides[seat].Out() && (state.Phase != game.Over || !state.Needs(seat))
}

// markOut returns the seats with Out as a match has it.
func markOut(seats []Seat, state game.State) []Seat {
	seats = slices.Clone(seats)
	for i := range seats {
		seats[i].Out = isOut(state, game.Seat(i))
	}
	return seats
}

// Status is the table as this machine knows it.
type Status struct {
	Stage Stage
	Table string // an id that lasts the evening, or "" from a host of release 1
	Rules game.Rules
	Seats []Seat    // empty until a guest has been let in
	You   game.Seat // a host has seat 0, and perhaps the next ones too
	Own   int       // how many seats the host's machine has

	Played   int      // matches that were closed at this table
	Options  Options  // with no clock while a seat is Old
	Watchers []string // their names
	// Waiting names those who have come between two matches, and have a seat in the next.
	// To them the table is Gathering already.
	Waiting []string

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
		if seat.Presence != Here && !seat.Out || seat.obstructsPlay() {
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
	sameProblem := (s.Problem == nil) == (o.Problem == nil) && (s.Problem == nil || s.Problem.Error() == o.Problem.Error())
	s.Problem, o.Problem = nil, nil
	return sameProblem && reflect.DeepEqual(s, o)
}
