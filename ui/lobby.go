package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/text"
)

// teamNames are the ones that the rules of Lamp Battle offer (L1). They are
// names, and go into the log as they are.
var teamNames = [game.MaxSeats]string{"Royal Navy", "US Navy", "Les Marines", "Amphibious Corps"}

// lobby is where the seats are filled: by people at this machine, computers,
// and on the LAN by guests. A guest sees the same screen, and can only bring
// more people at its own machine.
type lobby struct {
	fewKeys
	w       *window
	rules   game.Rules
	players []game.Player // this machine's; none for a guest
	copied  bool

	rows              [game.MaxSeats]lobbyRow
	companion         *control.Entry // the name of a guest's next person
	start, copy, back *control.Button
}

type lobbyRow struct {
	name                            *control.Entry
	level, remove, computer, person *control.Button
}

func newLobby(w *window) *lobby {
	l := &lobby{w: w}
	for i := range l.rows {
		row := &l.rows[i]
		row.name = control.NewEntry(func() string { return text.Player(game.State{}, game.Seat(i)) },
			func(name string) { l.rename(i, name) }, func(string) { row.name.Blur() })
		row.level = w.kit.Button(control.Plain, "", func() {
			l.players[i].Level = after(ai.Levels(), l.players[i].Level, 1)
			l.changed()
		})
		row.level.Repeats = true
		row.remove = w.kit.Button(control.Link, "", func() { l.remove(game.Seat(i)) })
		row.computer = w.kit.Button(control.Link, "", func() { l.add(w.settings.Level) })
		row.person = w.kit.Button(control.Link, "", func() {
			if l.editable() {
				l.add("")
			} else {
				l.bring()
			}
		})
	}
	l.companion = control.NewEntry(func() string { return text.T("seat.companion") }, nil, func(string) { l.bring() })
	l.start = w.kit.Button(control.Main, "", l.enter)
	l.copy = w.kit.Button(control.Plain, "", func() {
		fyne.CurrentApp().Clipboard().SetContent(w.session.status.Addresses[0])
		l.copied = true
		w.redraw()
	})
	l.back = w.newBackButton(l.escape)
	return l
}

// after returns the value some steps on from the current one, round and round.
func after[T comparable](values []T, current T, steps int) T {
	return values[(slices.Index(values, current)+steps+len(values))%len(values)]
}

// open shows a table that is all on this machine: a person, and in every other
// seat a computer of that level or, with none, another person.
func (l *lobby) open(rules game.Rules, level game.Level) {
	l.rules, l.players = rules, nil
	for l.seat(""); len(l.players) < rules.Seats; {
		l.seat(level)
	}
	l.show()
}

func (l *lobby) host(rules game.Rules) error {
	l.rules, l.players = rules, nil
	l.seat("")
	err := l.w.sitAtLAN(func(config lan.Config) (lan.Table, error) { return lan.NewHost(config, rules, l.players) })
	if err == nil {
		l.show()
	}
	return err
}

// openAsTold shows a table that this machine cannot change: a guest's, or one
// whose match has begun and waits for its seats to join.
func (l *lobby) openAsTold() {
	l.players = nil
	l.show()
}

func (l *lobby) show() {
	l.copied = false
	l.fillNames()
	l.w.show(l)
}

func (l *lobby) fillNames() {
	for i, player := range l.players {
		l.rows[i].name.Fill(player.Name)
	}
}

// seat gives the next seat to a player with the name that was last used there.
func (l *lobby) seat(level game.Level) {
	player := game.Player{Level: level}
	if level == "" {
		player.Name = l.w.settings.Names[len(l.players)]
	}
	for _, team := range teamNames {
		taken := slices.ContainsFunc(l.players, func(p game.Player) bool { return p.Name == team })
		if player.Name == "" && !taken && (l.rules.Seats > 2 || l.rules.Signals == game.Lamps) {
			player.Name = team
		}
	}
	l.players = append(l.players, player)
}

func (l *lobby) add(level game.Level) {
	if len(l.players) < l.rules.Seats {
		l.seat(level)
		l.fillNames()
		l.changed()
	}
}

// joining returns a guest's party while the host's lobby is open, and otherwise nil.
func (l *lobby) joining() *lan.Party {
	if s := l.w.session; s != nil && s.match == nil {
		return s.party()
	}
	return nil
}

// bring seats one more person at a guest's machine.
func (l *lobby) bring() {
	if party := l.joining(); party != nil {
		_ = party.Add(l.w.session.status.Addresses[0], game.Player{Name: l.companion.Text}) // the address has worked once
		l.companion.Fill("")
		l.companion.Blur()
	}
}

func (l *lobby) remove(seat game.Seat) {
	if int(seat) < len(l.players) {
		l.players = slices.Delete(l.players, int(seat), int(seat)+1)
		l.fillNames()
		l.changed()
	} else if host := l.hosting(); host != nil {
		host.TurnAway(seat)
	}
}

func (l *lobby) rename(seat int, name string) {
	if l.players[seat].Name = game.CleanName(name); l.players[seat].Level == "" {
		l.w.settings.Names[seat] = l.players[seat].Name
	}
	l.changed()
}

func (l *lobby) changed() {
	// A guest may have taken the last seat in this very moment.
	if host := l.hosting(); host != nil && !host.SetPlayers(l.players) {
		l.players = l.players[:len(l.players)-1]
	}
	l.w.redraw()
}

// hosting returns the host while its lobby is open, and otherwise nil.
func (l *lobby) hosting() *lan.Host {
	if s := l.w.session; s != nil && s.match == nil {
		host, _ := s.table.(*lan.Host)
		return host
	}
	return nil
}

// table returns the rules and the seats as they stand.
func (l *lobby) table() (game.Rules, []lan.Seat) {
	if s := l.w.session; s != nil && len(s.status.Seats) > 0 {
		return s.status.Rules, s.status.Seats
	}
	seats := slices.Repeat([]lan.Seat{{Presence: lan.Open}}, l.rules.Seats)
	for i, player := range l.players {
		seats[i] = lan.Seat{Player: player, Presence: lan.Here}
	}
	return l.rules, seats
}

func (l *lobby) taken() int {
	_, seats := l.table()
	return len(slices.DeleteFunc(slices.Clone(seats), func(s lan.Seat) bool { return s.Presence == lan.Open }))
}

func (l *lobby) editable() bool { return l.w.session == nil || l.hosting() != nil }

func (l *lobby) enter() {
	if !l.editable() || l.taken() < game.MinSeats {
		return
	}
	l.w.saveSettings()
	rules := l.rules
	if host := l.hosting(); host != nil && l.taken() > len(l.players) {
		_ = host.Start() // if a guest has just gone, the lobby shows it
		return
	}
	rules.Seats = len(l.players) // with no guest, there is no need for a network
	l.w.startMatch(match.Table{Rules: rules, Players: slices.Clone(l.players), First: game.NoSeat})
}

func (l *lobby) escape() {
	l.w.saveSettings()
	if s := l.w.session; s != nil && s.match == nil {
		l.w.leaveMatch()
		l.w.finder.open()
	} else {
		l.w.goHome()
	}
}
