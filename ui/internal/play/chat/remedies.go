package chat

import (
	"slices"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// remedies lists what can be done about the trouble, besides waiting and leaving.
// Each is the question to ask first, and its button says what Yes does.
func (c *Chat) remedies() (all []shell.Question) {
	if len(c.unheard()) > 0 {
		all = append(all, c.goingOn())
	} else if seats := c.session.Dispensable(); len(seats) > 0 && c.session.Hosting() {
		all = append(all, c.puttingOut(seats[0]))
	}
	if c.session.CanAbandon() {
		all = append(all, c.abandoning())
	}
	return all
}

// unheard lists the seats that a resumed host waits to hear from, and may go on without.
func (c *Chat) unheard() []game.Seat {
	link := c.session.Link()
	if !c.session.Hosting() || link.Ended || c.session.State().Closed() {
		return nil
	}
	return slices.Concat(link.With(lan.Unconfirmed), link.With(lan.Ahead))
}

func (c *Chat) goingOn() shell.Question {
	return shell.Question{
		Title: text.Later("link.go-on.title"),
		Detail: func() string {
			return text.T("link.go-on.detail", "Names", words.Names(c.session.State(), c.unheard()))
		},
		Yes: "link.go-on", No: "button.cancel", OnYes: c.session.GoOn,
		While: func() bool { return len(c.unheard()) > 0 },
	}
}

func (c *Chat) puttingOut(seat game.Seat) shell.Question {
	return shell.Question{
		Title: func() string { return text.T("link.put-out.title", "Name", words.Player(c.session.State(), seat)) },
		Detail: func() string {
			return text.Either(c.session.State().PlaysOn(), "link.put-out.detail", "link.put-out.ends")
		},
		Yes: "link.put-out.button", No: "link.wait", OnYes: func() { c.session.PutOut(seat) },
		While: func() bool { return slices.Contains(c.session.Dispensable(), seat) },
	}
}

func (c *Chat) abandoning() shell.Question {
	return shell.Question{
		Title: text.Later("abandon.title"), Detail: text.Later("abandon.detail"),
		Yes: "abandon.button", No: "link.wait", While: c.session.CanAbandon,
		OnYes: func() {
			err := c.session.Abandon()
			if !c.session.OnLAN() {
				c.window.Show(route.Home{})
			}
			if err != nil {
				c.window.Warn(words.Because("home.not-moved", err))
			}
		},
	}
}
