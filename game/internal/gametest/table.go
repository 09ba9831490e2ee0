// Package gametest seats honest players at a table, for the tests under game.
package gametest

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/bare"
)

// The seats and fleets of the worked examples.
const (
	Red  game.Seat = 0
	Blue game.Seat = 1

	RedFleet  = "A1h C1v B3h J9h"
	BlueFleet = "F6v A7h D2h E4v"
)

// Table is a match together with every seat's secret.
type Table struct {
	bare.Match
	Events []game.Event
	t      testing.TB
}

// Rand returns a seeded random source.
func Rand(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// Cells reads cells that are separated by spaces.
func Cells(t testing.TB, text string) []game.Cell {
	t.Helper()
	var cells []game.Cell
	for word := range strings.FieldsSeq(text) {
		var c game.Cell
		require.NoError(t, c.UnmarshalText([]byte(word)))
		cells = append(cells, c)
	}
	return cells
}

// Fleet reads a fleet.
func Fleet(t testing.TB, text string) game.Fleet {
	t.Helper()
	fleet, err := game.ParseFleet(text)
	require.NoError(t, err)
	return fleet
}

// Seated returns a table at which nobody has placed yet. Seat 0 will start.
func Seated(t testing.TB, rules game.Rules) *Table {
	t.Helper()
	return Opened(t, game.Setup{ID: game.MatchID{1}, Rules: rules})
}

// Opened is [Seated] for any setup.
func Opened(t testing.TB, setup game.Setup) *Table {
	t.Helper()
	table := &Table{t: t}
	table.Play(setup)
	for seat := range game.Seat(setup.Rules.Seats) {
		table.Play(game.Join{Seat: seat, Key: game.Key{byte(seat)}})
	}
	return table
}

// New returns a table at which the battle is about to start.
func New(t testing.TB, rules game.Rules, fleets ...string) *Table {
	t.Helper()
	table := Seated(t, rules)
	for _, text := range fleets {
		table.Commit(Fleet(t, text))
	}
	return table
}

// Classic is [New] for the worked example of Red against Blue.
func Classic(t testing.TB) *Table {
	t.Helper()
	return New(t, game.Classic(), RedFleet, BlueFleet)
}

// Random is [New] with random fleets.
func Random(t testing.TB, rules game.Rules, rng *rand.Rand) *Table {
	t.Helper()
	table := Seated(t, rules)
	for range rules.Seats {
		fleet, err := rules.PlaceRest(rules.EmptyFleet(), rng)
		require.NoError(t, err)
		table.Commit(fleet)
	}
	return table
}

// Commit commits the next seat to a fleet.
func (tb *Table) Commit(fleet game.Fleet) {
	tb.t.Helper()
	seat := game.Seat(len(tb.Fleets))
	tb.Fleets = append(tb.Fleets, fleet)
	tb.Play(game.Commit{Seat: seat, Commitment: game.CommitTo(tb.ID, seat, game.Salt{}, fleet)})
}

// Play applies an event that must be legal.
func (tb *Table) Play(e game.Event) {
	tb.t.Helper()
	require.NoError(tb.t, tb.Check(e), "%+v", e)
	tb.Force(e)
}

// Force applies an event, legal or not, as a cheat would sign it.
func (tb *Table) Force(e game.Event) {
	tb.t.Helper()
	require.NoError(tb.t, tb.Match.Play(e))
	tb.Events = append(tb.Events, e)
}

// Aim returns the shot of the seat on turn at those cells of an ocean.
func (tb *Table) Aim(ocean game.Seat, cells string) game.Fire {
	tb.t.Helper()
	return game.Fire{Seat: tb.Turn, Ocean: ocean, Cells: Cells(tb.t, cells)}
}

// Shoot plays a shot and its true answer.
func (tb *Table) Shoot(fire game.Fire) game.Answer {
	tb.t.Helper()
	tb.Play(fire)
	answer := tb.View(fire.Ocean).Answer()
	tb.Play(answer)
	return answer
}

// Trade plays single shots between two seats, each by the seat then on turn,
// and returns the last answer.
func (tb *Table) Trade(cells string) (answer game.Answer) {
	tb.t.Helper()
	for word := range strings.FieldsSeq(cells) {
		answer = tb.Shoot(tb.Aim(1-tb.Turn, word))
	}
	return answer
}

// RedShots is Trade for Red alone: Blue wastes its turns on open water.
func (tb *Table) RedShots(cells string) (answer game.Answer) {
	tb.t.Helper()
	for word := range strings.FieldsSeq(cells) {
		for tb.Turn == Blue {
			tb.Trade(tb.openWater(Red).String())
		}
		answer = tb.Trade(word)
	}
	return answer
}

func (tb *Table) openWater(seat game.Seat) game.Cell {
	for c := range game.Cells(tb.Rules.Size) {
		free := tb.Sides[seat].Target.At(c).Peg == game.Unshot
		for ship, p := range tb.Fleets[seat] {
			free = free && !p.Covers(tb.Rules.Ships[ship].Length, c)
		}
		if free {
			return c
		}
	}
	return game.NoCell
}

// Reveal opens the commitment of every seat that owes its fleet.
func (tb *Table) Reveal() {
	tb.t.Helper()
	for seat, fleet := range tb.Fleets {
		if tb.Needs(game.Seat(seat)) {
			tb.Play(game.Reveal{Seat: game.Seat(seat), Fleet: fleet})
		}
	}
}

// Retire has a team resign and reveal at once (L11).
func (tb *Table) Retire(seat game.Seat) {
	tb.t.Helper()
	tb.Play(game.Resign{Seat: seat})
	tb.Play(game.Reveal{Seat: seat, Fleet: tb.Fleets[seat]})
}
