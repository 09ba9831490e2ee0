// Package cover stands between two people at one machine. A screen that holds a
// fleet draws its cover in the place of itself. The cover is given no fleet, so it
// can show none.
package cover

import (
	"time"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/shell"
)

// holdTime keeps a hurried key or click of the last player's from lifting the cover.
const holdTime = 500 * time.Millisecond

// Reason is why a cover is down.
type Reason struct {
	Game    text.Message
	State   game.State
	Seat    game.Seat // who is to take over
	Detail  string    // a message's id
	OnLift  func()
	OnLeave func()
	OnDeal  func() // places the seat's fleet with nobody looking, or nil

	// The turn that has just ended, if any.
	Pegs func() board.Scene
	News text.Message
}

// Cover is up, or down for a reason.
type Cover struct {
	door             *input.Door
	reason           *Reason
	heldUntil        time.Time
	lift, deal, back *control.Button
}

// New returns a cover that is up.
func New(kit *control.Kit) *Cover {
	c := &Cover{door: kit.Door}
	c.lift, c.back = kit.Button(control.Main, c.tryLift), form.NewBack(kit, c.leave)
	c.deal = kit.Button(control.Plain, func() {
		if c.Down() && c.reason.OnDeal != nil {
			c.reason.OnDeal()
		}
	})
	return c
}

// Drop brings the cover down.
func (c *Cover) Drop(reason Reason) {
	c.reason = &reason
	c.hold()
}

// Remove takes the cover away, with nobody taking over.
func (c *Cover) Remove() { c.reason = nil }

// Down reports whether the cover is down.
func (c *Cover) Down() bool { return c.reason != nil }

func (c *Cover) hold() { c.heldUntil = c.door.Now().Add(holdTime) }

func (c *Cover) tryLift() {
	if reason := c.reason; reason != nil && !c.door.Began().Before(c.heldUntil) {
		c.Remove()
		reason.OnLift()
	}
}

func (c *Cover) leave() {
	if c.Down() {
		c.reason.OnLeave()
	}
}

// Typed holds the cover down for a player who is still typing cells: the space in
// "B 7" must not lift it.
func (c *Cover) Typed(char input.Char) {
	if char.Meant != ' ' {
		c.hold()
	}
}

// Over returns a screen's commands, limited to while the cover is up, and the
// cover's own. Enter is not among those, since it is the key that fires.
func (c *Cover) Over(commands ...shell.Command) []shell.Command {
	return append(shell.While(func() bool { return !c.Down() }, commands...),
		shell.While(c.Down, shell.On(input.Space, "keys.lift", c.tryLift), shell.On(input.Escape, "", c.leave))...)
}
