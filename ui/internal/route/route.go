// Package route names the places that the window can show, as plain values. A
// screen goes to another by its route, and so never imports it.
package route

import (
	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/ui/internal/text"
)

// place makes a type a route of the shell.
type place struct{}

func (place) IsRoute() {}

// Home chooses a match.
type Home struct {
	place
	Picked bool // the player has chosen a game, so Enter plays it
	Play   bool // start the chosen one at once
	Solo   bool // and against the computer, whoever was chosen last
}

// People asks who is playing. It is visited, and has been left by the time that it answers.
type People struct {
	place
	Why   text.Message // who is wanted, or nil on Home, where people can be renamed and removed too
	Taken []game.Key   // those who cannot be chosen
	Then  func(store.Person)
}

// Name asks for a person's name, unless they have one. It is visited, like [People].
type Name struct {
	place
	Person game.Key           // zero to add one
	Again  bool               // ask even so
	Then   func(store.Person) // or nil; it is not called if the player goes back
}

// HouseRules edits rules. It is visited, like [People].
type HouseRules struct {
	place
	From game.Rules
	Then func(game.Rules)
}

// Finder hosts or joins a table on the LAN.
type Finder struct {
	place
	Join string // an address to join at once, or empty
	// The address that was tried last and why it failed, or nothing.
	Dialled string
	Failure error
}

// Table is where the seats of the open session are filled.
type Table struct{ place }

// Games chooses the next game of that table.
type Games struct{ place }

// Placement places a seat's fleet in the open match.
type Placement struct {
	place
	Seat game.Seat
}

// Battle plays the open match.
type Battle struct{ place }

// Result tells how the open match has ended.
type Result struct {
	place
	From   game.State // as the battle last showed it, so that hidden hulls can surface
	Seat   game.Seat  // who had the screen
	News   bool       // the match has only just ended
	Typing bool       // a cell was being typed, so the next Enter is no rematch
}

// Hunts is the calendar of the daily hunt.
type Hunts struct {
	place
	Day  game.Day // the one that is chosen, or zero for today
	Play bool     // hunt it at once, if the person still can
}

// Matches is the history and the statistics.
type Matches struct{ place }

// Review goes through a finished match.
type Review struct {
	place
	// One of these says which:
	Log   record.Log
	Saved string // its name in the store
	Path  string // any file

	You game.Seat // whom to call "you", or NoSeat
	// Spoil shows a hunt even to a person who has yet to hunt its day.
	Spoil bool
}

// Phones is where a host helps people on phones.
type Phones struct{ place }

// Help is How to play.
type Help struct {
	place
	Rules game.Rules // it opens on their page
}

// Settings changes the settings.
type Settings struct{ place }
