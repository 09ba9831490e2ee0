// Package wire is one connection between a host and a guest: TLS with the
// seats' own keys, bounded frames and heartbeats. It knows nothing of matches.
// docs/protocol.md specifies it.
package wire

import (
	"context"
	"errors"
	"fmt"

	"flotilla/game"
	"flotilla/game/table"
)

// Version is the protocol's.
const Version = 1

// The types of message. One of an unknown type is ignored.
const (
	Hello   = "hello"
	Welcome = "welcome"
	Refuse  = "refuse"
	Table   = "table"
	Start   = "start"
	Entry   = "entry"
	Propose = "propose"
	Ack     = "ack"
	Fetch   = "fetch"
	Disk    = "disk"
	Rematch = "rematch"
	Rename  = "rename"
	Chat    = "chat"
	Deny    = "deny"
	People  = "people"
	Clock   = "clock"
	Sit     = "sit"
	Stop    = "stop"
	Ping    = "ping"
	Bye     = "bye"
)

// Can is what a host says that it knows, and GuestCan what a guest does. This program takes
// every peer to know all of it, but Flotilla 0.2 asks.
var (
	Can      = []string{"catch-up", "evening", "watch"}
	GuestCan = []string{"catch-up", "format-2", "evening"}
)

// Message is one frame. Each type uses a few of the fields, and seats count
// from 1.
type Message struct {
	Type      string      `json:"type"`
	Version   int         `json:"version,omitempty"`
	Reason    string      `json:"reason,omitempty"`
	Name      string      `json:"name,omitempty"`
	Level     game.Level  `json:"level,omitempty"`
	Match     string      `json:"match,omitempty"`
	Seat      int         `json:"seat,omitempty"`
	N         int         `json:"n,omitempty"`
	Line      string      `json:"line,omitempty"`
	Text      string      `json:"text,omitempty"`
	Rules     *game.Rules `json:"rules,omitempty"`
	Seats     []Seat      `json:"seats,omitempty"`
	Can       []string    `json:"can,omitempty"`
	Copy      string      `json:"copy,omitempty"`
	Closed    bool        `json:"closed,omitempty"`
	Held      bool        `json:"held,omitempty"`
	Phrase    string      `json:"phrase,omitempty"`
	Watch     bool        `json:"watch,omitempty"`
	CanWait   bool        `json:"canWait,omitempty"` // in line, and take any seat
	Key       string      `json:"key,omitempty"`
	Resting   bool        `json:"resting,omitempty"`
	Final     bool        `json:"final,omitempty"`
	Abandoned bool        `json:"abandoned,omitempty"`
	People    []Seat      `json:"people,omitempty"`
	Turn      int         `json:"turn,omitempty"`
	Left      int         `json:"left,omitempty"` // seconds
	Running   bool        `json:"running,omitempty"`

	// The rest is of a Table message.

	Stage    string   `json:"stage,omitempty"`
	Own      int      `json:"own,omitempty"`
	Played   int      `json:"played,omitempty"`
	Clock    int      `json:"clock,omitempty"` // seconds
	Private  bool     `json:"private,omitempty"`
	Watchers []string `json:"watchers,omitempty"`
	Waiting  []string `json:"waiting,omitempty"`
}

// Seat is one seat in a Table message, or one person in a People message.
type Seat struct {
	Key      string     `json:"key,omitempty"`
	Name     string     `json:"name,omitempty"`
	Level    game.Level `json:"level,omitempty"`
	Presence string     `json:"presence"`
	Rematch  bool       `json:"rematch,omitempty"`
	Obstacle string     `json:"obstacle,omitempty"`
	Wins     int        `json:"wins,omitempty"`
	Played   int        `json:"played,omitempty"`
	Number   int        `json:"number,omitempty"`
	Streak   int        `json:"streak,omitempty"`
	Moved    int        `json:"moved,omitempty"`
	Local    bool       `json:"local,omitempty"`
	Phone    bool       `json:"phone,omitempty"`
	Resting  bool       `json:"resting,omitempty"`
	Next     bool       `json:"next,omitempty"`
}

// The refusals that this package makes itself. The other side is told any [table.Refusal].
const (
	ErrGarbage   table.Refusal = "garbage"
	ErrOversized table.Refusal = "oversized"
)

// ErrAbandoned refuses a guest that comes with a match which the host has given up.
var ErrAbandoned = fmt.Errorf("%w: the match was abandoned", table.ErrOtherMatch)

// How else a connection can end.
var (
	ErrNotFlotilla = errors.New("the other side does not speak Flotilla's protocol")
	ErrMute        = errors.New("the other side connected and said nothing")
	ErrLost        = errors.New("the link is lost")
	ErrLeft        = errors.New("the other side has left")
	ErrGone        = fmt.Errorf("%w for good", ErrLeft)
)

// ErrForGood is the cause for which this side says that it will not be back.
var ErrForGood = fmt.Errorf("leaving for good: %w", context.Canceled)
