package table

import (
	"fmt"
	"slices"
	"strings"

	"flotilla/game"
)

// Role is a computer's part at a table.
type Role int

// The roles. Nobody listens at the first three.
const (
	Away    Role = iota // it is at no table
	Solo                // a match that was begun with no gathering, and whose table is not stored
	Shared              // people have gathered at this one computer
	Host                // others may join
	Guest               // it has joined another
	Watcher             // and has no seat
)

// Link is how a guest or a watcher stands with its host.
type Link int

// The links. A host is Linked, unless it has lost its fleet.
const (
	Linked    Link = iota
	Dialling       // it has not been let in yet
	Searching      // it has lost the host, and keeps trying
	Stopped        // trying again could change nothing
)

// Obstacle is what keeps a seat from playing, besides its presence.
type Obstacle string

// The obstacles.
const (
	// Unconfirmed is a seat that may have entries which a computer that has resumed lacks.
	// That computer signs nothing until it knows, or until [GoOn].
	Unconfirmed Obstacle = "unconfirmed"
	Ahead       Obstacle = "ahead"      // it has such entries, and may not hand them back
	Forked      Obstacle = "forked"     // its log has gone another way
	FleetLost   Obstacle = "fleet-lost" // it no longer has the fleet that it committed to
	Unsaved     Obstacle = "unsaved"    // its moves wait for its disk, and the others' go on
	InMemory    Obstacle = "in-memory"  // it plays on, but its disk has none of the match
)

// Obstacles lists them all.
func Obstacles() []Obstacle {
	return []Obstacle{Unconfirmed, Ahead, Forked, FleetLost, Unsaved, InMemory}
}

// Seat is one place at the table, with the person who has it.
type Seat struct {
	Key Key // "" for an open seat, or if the host does not say
	game.Player
	Presence Presence
	Rematch  bool     // the person has asked for one
	Obstacle Obstacle // or ""
	Wins     int      // at this table, in any seat and any game
	Phone    bool
	Out      bool // the match goes on without the team (L11, L12)
}

// obstructs holds for a seat that is out only while it may have entries that are lacking.
func (s Seat) obstructs() bool {
	return s.Obstacle == Unconfirmed || !s.Out && slices.Contains([]Obstacle{Ahead, Forked, FleetLost}, s.Obstacle)
}

// View is a table as one computer knows it.
type View struct {
	Role    Role
	Stage   Stage
	Table   Key
	Rules   game.Rules
	Chosen  game.Rules // at a host, the rules before a match took open seats away
	Options Options
	Seats   []Seat      // empty until a guest has been let in
	Own     int         // how many of the first seats the host's computer has
	Mine    []game.Seat // the seats of this computer
	Ours    []Key       // its people, seated or not
	People  Line
	Played  int  // matches that were closed at this table
	Counted bool // the open match may be among them
	Clock   Clock

	Watchers []string // their names

	// Addresses is where a host can be reached, the likeliest first, or the one that a guest dials.
	Addresses []string
	Contact   Contact
	Link      Link
	HostIs    Presence // while the link is down
	Problem   error    // why the link is down or has stopped, or nil
	HostHeld  bool     // the match waits for the disk of a host who has no seat to say so
	Slow      bool     // the match has stood still for long
	Delivered bool     // every other computer is known to have the whole log

	// [View.With] fills in the rest.

	// Missing lists the seats that the table waits for: to play, to reveal a fleet, or once
	// the match is closed for a rematch.
	Missing []game.Seat
	Late    []game.Seat // the seats of others who are here, and whom a slow match waits for
	May     May
}

// View returns what the host, a guest or with no key a watcher may know of the table itself.
func (t Table) View(you Key) View {
	v := View{
		Stage: t.Stage, Table: t.Host, Rules: t.Rules, Chosen: t.Rules, Options: t.Options, Own: len(t.LocalPlayers()), People: t.People,
		Played: t.Played, Counted: t.Stage == Between, Clock: t.Clock,
	}
	v.HostHeld = t.Held && v.Own == 0
	if t.State.Phase != game.Unopened {
		v.Rules = t.State.Rules
	}
	v.Seats = slices.Repeat([]Seat{{Presence: Open}}, v.Rules.Seats)
	for i, key := range t.Seats {
		if p := t.Person(key); p.Presence == Here || i < len(t.State.Sides) {
			v.Seats[i] = Seat{Key: key, Player: p.Player, Presence: p.Presence, Rematch: p.Rematch || p.Local && !p.Phone && t.Rematch, Wins: p.Wins, Phone: p.Phone}
		}
		if t.speaksFor(you, key) {
			v.Mine = append(v.Mine, game.Seat(i))
		}
	}
	for _, p := range t.People {
		if p.HasPlace() && t.speaksFor(you, p.Key) {
			v.Ours = append(v.Ours, p.Key)
		}
	}
	return v
}

// OnLAN reports whether other computers can be at the table.
func (v View) OnLAN() bool { return v.Role >= Host }

// Ended reports whether this computer has stopped for good. The problem says why.
func (v View) Ended() bool { return v.Link == Stopped }

// You returns this computer's first seat, or NoSeat.
func (v View) You() game.Seat { return append(slices.Clip(v.Mine), game.NoSeat)[0] }

// Address returns the first of the addresses, or "".
func (v View) Address() string { return append(slices.Clip(v.Addresses), "")[0] }

// Players returns who sits in each seat.
func (v View) Players() (players []game.Player) {
	for _, seat := range v.Seats {
		players = append(players, seat.Player)
	}
	return players
}

func (v View) seatsWhere(holds func(game.Seat, Seat) bool) (seats []game.Seat) {
	for i, seat := range v.Seats {
		if holds(game.Seat(i), seat) {
			seats = append(seats, game.Seat(i))
		}
	}
	return seats
}

// Taken counts the seats that are not open.
func (v View) Taken() int {
	return len(v.seatsWhere(func(_ game.Seat, s Seat) bool { return s.Presence != Open }))
}

// Awaited lists the seats that play is paused for.
func (v View) Awaited() []game.Seat {
	return v.seatsWhere(func(_ game.Seat, s Seat) bool { return s.Presence != Here && !s.Out || s.obstructs() })
}

// Having lists the seats that have one of those obstacles, this computer's included.
func (v View) Having(obstacles ...Obstacle) []game.Seat {
	return v.seatsWhere(func(_ game.Seat, s Seat) bool { return slices.Contains(obstacles, s.Obstacle) })
}

// SeatOf returns a person's seat, or NoSeat.
func (v View) SeatOf(key Key) game.Seat {
	return game.Seat(slices.IndexFunc(v.Seats, func(s Seat) bool { return s.Key == key }))
}

// Entrant returns how a seat's person goes into the log. A match tells namesakes apart by their
// seats and a table by their numbers, so where those differ the name has the number in it.
func (v View) Entrant(seat game.Seat, player game.Player) game.Player {
	own := v.People.Person(v.Seats[seat].Key)
	alike := v.People.Where(func(p Person) bool { return p.Level == "" && strings.EqualFold(p.Name, player.Name) })
	moved := slices.ContainsFunc(alike, func(p Person) bool { return p.Number != int(v.SeatOf(p.Key))+1 })
	switch {
	case player.Level != "" || own.Number == 0:
	case player.Name == "" && own.Number != int(seat)+1:
		player.Name = fmt.Sprint("#", own.Number)
	case player.Name != "" && len(alike) > 1 && moved:
		number := fmt.Sprintf(" (%d)", own.Number)
		player.Name = game.CleanText(player.Name, game.MaxNameLength-len(number)) + number
	}
	return player
}

// Waiting lists those who are here and want to play, but have no seat.
func (v View) Waiting() Line {
	return v.People.Where(func(p Person) bool { return p.wantsSeat() && v.SeatOf(p.Key) == game.NoSeat })
}

// TakesTurns reports whether people wait for a seat, or the host does not play. The next match
// is then no rematch to agree on, but the host's to start.
func (v View) TakesTurns() bool { return len(v.Waiting()) > 0 || v.People.Owner().Resting }

// HasLine is TakesTurns, and holds also while all who would wait are sitting out.
func (v View) HasLine() bool {
	return v.TakesTurns() || slices.ContainsFunc(v.People, func(p Person) bool { return p.Resting && p.HasPlace() })
}

// HasCompany reports whether leaving would leave someone at another screen.
func (v View) HasCompany() bool {
	there := func(p Person) bool {
		return (p.Presence == Here || p.Presence == Lost) && !slices.Contains(v.Ours, p.Key)
	}
	if v.Role == Guest {
		return !v.Ended() && len(v.Seats) > 0 && v.HostIs != Left
	}
	return v.Role == Host && !v.Ended() && slices.ContainsFunc(v.People, there)
}

// IsWatched reports whether this computer hosts for watchers.
func (v View) IsWatched() bool { return v.Role == Host && len(v.Watchers) > 0 }
