// Package table is the screen on which the seats are filled: by people at this
// machine, computers, and on the LAN by guests. A guest sees the same screen, and
// can only bring more people at its own machine.
package table

import (
	"cmp"
	"net"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
	"flotilla/ui/internal/chat"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/input"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/shell"
	"flotilla/ui/internal/text"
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

	names  [game.MaxSeats]string // as last typed for the people in each seat
	copied bool
	advise bool // a host has waited long enough to be told what to try

	rows              [game.MaxSeats]seatRow
	companion         *control.Entry // the name of a guest's next person
	seats, rules      *form.Scroll
	start, copy, back *control.Button
}

type seatRow struct {
	name                            *control.Entry
	level, remove, computer, person *control.Button
}

// New returns the screen.
func New(host shell.Host, s *session.Session, chosen *settings.File, talk *chat.Chat) *Screen {
	kit := host.Kit()
	t := &Screen{host: host, session: s, settings: chosen, chat: talk, seats: form.NewScroll(kit), rules: form.NewScroll(kit)}
	for i := range t.rows {
		t.rows[i] = seatRow{
			name:     kit.Entry(func() string { return text.Player(game.State{}, game.Seat(i)) }, func(name string) { t.rename(i, name) }),
			level:    kit.Button(control.Plain, func() { t.nextLevel(i) }),
			remove:   kit.Button(control.Link, func() { t.remove(i) }),
			computer: kit.Button(control.Link, func() { t.add(chosen.Level) }),
			person:   kit.Button(control.Link, t.addPerson),
		}
		row := t.rows[i]
		row.level.Repeats = true
		row.level.Small, row.remove.Small, row.computer.Small, row.person.Small = true, true, true, true
	}
	t.companion = kit.Entry(text.Later("seat.companion"), nil)
	t.companion.OnEnter = func(string) { t.addPerson() }
	t.start = kit.Button(control.Main, t.begin)
	t.copy = kit.Button(control.Plain, func() {
		fyne.CurrentApp().Clipboard().SetContent(s.Link().Addresses[0])
		t.copied = true
	})
	t.back = form.NewBack(kit, t.goBack)
	return t
}

// Open implements [shell.Routed].
func (t *Screen) Open(route.Table) {
	t.copied, t.advise, t.names = false, false, t.settings.Names
	shell.After(t.host, adviceTime, func() { t.advise = true })
	t.fillNames()
	t.seats.Reset()
	t.rules.Reset()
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
		shell.On(input.Enter, "", t.begin).If(t.session.CanBegin),
		shell.On(input.Escape, "", t.goBack),
	}}
}

// advice says what to try, to a host that nobody has come to.
func (t *Screen) advice() []string {
	link := t.session.Link()
	due := t.advise || link.Contact == lan.Blocked
	if !due || !t.session.Hosting() || !t.session.Browses() || t.session.HasCompany() || len(link.Addresses) == 0 {
		return nil
	}
	_, port, _ := net.SplitHostPort(link.Addresses[0])
	return words.NobodyCame(t.host.Kit().Door.OS, link.Contact, cmp.Or(port, "47474"))
}

// editable reports whether the seats are this machine's to change.
func (t *Screen) editable() bool { return len(t.session.Own()) > 0 }

func (t *Screen) fillNames() {
	for i, player := range t.session.Own() {
		t.rows[i].name.Fill(player.Name)
	}
}

func (t *Screen) add(level game.Level) {
	if own := t.session.Own(); len(own) < game.MaxSeats {
		t.session.SetOwn(session.WithPlayer(own, level, t.session.Rules(), t.names))
		t.fillNames()
	}
}

func (t *Screen) addPerson() {
	if t.editable() {
		t.add("")
		return
	}
	t.session.Bring(game.Player{Name: t.companion.Text})
	t.companion.Fill("")
}

func (t *Screen) remove(seat int) {
	own := t.session.Own()
	if seat >= len(own) {
		t.session.TurnAway(game.Seat(seat))
		return
	}
	t.session.SetOwn(slices.Delete(own, seat, seat+1))
	t.fillNames()
}

func (t *Screen) rename(seat int, name string) {
	own := t.session.Own()
	own[seat].Name = game.CleanName(name)
	if own[seat].Level == "" {
		t.names[seat] = own[seat].Name
	}
	t.session.SetOwn(own)
}

func (t *Screen) nextLevel(seat int) {
	own := t.session.Own()
	own[seat].Level = form.After(ai.Levels(), own[seat].Level, 1)
	t.session.SetOwn(own)
}

func (t *Screen) begin() {
	if err := t.session.Begin(); err != nil {
		t.host.Go(route.Home{})
		t.host.Ask(shell.Notice("open.failed", words.Unopened(err)))
	}
}

func (t *Screen) goBack() {
	if t.session.OnLAN() && t.session.State().Phase == game.Unopened {
		t.host.Go(route.Finder{})
	} else {
		t.host.Go(route.Home{Picked: true})
	}
}
