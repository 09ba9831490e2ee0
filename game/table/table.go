// Package table is who is here, who sits, the score and the next game. A [Table] is a
// value: a [Command] goes in, and a new table or a refusal comes out. A [View] is what one
// computer knows of a table, and what its people may do now.
//
// It has no lock, clock, disk or network. Package lan owns the table of a running program,
// also when nobody is listening, and does the saving and sending that each change calls for.
package table

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"flotilla/game"
)

const (
	// MaxPeople is how many a table holds in its seats and its line together.
	MaxPeople = 16
	// MaxRemembered bounds [Table.People]. Of those who have left, those who have won least make way.
	MaxRemembered = 64
	// maxRecent is more matches than a crash can leave open at one table.
	maxRecent = 8
)

// Key names a person or a table: a public key, in hex.
type Key string

// KeyOf returns the name of a public key.
func KeyOf(key game.Key) Key { return Key(hex.EncodeToString(key[:])) }

// Valid reports whether text from a file or the network is a key.
func (k Key) Valid() bool {
	data, err := hex.DecodeString(string(k))
	return err == nil && len(data) == len(game.Key{}) && KeyOf(game.Key(data)) == k
}

// MatchID returns a match's id in hex, or "" if it has not been opened.
func MatchID(state game.State) string {
	if state.Phase == game.Unopened {
		return ""
	}
	return hex.EncodeToString(state.ID[:])
}

// Stage is where a table is in its evening.
type Stage string

// The stages.
const (
	Gathering Stage = "gathering" // no match is open, and people come and go
	Playing   Stage = "playing"
	Between   Stage = "between" // a match is closed, and still shown
)

// Presence is whether a person is at the table.
type Presence string

// The presences.
const (
	Open Presence = "open" // of a seat that anyone may take
	Here Presence = "here"
	Lost Presence = "lost" // the link fell silent or broke
	Left Presence = "left" // on purpose, and perhaps not for long
	Gone Presence = "gone" // for good
)

// Options are the settings of a table that are no part of the rules.
type Options struct {
	Seconds  int  `json:"seconds,omitempty"`  // for a turn: one of [TurnSeconds]
	Private  bool `json:"private,omitempty"`  // nobody may watch who has no place in the line
	NoPhones bool `json:"noPhones,omitempty"` // only a host knows it
}

// TurnSeconds lists the times that a table may give a turn. The first is no limit.
func TurnSeconds() []int { return []int{0, 15, 30, 60} }

// Clock is how long a turn may take, or zero for no limit.
func (o Options) Clock() time.Duration { return time.Duration(o.Seconds) * time.Second }

// Clean takes a time that is not on offer for no limit.
func (o Options) Clean() Options {
	if !slices.Contains(TurnSeconds(), o.Seconds) {
		o.Seconds = 0
	}
	return o
}

// Person is someone who is at a table, or has played at it. Results belong to the key, in
// whichever seat and under whichever name (E3).
type Person struct {
	Key Key `json:"key"`
	game.Player
	// Number tells namesakes apart. It counts from 1, which is the one who opened the table.
	Number int `json:"number"`
	// Local means that the host's computer plays for the person. A guest's key is the one
	// in the log, and that of a team or a phone need not be.
	Local    bool     `json:"local,omitempty"`
	Phone    bool     `json:"phone,omitempty"` // is local, but has a screen of their own
	Presence Presence `json:"presence"`
	Resting  bool     `json:"resting,omitempty"` // sits out, and keeps their place in the line
	// NeedsSeat marks a guest whose program cannot wait in line, or do without the host in the first seat.
	NeedsSeat bool `json:"needsSeat,omitempty"`
	Wins      int  `json:"wins,omitempty"`
	Played    int  `json:"played,omitempty"`
	Streak    int  `json:"streak,omitempty"` // wins in a row, up to the last match
	Moved     int  `json:"moved,omitempty"`  // how often the person has been handed to another phone in this match
	Next      bool `json:"-"`                // would be seated if a match began now
	Rematch   bool `json:"-"`                // has asked for one
}

// Table is the whole of a table, as its host knows it. Its JSON is what is stored.
type Table struct {
	// Host is the table's id, and the key that gives the host's commands. It is no person's.
	Host    Key        `json:"host"`
	Rules   game.Rules `json:"rules"` // as chosen; a match may have fewer seats
	Options Options    `json:"options"`
	Stage   Stage      `json:"stage"`
	People  Line       `json:"people"`
	// Seats has the local people first. While gathering it has those who play next.
	// In a match it has every seat, with "" for one that nobody has had.
	Seats  []Key  `json:"seats"`
	Match  string `json:"match,omitempty"`  // the id of the one that is open
	Played int    `json:"played,omitempty"` // how many were closed here

	// The ids of the last few matches that are in the score, that were called off before
	// all had joined, and that were called off later.
	Counted   []string `json:"counted,omitempty"`
	CalledOff []string `json:"calledOff,omitempty"`
	Abandoned []string `json:"abandoned,omitempty"`

	Live `json:"-"`
}

// Live is the part of a table that is not stored.
type Live struct {
	State   game.State // of the open match
	Held    bool       // the match waits for the host's disk
	Resumed bool       // the match was read from disk
	Rematch bool       // the host has asked for one
	Clock   Clock
	// First has the first turn of a match that [Table.Starting] calls for. NoSeat draws lots.
	First game.Seat
	// Dismissed lists the guests whom the last command has sent away.
	Dismissed []Dismissal

	saved []game.Side // as far as the host's disk has them; nobody is told of a put-out that a crash could undo
}

// Dismissal is a guest that has to go, and why.
type Dismissal struct {
	Key    Key
	Reason error
}

// New returns a table at which people of the host's computer are gathering.
func New(host Key, rules game.Rules, people ...Add) (Table, error) {
	t, err := Table{Host: host, Rules: rules, Stage: Gathering}, rules.Validate()
	for _, person := range people {
		if err == nil {
			t, err = t.Apply(host, person)
		}
	}
	return t, err
}

// Apply returns the table after a command that a guest or the host has given, or else the
// table as it was and why not.
func (t Table) Apply(by Key, command Command) (Table, error) {
	next := t.clone()
	if err := command.apply(&next, by); err != nil {
		return t, err
	}
	next.settle()
	if next.rematchAgreed() {
		next.start(next.State.NextFirst())
	}
	return next, nil
}

func (t Table) clone() Table {
	t.People, t.Seats, t.Dismissed = slices.Clone(t.People), slices.Clone(t.Seats), nil
	return t
}

// Starting reports whether the table calls for a new match. Its owner opens one, and
// answers with [Follow].
func (t Table) Starting() bool { return t.Stage == Playing && t.Match == "" }

// Person returns the person with a key, or the zero value.
func (t Table) Person(key Key) Person { return t.People.Person(key) }

// person is for changing a person. What is done to one who is unknown is lost.
func (t *Table) person(key Key) *Person {
	if i := t.People.index(key); i >= 0 {
		return &t.People[i]
	}
	return &Person{}
}

// SeatOf returns a person's seat, or NoSeat.
func (t Table) SeatOf(key Key) game.Seat { return game.Seat(slices.Index(t.Seats, key)) }

// Joined reports whether the open match's log has the person in a seat.
func (t Table) Joined(key Key) bool {
	seat := t.SeatOf(key)
	return seat != game.NoSeat && int(seat) < len(t.State.Sides)
}

// LocalPlayers lists those in the first seats, who play at the host's computer.
func (t Table) LocalPlayers() (players []game.Player) {
	for _, key := range t.Seats {
		if p := t.Person(key); p.Local {
			players = append(players, p.Player)
		}
	}
	return players
}

// Free counts the seats that someone who comes now could have.
func (t Table) Free() int {
	if t.Stage == Playing {
		return len(t.openSeats())
	}
	return max(t.Rules.Seats-len(t.People.Next()), 0)
}

// openSeats are those of a match that are anyone's. A guest that died in the moment before
// its Join may have lost its key.
func (t Table) openSeats() (seats []game.Seat) {
	for i := len(t.State.Sides); i < len(t.Seats); i++ {
		if t.Person(t.Seats[i]).Presence != Here {
			seats = append(seats, game.Seat(i))
		}
	}
	return seats
}

// newKey makes one up for a local person who brings none.
func (t Table) newKey() Key {
	for n := 0; ; n++ {
		if key := KeyOf(sha256.Sum256(fmt.Append(nil, t.Host, " ", n))); t.Person(key).Key == "" {
			return key
		}
	}
}

// CleanPlayer returns a player whose name and level are safe to show.
func CleanPlayer(p game.Player) game.Player {
	return game.Player{Name: game.CleanName(p.Name), Level: game.Level(game.CleanName(string(p.Level)))}
}

func withRecent(ids []string, id string) []string {
	return append(slices.Clip(ids[max(len(ids)-maxRecent+1, 0):]), id)
}
