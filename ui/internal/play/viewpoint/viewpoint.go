// Package viewpoint decides whose side of a match a window shows, and so is the one
// place where a screen gets a fleet to draw during the battle.
package viewpoint

import (
	"flotilla/game"
	"flotilla/ui/internal/words"
)

// Table says who plays at this machine.
type Table interface {
	Shared() bool
	View(game.Seat) (game.View, bool)
}

// Chair is who has the screen.
type Chair struct {
	Seat   game.Seat
	Lifted bool // that person has lifted a cover, and so looks alone
	Covers bool // two people who share the screen want a cover between their turns
}

// Layout is how the oceans are arranged.
type Layout int

// The layouts.
const (
	OneSide   Layout = iota // a large target, and one's own ocean beside it
	Hunt                    // only the target
	BothSides               // two oceans alike, as the room may see them
	Teams                   // every ocean, around the lamp
)

// Viewpoint is what a window may show of a match.
type Viewpoint struct {
	Layout Layout
	You    game.Seat  // who is called "you", or NoSeat
	Own    game.Seat  // whose ocean is drawn as one's own, or NoSeat if all are targets
	Fleet  game.Fleet // that seat's, or nil if none may be drawn
	// InTheOpen means that several people look at the screen together, so that it
	// needs no cover between their turns.
	InTheOpen bool
}

// Of works the viewpoint out.
func Of(table Table, rules game.Rules, chair Chair) Viewpoint {
	view, here := table.View(chair.Seat)
	shared := table.Shared()
	v := Viewpoint{You: game.NoSeat, Own: game.NoSeat}
	switch {
	case words.Teams(rules):
		v.Layout = Teams
	case !here || shared && !chair.Covers:
		v.Layout = BothSides
	case rules.Hunt:
		v.Layout = Hunt
	}
	v.InTheOpen = shared && v.Layout != OneSide
	if here && !v.InTheOpen {
		v.You, v.Own = chair.Seat, chair.Seat
	}
	if here && (!shared || chair.Lifted) {
		v.Own, v.Fleet = chair.Seat, view.Fleet
	}
	return v
}

// Teller words a state from the viewpoint.
func (v Viewpoint) Teller(state game.State) words.Teller {
	return words.Teller{State: state, You: v.You, Fleet: v.Fleet}
}
