package table

import (
	"slices"

	"flotilla/game"
)

// This file has what a screen shows of the world around a table.

// MaxChatLength is how many characters a line of chat holds.
const MaxChatLength = 200

// MaxAddressLength holds the longest name of a host, with a scheme and a port.
const MaxAddressLength = 270

// Phrase is a ready line of chat, which each player reads in their own language.
type Phrase string

// The phrases.
const (
	GoodLuck   Phrase = "good-luck"
	WellPlayed Phrase = "well-played"
	YourTurn   Phrase = "your-turn"
	Another    Phrase = "another"
	OneMoment  Phrase = "one-moment"
)

// Contact is how far other computers have got with a host, which tells why nobody joins.
type Contact int

// The contacts.
const (
	Unheard Contact = iota // no other computer has looked for a table, or connected
	Blocked                // the host's own system keeps the program off the network
	Sought                 // another computer has looked for a table, and none has connected
	Reached                // another computer has connected
)

// Listing is a table that was found on the network.
type Listing struct {
	Address   string
	Host      string // the host's name, which may be empty
	Rules     game.Rules
	Free      int  // seats
	Room      bool // in the line
	Stage     Stage
	Table     Key
	Match     string // the id of the one that is open, or ""
	Watchable bool
	Problem   error // why this program cannot join it, or nil
	Way       Way   // how this computer would come to it, or "" if it cannot
}

// KeepsOrder reports whether each table of a list has the same place in the next.
func KeepsOrder(list, next []Listing) bool {
	return len(next) >= len(list) && slices.EqualFunc(list, next[:len(list)], func(a, b Listing) bool { return a.Address == b.Address })
}

// Way is how a computer can come to a table.
type Way string

// The ways.
const (
	JoinIt   Way = "join"
	WatchIt  Way = "watch"
	RejoinIt Way = "rejoin"
)
