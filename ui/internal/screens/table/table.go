// Package table is the screen before and between matches: the line with everyone's wins,
// the next game, and on the LAN the chat. A guest sees the same screen, and can only bring,
// name and sit out the people at its own computer. Each person's row is in rows.go.
package table

import (
	"cmp"
	"context"
	"net"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/game/table"
	"flotilla/ui/internal/play/bigscreen"
	"flotilla/ui/internal/play/chat"
	"flotilla/ui/internal/play/invite"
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

// adviceTime is how long a host waits for a guest before it says what to try.
const adviceTime = 20 * time.Second

// Screen fills the seats of the open session.
type Screen struct {
	host     shell.Host
	session  *session.Session
	settings *settings.File
	store    *store.Store
	chat     *chat.Chat
	invite   *invite.Panel
	screen   *bigscreen.Screen

	others   []table.Listing // the tables on the network
	open     table.Key       // whose row shows what can be done, or ""
	renaming bool            // and has a box for the name
	typed    table.Line      // the visitors and teams at this computer, as last seen
	copied   bool
	advise   bool // a host has waited long enough to be told what to try

	rows                                                map[table.Key]row
	act                                                 control.Pool
	person, visitor, computer                           *control.Button
	seats, rules                                        *form.Scroll
	clocks                                              *form.ChoiceRow
	joinOther                                           control.Pool
	start, leave, sit, change, big, private, copy, back *control.Button
}

// New returns the screen.
func New(host shell.Host, s *session.Session, chosen *settings.File, saves *store.Store, talk *chat.Chat, big *bigscreen.Screen) *Screen {
	kit := host.Kit()
	t := &Screen{host: host, session: s, settings: chosen, store: saves, chat: talk, screen: big, seats: form.NewScroll(kit), rules: form.NewScroll(kit)}
	t.act = kit.Pool(control.Link, func(kind int) {
		for _, offered := range t.actions(s.Table().People.Person(t.open)) {
			if offered.kind == kind {
				offered.do()
			}
		}
	})
	t.person, t.visitor = kit.Button(control.Link, t.addPerson), kit.Button(control.Link, func() { t.add("") })
	t.computer = kit.Button(control.Link, func() { t.add(chosen.Level) })
	t.start = kit.Button(control.Main, t.begin)
	t.leave = kit.Button(control.Plain, t.goBack)
	t.sit = kit.Button(control.Link, t.sitDown)
	t.change = kit.Button(control.Plain, func() { host.Visit(route.Games{}) })
	t.big = kit.Button(control.Link, big.Toggle)
	t.private = kit.Button(control.Link, func() { t.setOptions(s.Table().Options.Seconds, !s.Table().Options.Private) })
	t.clocks = form.NewChoiceRow(kit, table.TurnSeconds(), clockLabel, func() int { return s.Table().Options.Seconds },
		func(seconds int) { t.setOptions(seconds, s.Table().Options.Private) })
	t.clocks.Small = true
	t.joinOther = kit.Pool(control.Plain, func(i int) { host.Go(route.Finder{Join: t.others[i].Address}) })
	t.copy = kit.Button(control.Link, func() {
		fyne.CurrentApp().Clipboard().SetContent(s.Table().Address())
		t.copied = true
	})
	t.invite = invite.New(host, s)
	t.back = form.NewBack(kit, t.goBack)
	return t
}

func clockLabel(seconds int) string {
	if seconds == 0 {
		return text.T("clock.none")
	}
	return text.T("clock.seconds", "Seconds", strconv.Itoa(seconds))
}

// Open implements [shell.Routed].
func (t *Screen) Open(route.Table) {
	t.copied, t.advise, t.open, t.typed, t.rows = false, false, "", nil, map[table.Key]row{}
	shell.After(t.host, adviceTime, func() { t.advise = true })
	t.seats.Reset()
	t.rules.Reset()
	t.others = nil
	if t.session.Table().Role == table.Host && t.session.Table().Played == 0 {
		t.host.Task(func(ctx context.Context, post func(func())) {
			t.session.Browse(ctx, func(all []table.Listing) { post(func() { t.list(all) }) }, func(bool) {})
		})
	}
}

func (t *Screen) list(others []table.Listing) {
	if !table.KeepsOrder(t.others, others) {
		t.host.Kit().Shifted(&t.joinOther)
	}
	t.others = others
}

// Follow implements [shell.Follower]. Each box is given its person's name, unless somebody is
// typing in it.
func (t *Screen) Follow() {
	now := t.session.Table()
	for _, key := range now.Ours {
		box, name := t.rowOf(key).name, now.People.Person(key).Name
		if t.host.Kit().Canvas.Focused() != box && game.CleanName(box.Text) != name {
			box.Fill(name)
		}
	}
	if len(now.Ours) > 0 {
		t.typed = now.People.Where(func(p table.Person) bool { return slices.Contains(now.Ours, p.Key) && p.Level == "" && p.Name != "" })
	}
}

// Leave implements [shell.Leaver]. The names of visitors and teams are offered again next time.
// A name that a person of this computer takes at a table is only for that table.
func (t *Screen) Leave() {
	names := t.settings.Names
	for i, p := range t.typed.Where(func(p table.Person) bool { return !t.isStored(p) }) {
		names[min(i+1, len(names)-1)] = p.Name
	}
	if names != t.settings.Names {
		t.settings.Change(func(s *settings.Settings) { s.Names = names })
	}
}

// Commands implements [shell.Screen].
func (t *Screen) Commands() shell.Group {
	return shell.Group{Commands: []shell.Command{
		shell.On(input.Enter, "", t.begin).If(func() bool { return t.session.Table().May.Start }),
		shell.On(input.Escape, "", t.escape),
	}}
}

// advice says what to try, to a host that nobody has come to.
func (t *Screen) advice() []string {
	link := t.session.Table()
	due := t.advise || link.Contact == table.Blocked
	if !due || t.session.Table().Played > 0 || t.session.Table().Role != table.Host || !t.session.Browses() || t.session.Table().HasCompany() || len(link.Addresses) == 0 {
		return nil
	}
	_, port, _ := net.SplitHostPort(link.Addresses[0])
	return words.NobodyCame(t.host.Kit().Door.OS, link.Contact, cmp.Or(port, "47474"))
}

func (t *Screen) setOptions(seconds int, private bool) {
	t.session.Do(table.SetOptions{Options: table.Options{Seconds: seconds, Private: private, NoPhones: t.session.Table().Options.NoPhones}})
}

// add brings a computer of a level, or with none someone who lasts only as long as the table.
func (t *Screen) add(level game.Level) {
	var others []game.Player
	for _, p := range t.session.Table().People {
		others = append(others, p.Player)
	}
	t.session.Do(table.Add{Player: session.NextPlayer(others, level, t.session.Table().Rules, session.VisitorNames(t.settings.Names[1:], t.store.People()))})
}

func (t *Screen) addPerson() {
	ask := route.People{Why: text.Later("lobby.who-else"), Then: func(p store.Person) {
		t.session.Do(table.Add{Key: table.KeyOf(p.Key()), Player: game.Player{Name: p.Name}})
	}}
	now := t.session.Table()
	for _, p := range t.store.People() { // one whom a guest's computer has lost keeps a place, and may come back to it
		if at := now.People.Person(table.KeyOf(p.Key())); slices.Contains(now.Ours, at.Key) || at.Presence == table.Here || now.May.Lead && at.HasPlace() {
			ask.Taken = append(ask.Taken, p.Key())
		}
	}
	t.host.Visit(ask)
}

func (t *Screen) begin() { t.session.Do(table.Start{}) }

// sitDown turns a watcher into a guest, who needs a name.
func (t *Screen) sitDown() {
	t.host.Visit(route.Name{Person: t.store.Me().Key(), Then: func(me store.Person) {
		_ = t.session.Join(t.session.Table().Address(), game.Player{Name: me.Name}) // the address has worked once
	}})
}

func (t *Screen) escape() {
	if !t.session.Table().People.Person(t.open).HasPlace() {
		t.goBack()
	}
	t.toggle(t.open)
}

func (t *Screen) goBack() {
	if t.session.Table().OnLAN() && t.session.State().Phase == game.Unopened && t.session.Table().Played == 0 {
		t.host.Go(route.Finder{})
	} else {
		t.host.Go(route.Home{Picked: true})
	}
}
