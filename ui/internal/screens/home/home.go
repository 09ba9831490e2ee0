// Package home is the first screen. It chooses a match: one to continue, or a new one.
package home

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/history"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
	"flotilla/ui/internal/play/daily"
	"flotilla/ui/internal/play/picker"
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

// who is whom a new match is against, as the ids of its messages.
type who struct{ name, about, detail string }

var (
	theComputer = who{"who.computer", "who.computer.about", ""}
	onTheLAN    = who{"who.lan", "who.lan.about", "who.lan.detail"}
	passAndPlay = who{"who.pass", "who.pass.about", "who.pass.detail"}
	opponents   = []who{theComputer, passAndPlay, onTheLAN}
)

// Screen is Home.
type Screen struct {
	host     shell.Host
	session  *session.Session
	settings *settings.File
	history  *history.History

	me      game.Key // whose records and matches are shown
	past    history.Career
	records map[game.Level]history.Record // nil until they have been read once
	who     who
	picked  bool // the player has chosen something, so Enter no longer continues
	saves   *saveList

	whos, levels                                             *form.ChoiceRow
	games                                                    *picker.Picker
	person, hunt, calendar, play, matches, help, preferences *control.Button
}

// New returns the screen.
func New(host shell.Host, s *session.Session, chosen *settings.File, saves *store.Store, past *history.History) *Screen {
	kit := host.Kit()
	h := &Screen{host: host, session: s, settings: chosen, history: past, who: theComputer, me: saves.Me().Key()}
	h.saves = newSaveList(host, s, saves, chosen, h.report)
	h.whos = form.NewChoiceRow(kit, opponents, func(who) string { return "" }, func() who { return h.who },
		func(chosen who) { h.who, h.picked = chosen, true })
	h.levels = form.NewChoiceRow(kit, ai.Levels(), func(game.Level) string { return "" },
		func() game.Level { return chosen.Level }, h.chooseLevel)
	h.games = picker.New(host, chosen, func() game.Rules { return chosen.Rules }, h.chooseGame)
	h.person = kit.Button(control.Plain, h.askWho)
	h.hunt = kit.Button(control.Plain, h.startHunt)
	h.calendar = kit.Button(control.Link, func() { host.Go(route.Hunts{}) })
	h.play = kit.Button(control.Main, h.start)
	h.matches = kit.Button(control.Link, func() { host.Go(route.Matches{}) })
	h.help = kit.Button(control.Link, func() { host.Visit(route.Help{Rules: chosen.Rules}) })
	h.preferences = kit.Button(control.Link, func() { host.Visit(route.Settings{}) })
	return h
}

// Open implements [shell.Routed].
func (h *Screen) Open(r route.Home) {
	h.picked = r.Picked
	h.saves.open()
	daily.Follow(h.host)
	// A posted step runs once the window is up, which no match may delay.
	h.host.Task(func(_ context.Context, post func(func())) { post(h.readRecords) })
	if r.Solo {
		h.who = theComputer
	}
	if r.Play {
		h.start()
	}
}

func (h *Screen) askWho() {
	h.host.Visit(route.People{Then: func(p store.Person) { h.saves.store.Become(p.Key()) }})
}

// Follow implements [shell.Follower]. Nothing of one person's stays on the screen for the next.
func (h *Screen) Follow() {
	if me := h.saves.store.Me().Key(); me != h.me {
		h.me, h.past, h.records, h.picked = me, nil, nil, false
		h.saves.open()
		h.readRecords()
	}
}

func (h *Screen) readRecords() {
	me := h.saves.store.Me()
	h.host.Task(func(ctx context.Context, post func(func())) {
		past, records := h.history.Career(ctx, me), map[game.Level]history.Record{}
		for _, level := range ai.Levels() {
			records[level] = past.Against(level)
		}
		post(func() {
			if me.Key() == h.me {
				h.past, h.records = past, records
			}
		})
	})
}

// Commands implements [shell.Screen].
func (h *Screen) Commands() shell.Group {
	return shell.Group{Title: text.Later("result.home"), Commands: []shell.Command{
		shell.On(input.Enter, "", h.enter),
		shell.On(input.Escape, "", h.escape),
		shell.OnAny([]input.Key{input.Up, input.Down}, "keys.game", h.games.Step),
		shell.OnAny([]input.Key{input.Left, input.Right}, "keys.level", h.stepLevel),
		shell.On(input.Ctrl(fyne.KeyP), "people.title", h.askWho),
		shell.On(input.Ctrl(fyne.KeyD), "hunt.title", h.startHunt),
		shell.On(input.Ctrl(fyne.KeyL), "who.lan", func() { h.host.Go(route.Finder{}) }),
	}}
}

func (h *Screen) chooseGame(rules game.Rules) {
	h.picked = true
	h.settings.Change(func(s *settings.Settings) { s.Rules = rules })
}

func (h *Screen) chooseLevel(level game.Level) {
	h.picked = true
	h.settings.Change(func(s *settings.Settings) { s.Level = level })
}

func (h *Screen) stepLevel(key input.Key) {
	_, right := key.Step()
	levels := ai.Levels()
	if next := slices.Index(levels, h.settings.Level) + right; next >= 0 && next < len(levels) {
		h.host.Kit().Canvas.Unfocus()
		h.chooseLevel(levels[next])
	}
}

// continues returns the match that Enter continues.
func (h *Screen) continues() (store.Entry, bool) {
	last, unfinished := h.saves.last()
	return last, unfinished && !h.picked
}

func (h *Screen) enter() {
	// The list may not be there yet, so the store is asked for that match alone.
	if !h.picked {
		if last, found, _ := h.saves.store.Last(); found { // the list says if the folder cannot be read
			h.resume(last.Name)
			return
		}
	}
	h.start()
}

func (h *Screen) escape() {
	h.picked = false
	h.host.Kit().Canvas.Unfocus()
	h.host.Warn(nil)
}

func (h *Screen) start() {
	switch rules := h.settings.Rules; {
	case h.who == onTheLAN:
		h.host.Go(route.Finder{})
	case h.who == passAndPlay:
		h.report(h.gatherFriends(rules))
	case words.Teams(rules):
		h.report(h.session.Start(match.Plan{Rules: rules, Players: h.players(h.settings.Level), First: game.NoSeat}))
	default:
		h.report(h.session.Start(match.Plan{Rules: rules, Players: []game.Player{{}, {Level: h.settings.Level}}, First: game.NoSeat}))
	}
}

// gatherFriends seats the person who is playing. A game for two offers the other seat to
// the next person of this computer, if there is one.
func (h *Screen) gatherFriends(rules game.Rules) error {
	me := h.saves.store.Me().Key()
	others := slices.DeleteFunc(h.saves.store.People(), func(p store.Person) bool { return p.Key() == me })
	if words.Teams(rules) || len(others) == 0 {
		return h.session.Gather(table.Shared, rules, h.players(""))
	}
	err := h.session.Gather(table.Shared, rules, h.players("")[:1])
	h.session.Do(table.Add{Key: table.KeyOf(others[0].Key()), Player: game.Player{Name: others[0].Name}})
	return err
}

// players fills the seats: a person, and in every other seat a computer of that level or,
// with none, another person.
func (h *Screen) players(level game.Level) []game.Player {
	rules := h.settings.Rules
	players := []game.Player{session.NextPlayer(nil, "", rules, []string{h.saves.store.Me().Name})}
	for len(players) < rules.Seats {
		players = append(players, session.NextPlayer(players, level, rules, session.VisitorNames(h.settings.Names[1:], h.saves.store.People())))
	}
	return players
}

func (h *Screen) resume(name string) { h.report(h.session.Resume(name)) }

func (h *Screen) report(unopened error) {
	if unopened != nil {
		h.saves.scan()
		h.host.Ask(shell.Notice("open.failed", words.Unopened(unopened)))
	}
}
