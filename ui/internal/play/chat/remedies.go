package chat

import (
	"errors"
	"slices"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// wayOn returns the question behind the one button for whoever is kept waiting, if there is a
// way besides waiting and leaving.
func (c *Chat) wayOn() (q shell.Question, found bool) {
	switch may := c.session.Table().May; {
	case len(may.GoOn) > 0:
		q = c.goingOn()
		if may.Abandon {
			q.Other, q.OnOther = "abandon.button", c.abandoning().OnYes
		}
	case len(may.PutOut) > 0:
		q = c.puttingOut(may.PutOut[0])
	case may.Abandon:
		q = c.abandoning()
	}
	return q, q.Title != nil
}

// leftBehind reports whether the table has gone on without this computer's match.
func (c *Chat) leftBehind() bool {
	now := c.session.Table()
	return now.May.Watch || now.May.Abandon && errors.Is(now.Problem, table.ErrOtherMatch)
}

// joinAgain lets go of that match, and asks for a place in the line.
func (c *Chat) joinAgain() {
	now := c.session.Table()
	if !c.leftBehind() {
		return
	}
	if !now.May.Watch {
		_ = c.session.Abandon() // if it cannot be marked, it is found again, and this is offered again
	}
	_ = c.session.Join(now.Address(), now.Seats[now.You()].Player) // the address has worked once
}

func (c *Chat) goingOn() shell.Question {
	return shell.Question{
		Title: text.Later("link.go-on.title"),
		Detail: func() string {
			return text.T("link.go-on.detail", "Names", words.Names(c.session.State(), c.session.Table().May.GoOn))
		},
		Yes: "link.go-on", No: "button.cancel", OnYes: func() { c.session.Do(table.GoOn{}) },
		While: func() bool { return len(c.session.Table().May.GoOn) > 0 },
	}
}

func (c *Chat) puttingOut(seat game.Seat) shell.Question {
	return shell.Question{
		Title: func() string { return text.T("link.put-out.title", "Name", words.Player(c.session.State(), seat)) },
		Detail: func() string {
			return text.Either(c.session.State().PlaysOn(), "link.put-out.detail", "link.put-out.ends")
		},
		Yes: "link.put-out.button", No: "link.wait", OnYes: func() { c.session.Do(table.PutOut{Seat: seat}) },
		While: func() bool { return slices.Contains(c.session.Table().May.PutOut, seat) },
	}
}

func (c *Chat) abandoning() shell.Question {
	return shell.Question{
		Title: text.Later("abandon.title"), Detail: text.Later("abandon.detail"),
		Yes: "abandon.button", No: "link.wait", While: func() bool { return c.session.Table().May.Abandon },
		OnYes: func() {
			err := c.session.Abandon()
			if !c.session.Table().OnLAN() {
				c.window.Show(route.Home{})
			}
			if err != nil {
				c.window.Warn(words.Because("home.not-moved", err))
			}
		},
	}
}
