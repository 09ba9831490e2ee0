package uitest

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
)

// Fleets for Classic and for Lamp Battle.
const (
	MyFleet   = "A1h C1v B3h J9h"
	TeamFleet = "A1h C1h E1h G1h I1h"
)

// Preset returns the rules of a named game.
func Preset(name string) game.Rules {
	rules, _ := game.PresetNamed(name)
	return rules
}

// LargestRules are the ones that take the most room on every screen.
func LargestRules() game.Rules {
	rules := Preset("lamps")
	rules.Size, rules.Firing, rules.Signals, rules.Touch, rules.MarkWater = game.MaxSize, game.Volley, game.Pegs, false, true
	rules.Ships = slices.Concat(rules.Ships, rules.Ships)
	return rules
}

// Cell reads a cell.
func (p *Player) Cell(text string) game.Cell {
	p.T.Helper()
	var c game.Cell
	require.NoError(p.T, c.UnmarshalText([]byte(text)))
	return c
}

// Fleet reads a fleet.
func (p *Player) Fleet(text string) game.Fleet {
	p.T.Helper()
	fleet, err := game.ParseFleet(text)
	require.NoError(p.T, err)
	return fleet
}

// State is the open match as it stands.
func (p *Player) State() game.State { return p.Session.State() }

// View is what the first person at the window knows.
func (p *Player) View() game.View {
	v, _ := p.Session.Match().View(p.Session.Match().People()[0])
	return v
}

// Start opens a match in which the first seat fires first.
func (p *Player) Start(rules game.Rules, players ...game.Player) {
	p.T.Helper()
	p.Do(func() { require.NoError(p.T, p.Session.Start(match.Plan{Rules: rules, Players: players})) })
	p.On(route.Placement{})
}

// Saved returns the name of the open match's save.
func (p *Player) Saved() string {
	unfinished := p.Store.List().Unfinished
	return unfinished[slices.IndexFunc(unfinished, func(e store.Entry) bool { return e.State.ID == p.State().ID })].Name
}

// Place opens the placement screen of a match against Easy, with a draft.
func (p *Player) Place(rules game.Rules, draft string) {
	p.T.Helper()
	p.Start(rules, game.Player{}, game.Player{Level: ai.Easy})
	if fleet := p.Fleet(draft); !slices.Equal(fleet, rules.EmptyFleet()) {
		p.Session.Match().Arrange(0, fleet)
		p.Do(func() { require.NoError(p.T, p.Session.Resume(p.Saved())) })
	}
}

// Battle opens a battle against Easy.
func (p *Player) Battle(rules game.Rules, fleet string) {
	p.T.Helper()
	p.Start(rules, game.Player{}, game.Player{Level: ai.Easy})
	p.Do(func() { p.Session.Match().Ready(0, p.Fleet(fleet)) })
	p.On(route.Battle{})
}

// ToBattle opens a Classic battle against Easy.
func (p *Player) ToBattle() { p.Battle(game.Classic(), MyFleet) }

// Fighting runs a test in a Classic battle against Easy.
func Fighting(t *testing.T, speed motion.Speed, script func(p *Player)) {
	t.Helper()
	Play(t, speed, func(p *Player) {
		p.ToBattle()
		script(p)
	})
}

// Gather starts a battle among people at this window, who all place one fleet. Two
// of them play with the cover between turns.
func (p *Player) Gather(rules game.Rules, fleet string, names ...string) {
	p.T.Helper()
	p.Settings.Change(func(s *settings.Settings) { s.Cover = true })
	p.SideBySide(rules, fleet, names...)
}

// SideBySide is Gather with the settings as they are.
func (p *Player) SideBySide(rules game.Rules, fleet string, names ...string) {
	p.T.Helper()
	var players []game.Player
	for _, name := range names {
		players = append(players, game.Player{Name: name})
	}
	p.Start(rules, players...)
	for seat, name := range names {
		p.Lift(name)
		p.Do(func() { p.Session.Match().Ready(game.Seat(seat), p.Fleet(fleet)) })
	}
	p.On(route.Battle{})
}

// Evening gathers people at a table on this machine, and stays on its screen.
func (p *Player) Evening(rules game.Rules, names ...string) {
	var players []game.Player
	for _, name := range names {
		players = append(players, game.Player{Name: name})
	}
	p.Do(func() { require.NoError(p.T, p.Session.Gather(table.Shared, rules, players)) })
}

// PlaceAll gives each person at this window the same fleet, once the match is open.
func (p *Player) PlaceAll(fleet string) {
	p.T.Helper()
	p.Eventually("placing", func() bool { return p.Session.Stage().Step == session.Placing })
	for _, seat := range p.Session.Match().People() {
		p.Do(func() { p.Session.Match().Ready(seat, p.Fleet(fleet)) })
	}
}

// Audience returns the eyes of those who look at the big screen.
func (p *Player) Audience() *Player { return &Player{App: p.App, T: p.T, Frame: p.Big.Frame()} }

// Lift lifts the cover that waits for someone.
func (p *Player) Lift(name string) {
	p.T.Helper()
	p.Sees("Over to " + name)
	p.Sleep(500 * time.Millisecond)
	p.Press(input.Space)
}

// FireAt types some cells, each with Enter.
func (p *Player) FireAt(cells string) {
	for cell := range strings.FieldsSeq(cells) {
		p.Type(cell + "\n")
	}
}

// Shots lists the cells that a seat has fired at, by the match's own log.
func (p *Player) Shots(seat game.Seat) string {
	var cells []string
	for _, shot := range p.State().Shots {
		for _, cell := range shot.Fire.Cells {
			if shot.Fire.Seat == seat {
				cells = append(cells, cell.String())
			}
		}
	}
	return strings.Join(cells, " ")
}

// Peek reads the computer's fleet from a copy of the data folder.
func (p *Player) Peek() game.Fleet {
	p.T.Helper()
	copied := p.T.TempDir()
	require.NoError(p.T, os.CopyFS(copied, os.DirFS(p.Dir)))
	save, err := store.New(copied).Open(p.Saved())
	require.NoError(p.T, err)
	defer save.Close()
	return save.Secrets()[1].Fleet
}

// Win sinks the computer's fleet without a miss.
func (p *Player) Win() {
	for ship, place := range p.Peek() {
		for c := range place.Cells(p.State().Rules.Ships[ship].Length) {
			p.FireAt(c.String())
		}
	}
}

// FinishHunt sinks the hidden fleet, with some misses first.
func (p *Player) FinishHunt(misses int) {
	fleet, target := p.Peek(), p.State().Sides[game.Quarry].Target
	for c := range game.Cells(game.Hunt().Size) {
		if misses > 0 && target.At(c).Peg != game.Miss && target.Against(fleet, c).At(c).Peg == game.Miss {
			p.FireAt(c.String())
			misses--
		}
	}
	p.Win()
}

// Resign gives the match up.
func (p *Player) Resign() {
	p.Ctrl(fyne.KeyR)
	p.Tap("Resign")
}

// Online opens a live window of the smallest size, on the LAN screen.
func Online(t *testing.T, name string) *Player {
	t.Helper()
	p := Sit(t, Options{Live: true})
	p.Store.Rename(p.Store.Me().Key(), name)
	p.Frame.Resize(shell.SmallestSize)
	p.Ctrl(fyne.KeyL)
	p.On(route.Finder{})
	return p
}

// Host hosts a game from the LAN screen, and returns its address.
func (p *Player) Host(rules game.Rules) string {
	p.Settings.Rules = rules
	p.Enter()
	p.Until("127.0.0.1:")
	return p.Session.Table().Address()
}

// Dial types an address on the LAN screen.
func (p *Player) Dial(address string) { p.Fill("The host's address", address+"\n") }

// TwoAtATable returns a host and its guest, before the match.
func TwoAtATable(t *testing.T, rules game.Rules) (host, guest *Player) {
	t.Helper()
	host, guest = Online(t, "Zoë"), Online(t, "Ben")
	guest.Dial(host.Host(rules))
	host.Until("Ben")
	guest.Until("At the table of Zoë")
	return host, guest
}

// TwoInBattle returns the two of TwoAtATable in battle, the one on turn first.
func TwoInBattle(t *testing.T, rules game.Rules) (first, second *Player) {
	t.Helper()
	host, guest := TwoAtATable(t, rules)
	host.Enter()
	players := []*Player{host, guest}
	for seat, p := range players {
		p.Until("Place your fleet")
		p.Do(func() { p.Session.Match().Ready(game.Seat(seat), p.Fleet(MyFleet)) })
	}
	first, second = players[host.State().First], players[1-host.State().First]
	first.Until("Your turn")
	second.Until("is firing")
	return first, second
}

// For opens a person's row at the table, and presses one of its links.
func (p *Player) For(name, link string) {
	p.T.Helper()
	if !strings.Contains(p.Reads(), link) {
		p.Tap("More for " + name)
	}
	p.Tap(link)
}
