// Package finder is the LAN screen: every table, a box for an address, and Host.
package finder

import (
	"context"
	"slices"
	"time"

	"flotilla/game"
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

// adviceTime is how long an empty list waits before it says what to try.
const adviceTime = 10 * time.Second

// Screen hosts or joins a table.
type Screen struct {
	host     shell.Host
	session  *session.Session
	settings *settings.File

	browses  bool
	listings []table.Listing
	advise   bool
	blocked  bool         // the system refuses to look
	trouble  text.Message // why the last try failed
	dialled  string       // the address that was tried last

	name, address               *control.Entry
	scroll, about               *form.Scroll
	enter, watch                control.Pool
	join, cancel, hosting, back *control.Button
}

// New returns the screen.
func New(host shell.Host, s *session.Session, chosen *settings.File) *Screen {
	kit := host.Kit()
	f := &Screen{host: host, session: s, settings: chosen, browses: s.Browses(), scroll: form.NewScroll(kit), about: form.NewScroll(kit)}
	f.name = kit.Entry(text.Later("lan.name.hint"), game.MaxNameLength)
	f.address = kit.Entry(text.Later("name.address"), table.MaxAddressLength)
	f.address.Hint = func() string { return "192.168.1.20" }
	f.address.OnEnter = f.dial
	f.enter = kit.Pool(control.Plain, func(i int) { f.dial(f.listings[i].Address) })
	f.watch = kit.Pool(control.Link, func(i int) { f.watchAt(f.listings[i].Address) })
	f.join = kit.Button(control.Plain, func() { f.dial(f.address.Text) })
	f.cancel = kit.Button(control.Plain, s.Leave)
	f.hosting = kit.Button(control.Main, f.hostTable)
	f.back = form.NewBack(kit, f.goHome)
	return f
}

// Open implements [shell.Routed].
func (f *Screen) Open(r route.Finder) {
	f.trouble, f.listings, f.advise, f.blocked = nil, nil, false, false
	if r.Failure != nil {
		f.trouble = func() string { return words.JoinFailed(f.host.Kit().Door.OS, r.Dialled, r.Failure) }
	}
	f.name.Fill(f.settings.Names[0])
	f.scroll.Reset()
	shell.After(f.host, adviceTime, func() { f.advise = true })
	f.host.Task(func(ctx context.Context, post func(func())) {
		f.session.Browse(ctx, func(all []table.Listing) { post(func() { f.listings = all }) },
			func(blocked bool) { post(func() { f.blocked = blocked }) })
	})
	if r.Join != "" {
		f.address.Fill(r.Join)
		f.dial(r.Join)
	}
}

// Leave implements [shell.Leaver].
func (f *Screen) Leave() { f.keepName() }

// Commands implements [shell.Screen].
func (f *Screen) Commands() shell.Group {
	return shell.Group{Commands: []shell.Command{
		shell.On(input.Enter, "", func() { f.main().Press() }),
		shell.On(input.Escape, "", f.session.Leave).If(f.dialling),
		shell.On(input.Escape, "", f.goHome),
		shell.OnAny(form.Keys, "", func(key input.Key) { f.scroll.Key(key) }),
	}}
}

// progress says how dialling goes. A table at which this machine has a seat is tried
// until its host is back.
func (f *Screen) progress() string {
	link, address := f.session.Table(), f.dialled
	if len(link.Addresses) > 0 {
		address = link.Addresses[0]
	}
	if link.Problem != nil {
		return text.T("join.waiting", "Address", address)
	}
	return text.T("join.dialling", "Address", address)
}

func (f *Screen) goHome() { f.host.Go(route.Home{}) }

func (f *Screen) dialling() bool { return f.session.Stage().Step == session.Dialling }

// main is the button of the table that has a seat kept for this machine, or else of
// one with a free seat. With neither it is Host.
func (f *Screen) main() *control.Button {
	for _, way := range []table.Way{table.RejoinIt, table.JoinIt} {
		if i := slices.IndexFunc(f.listings, func(found table.Listing) bool { return found.Way == way }); i >= 0 {
			return f.enter.At(i)
		}
	}
	return f.hosting
}

func (f *Screen) keepName() {
	if name := game.CleanName(f.name.Text); name != f.settings.Names[0] {
		f.settings.Change(func(s *settings.Settings) { s.Names[0] = name })
	}
}

func (f *Screen) dial(address string) {
	f.keepName()
	f.report(address, f.session.Join(address, game.Player{Name: f.settings.Names[0]}))
}

func (f *Screen) watchAt(address string) {
	f.keepName()
	f.report(address, f.session.Watch(address, f.settings.Names[0]))
}

func (f *Screen) report(dialled string, malformed error) {
	f.trouble, f.dialled = nil, game.CleanText(dialled, 60)
	if malformed != nil {
		f.trouble = func() string { return words.Address(malformed) }
	}
}

func (f *Screen) hostTable() {
	f.keepName()
	rules := f.settings.Rules
	if err := f.session.Gather(table.Host, rules, []game.Player{session.NextPlayer(nil, "", rules, f.settings.Names)}); err != nil {
		f.trouble = words.Because("host.failed", err)
	}
}
