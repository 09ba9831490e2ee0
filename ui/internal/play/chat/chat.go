// Package chat is the talk at a table on the LAN: a panel before a match, and a
// bar under every screen during one. The bar also says when a link is down.
package chat

import (
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/game/table"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

var focusKey = input.Ctrl(fyne.KeyT)

// Window is what the chat needs of the shell.
type Window interface {
	Go(shell.Route)
	Show(shell.Route)
	Warn(text.Message)
	Ask(shell.Question)
	Visiting() bool
	Kit() *control.Kit
}

// Chat has one text box for the panel and the bar, so that a line that is being
// typed outlasts the start of a match and the loss of a link.
type Chat struct {
	window   Window
	session  *session.Session
	settings *settings.File

	lines                             *form.Scroll
	say, address                      *control.Entry
	mute, leave, join, remedy, choose *control.Button
	phrases                           control.Pool
	choosing                          bool // the bar has the phrases in the place of the lines
	badAddress                        error
}

// New returns the chat of a window.
func New(window Window, s *session.Session, chosen *settings.File) *Chat {
	kit := window.Kit()
	c := &Chat{window: window, session: s, settings: chosen, lines: form.NewScroll(kit)}
	c.lines.Sticky = true
	c.say = kit.Entry(func() string { return text.T("chat.hint", "Key", focusKey.Spell(kit.Door.OS)) }, table.MaxChatLength)
	c.say.OnEnter = func(line string) {
		s.Do(table.Say{Text: line})
		c.say.Fill("")
		c.lines.Reset()
	}
	c.address = kit.Entry(text.Later("link.address"), table.MaxAddressLength)
	c.address.OnEnter = func(address string) { c.badAddress = s.Redirect(address) }
	c.mute = kit.Button(control.Link, func() { chosen.Change(func(s *settings.Settings) { s.Muted = !s.Muted }) })
	c.leave = kit.Button(control.Plain, func() { window.Go(route.Home{}) })
	c.join = kit.Button(control.Plain, c.joinAgain)
	c.choose = kit.Button(control.Link, func() { c.choosing = !c.choosing })
	c.phrases = kit.Pool(control.Plain, c.sayPhrase)
	c.remedy = kit.Button(control.Plain, func() {
		if q, found := c.wayOn(); found {
			window.Ask(q)
		}
	})
	return c
}

// Reset forgets what was typed at the last table.
func (c *Chat) Reset() {
	c.badAddress, c.choosing = nil, false
	c.say.Fill("")
	c.address.Fill("")
	c.lines.Reset()
}

// Commands implements [shell.Footer].
func (c *Chat) Commands() shell.Group {
	focus := shell.On(focusKey, "keys.chat", func() { c.window.Kit().Canvas.Focus(c.say) })
	return shell.Group{Title: text.Later("who.lan"), Commands: []shell.Command{focus.If(c.hasBox)}}
}

func (c *Chat) hasBar() bool { return c.session.Table().OnLAN() && c.session.InMatch() }

func (c *Chat) hasBox() bool {
	hasPanel := c.session.Table().OnLAN() && c.session.Stage().Step == session.Gathering && !c.window.Visiting()
	return (c.hasBar() || hasPanel) && !c.settings.Muted && c.session.Table().Role != table.Watcher
}

// calling says to a player who is on another screen what the table waits for, or else how the
// line stands.
func (c *Chat) calling() string {
	now, waiting := c.session.Table(), c.session.Table().Waiting()
	own := slices.IndexFunc(waiting, func(p table.Person) bool { return slices.Contains(now.Ours, p.Key) })
	switch {
	case c.window.Visiting() && slices.ContainsFunc(c.session.Match().People(), c.session.Match().Awaits):
		return text.T("battle.your-turn")
	case c.window.Visiting() && now.Invited():
		return text.T("result.rematch.asked")
	case len(waiting) == 0 || now.Stage == table.Between:
		return ""
	case own > 0 && len(now.Ours) == 1:
		return text.N("lobby.ahead", own)
	}
	return text.T("lobby.first-in-line", "Name", words.AtTable(now.People, waiting[0]))
}
