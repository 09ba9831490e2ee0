// Package table is the screen before and between matches: the seats with their wins,
// the next game, and on the LAN the chat. A guest sees the same screen, and can only
// name and bring the people at its own machine.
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
	"flotilla/game/ai"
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
	chat     *chat.Chat
	invite   *invite.Panel
	screen   *bigscreen.Screen

	others []table.Listing       // the tables on the network
	names  [game.MaxSeats]string // as last typed for the people in each seat
	copied bool
	advise bool // a host has waited long enough to be told what to try

	rows                                                [game.MaxSeats]seatRow
	companion                                           *control.Entry // the name of a guest's next person
	seats, rules                                        *form.Scroll
	clocks                                              *form.ChoiceRow
	joinOther                                           control.Pool
	start, leave, sit, change, big, private, copy, back *control.Button
}

type seatRow struct {
	name                            *control.Entry
	level, remove, computer, person *control.Button
}

// New returns the screen.
func New(host shell.Host, s *session.Session, chosen *settings.File, talk *chat.Chat, big *bigscreen.Screen) *Screen {
	kit := host.Kit()
	t := &Screen{host: host, session: s, settings: chosen, chat: talk, screen: big, seats: form.NewScroll(kit), rules: form.NewScroll(kit)}
	for i := range t.rows {
		t.rows[i] = seatRow{
			name:     kit.Entry(func() string { return words.Player(game.State{}, game.Seat(i)) }, game.MaxNameLength),
			level:    kit.Button(control.Plain, func() { t.nextLevel(i) }),
			remove:   kit.Button(control.Link, func() { s.Do(table.Remove{Key: t.seat(i).Key}) }),
			computer: kit.Button(control.Link, func() { t.add(chosen.Level) }),
			person:   kit.Button(control.Link, t.addPerson),
		}
		row := t.rows[i]
		row.name.OnEdit = func(name string) { t.rename(i, name) }
		row.level.Repeats = true
		row.level.Small, row.remove.Small, row.computer.Small, row.person.Small = true, true, true, true
	}
	t.companion = kit.Entry(text.Later("seat.companion"), game.MaxNameLength)
	t.companion.OnEnter = func(string) { t.addPerson() }
	t.start = kit.Button(control.Main, t.begin)
	t.leave = kit.Button(control.Plain, t.goBack)
	t.sit = kit.Button(control.Link, t.sitDown)
	t.change = kit.Button(control.Plain, func() { host.Visit(route.Games{}) })
	t.big = kit.Button(control.Link, big.Toggle)
	t.private = kit.Button(control.Link, func() { t.setOptions(s.Table().Options.Seconds, !s.Table().Options.Private) })
	t.clocks = form.NewChoiceRow(kit, table.TurnSeconds(), clockLabel, func() int { return s.Table().Options.Seconds },
		func(seconds int) { t.setOptions(seconds, s.Table().Options.Private) })
	t.clocks.Small, t.big.Small, t.private.Small = true, true, true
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
	t.copied, t.advise, t.names = false, false, t.settings.Names
	shell.After(t.host, adviceTime, func() { t.advise = true })
	t.seats.Reset()
	t.rules.Reset()
	t.others = nil
	if t.session.Table().Role == table.Host && t.session.Score().Matches == 0 {
		t.host.Task(func(ctx context.Context, post func(func())) {
			t.session.Browse(ctx, func(all []table.Listing) { post(func() { t.others = all }) }, func(bool) {})
		})
	}
}

// Follow implements [shell.Follower]. Seats move up as others leave, so each box is
// given its seat's name, unless somebody is typing in it.
func (t *Screen) Follow() {
	for seat, player := range t.session.Table().Players() {
		box := t.rows[seat].name
		if t.host.Kit().Canvas.Focused() != box && game.CleanName(box.Text) != player.Name {
			box.Fill(player.Name)
		}
	}
}

// Leave implements [shell.Leaver].
func (t *Screen) Leave() {
	if t.names != t.settings.Names {
		t.settings.Change(func(s *settings.Settings) { s.Names = t.names })
	}
}

// Commands implements [shell.Screen].
func (t *Screen) Commands() shell.Group {
	return shell.Group{Commands: []shell.Command{
		shell.On(input.Enter, "", t.begin).If(func() bool { return t.session.Table().May.Start }),
		shell.On(input.Escape, "", t.goBack),
	}}
}

// advice says what to try, to a host that nobody has come to.
func (t *Screen) advice() []string {
	link := t.session.Table()
	due := t.advise || link.Contact == table.Blocked
	if !due || t.session.Score().Matches > 0 || t.session.Table().Role != table.Host || !t.session.Browses() || t.session.Table().HasCompany() || len(link.Addresses) == 0 {
		return nil
	}
	_, port, _ := net.SplitHostPort(link.Addresses[0])
	return words.NobodyCame(t.host.Kit().Door.OS, link.Contact, cmp.Or(port, "47474"))
}

// editable reports whether the seats are this machine's to change.
func (t *Screen) editable() bool { return t.session.Table().May.Edit }

// seat returns the zero value for one that has just been taken away.
func (t *Screen) seat(i int) table.Seat {
	if seats := t.session.Table().Seats; i < len(seats) {
		return seats[i]
	}
	return table.Seat{}
}

func (t *Screen) setOptions(seconds int, private bool) {
	t.session.Do(table.SetOptions{Options: table.Options{Seconds: seconds, Private: private, NoPhones: t.session.Table().Options.NoPhones}})
}

func (t *Screen) add(level game.Level) {
	if now := t.session.Table(); now.Own < game.MaxSeats {
		t.session.Do(table.Add{Player: session.NextPlayer(now.Players()[:now.Own], level, now.Rules, t.names)})
	}
}

func (t *Screen) addPerson() {
	if t.editable() {
		t.add("")
		return
	}
	t.session.Do(table.Add{Player: game.Player{Name: t.companion.Text}})
	t.companion.Fill("")
}

func (t *Screen) rename(seat int, typed string) {
	name := game.CleanName(typed)
	if i := slices.Index(t.session.Table().Mine, game.Seat(seat)); i >= 0 && t.seat(seat).Level == "" {
		t.names[i] = name
	}
	t.session.Do(table.Rename{Key: t.seat(seat).Key, Name: name})
}

func (t *Screen) nextLevel(seat int) {
	t.session.Do(table.SetLevel{Key: t.seat(seat).Key, Level: form.After(ai.Levels(), t.seat(seat).Level, 1)})
}

func (t *Screen) begin() { t.session.Do(table.Start{}) }

// sitDown turns a watcher into a guest.
func (t *Screen) sitDown() {
	_ = t.session.Join(t.session.Table().Address(), game.Player{Name: t.settings.Names[0]}) // the address has worked once
}

func (t *Screen) goBack() {
	if t.session.Table().OnLAN() && t.session.State().Phase == game.Unopened && t.session.Score().Matches == 0 {
		t.host.Go(route.Finder{})
	} else {
		t.host.Go(route.Home{Picked: true})
	}
}
