// Package finder is the LAN screen: every table, a box for an address, and Host.
package finder

import (
	"context"
	"errors"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/store"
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
	store    *store.Store

	browses  bool
	listings []table.Listing
	advise   bool
	blocked  bool         // the system refuses to look
	trouble  text.Message // why the last try failed
	dialled  string       // the address that was tried last

	address                     *control.Entry
	scroll, about               *form.Scroll
	enter, watch                control.Pool
	join, cancel, hosting, back *control.Button
}

// New returns the screen.
func New(host shell.Host, s *session.Session, chosen *settings.File, saves *store.Store) *Screen {
	kit := host.Kit()
	f := &Screen{host: host, session: s, settings: chosen, store: saves, browses: s.Browses(), scroll: form.NewScroll(kit), about: form.NewScroll(kit)}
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

func (f *Screen) list(all []table.Listing) {
	if !table.KeepsOrder(f.listings, all) {
		f.host.Kit().Shifted(&f.enter, &f.watch)
	}
	f.listings = all
}

// Open implements [shell.Routed].
func (f *Screen) Open(r route.Finder) {
	f.trouble, f.listings, f.advise, f.blocked = nil, nil, false, false
	if r.Failure != nil {
		f.trouble = func() string { return words.JoinFailed(f.host.Kit().Door.OS, r.Dialled, r.Failure) }
	}
	f.scroll.Reset()
	shell.After(f.host, adviceTime, func() { f.advise = true })
	f.host.Task(func(ctx context.Context, post func(func())) {
		f.session.Browse(ctx, func(all []table.Listing) { post(func() { f.list(all) }) },
			func(blocked bool) { post(func() { f.blocked = blocked }) })
	})
	if r.Join != "" {
		f.address.Fill(r.Join)
		f.report(r.Join, f.session.Join(r.Join, game.Player{Name: f.store.Me().Name}))
	}
	if errors.Is(r.Failure, table.ErrTaken) { // another window has that person, so this one is somebody else's
		ask := route.People{Why: text.Later("lan.taken"), Taken: []game.Key{f.store.Me().Key()}, Then: func(p store.Person) {
			f.store.Become(p.Key())
			f.dial(r.Dialled)
		}}
		shell.After(f.host, 0, func() { f.host.Visit(ask) })
	}
}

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
		if i := slices.IndexFunc(f.listings, func(found table.Listing) bool { return found.Way == way && (way == table.RejoinIt || found.Free > 0) }); i >= 0 {
			return f.enter.At(i)
		}
	}
	return f.hosting
}

// named first asks a person who has none for a name, since others are about to see it.
func (f *Screen) named(then func(me game.Player)) {
	if me := f.store.Me(); me.Name != "" {
		then(game.Player{Name: me.Name})
		return
	}
	f.host.Visit(route.Name{Person: f.store.Me().Key(), Then: func(me store.Person) { then(game.Player{Name: me.Name}) }})
}

func (f *Screen) dial(address string) {
	f.named(func(me game.Player) { f.report(address, f.session.Join(address, me)) })
}

func (f *Screen) watchAt(address string) {
	f.report(address, f.session.Watch(address, f.store.Me().Name))
}

func (f *Screen) report(dialled string, malformed error) {
	f.trouble, f.dialled = nil, game.CleanText(dialled, 60)
	if malformed != nil {
		f.trouble = func() string { return words.Address(malformed) }
	}
}

func (f *Screen) hostTable() {
	f.named(func(me game.Player) {
		if err := f.session.Gather(table.Host, f.settings.Rules, []game.Player{me}); err != nil {
			f.trouble = words.Because("host.failed", err)
		}
	})
}
