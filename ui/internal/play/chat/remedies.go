package chat

import (
	"slices"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// remedies lists what can be done about the trouble, besides waiting and leaving.
// Each is the question to ask first, and its button says what Yes does.
func (c *Chat) remedies() (all []shell.Question) {
	if len(c.session.Table().May.GoOn) > 0 {
		all = append(all, c.goingOn())
	} else if seats := c.session.Table().May.PutOut; len(seats) > 0 {
		all = append(all, c.puttingOut(seats[0]))
	}
	if c.session.Table().May.Abandon {
		all = append(all, c.abandoning())
	}
	return all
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
