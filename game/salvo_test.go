package game_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
)

func preset(t *testing.T, name string) game.Rules {
	t.Helper()
	rules, known := game.PresetNamed(name)
	require.True(t, known, name)
	return rules
}

func duel(t *testing.T, rules game.Rules) *gametest.Table {
	t.Helper()
	return gametest.New(t, rules, gametest.RedFleet, gametest.BlueFleet)
}

func TestS1_AShotForEachShipAfloat(t *testing.T) {
	table := duel(t, preset(t, "salvo"))
	for i, turn := range []struct {
		allowed int
		fired   string
	}{
		{4, "E4 F4 A1 F6"}, {3, "J9 J10 H8"}, {3, "D2 D3 D4"}, {2, "H1 H2"}, {3, "A7 A8 A9"},
		{2, "H3 H4"}, {3, "A10 G6 H6"}, {1, "H5"}, {3, "I6 J6"},
	} {
		require.Equal(t, turn.allowed, table.ShotsLeft, turn.fired)
		for word := range strings.FieldsSeq(turn.fired) {
			require.Equal(t, game.Seat(i%2), table.Turn, word)
			table.Trade(word)
		}
	}
	assert.Equal(t, []game.Seat{red}, table.Winners())
}

func TestS2_TheCountHoldsForTheTurnAndTheOwnerLosesAShot(t *testing.T) {
	table := duel(t, preset(t, "salvo"))
	table.Trade("E4 F4")
	assert.Equal(t, 2, table.ShotsLeft, "sinking a ship neither gives nor takes one")
	table.Trade("A1 A2")
	assert.Equal(t, 3, table.ShotsLeft)
	table.Trade("H1 H2 H3")
	assert.Equal(t, 4, table.ShotsLeft)
}

func TestS3_EachAnswerComesBeforeTheNextShot(t *testing.T) {
	table := duel(t, preset(t, "salvo"))
	assert.ErrorIs(t, table.Check(table.Aim(blue, "A1 A2 A3 A4")), game.ErrBadShot)
	table.Play(table.Aim(blue, "A1"))
	assert.ErrorIs(t, table.Check(table.Aim(blue, "A2")), game.ErrNotYourTurn)
}

func TestS4_TheGameEndsInTheMiddleOfASalvo(t *testing.T) {
	table := duel(t, preset(t, "salvo"))
	table.RedShots(allOfBlue) // the second of Red's fourth salvo
	assert.Equal(t, game.Over, table.Phase)
	assert.ErrorIs(t, table.Check(game.Fire{Seat: red, Ocean: blue, Cells: gametest.Cells(t, "A1")}), game.ErrNotYourTurn)
}

func TestS5_InBlindSalvoOnlyASinkingNamesTheShip(t *testing.T) {
	table := duel(t, preset(t, "salvo-blind"))
	assert.Equal(t, game.Answer{Seat: blue, Replies: hit(game.NoShip)}, table.Trade("D4 F4"))
	assert.Equal(t, game.Answer{Seat: blue, Replies: hit(game.NoShip), Sunk: []game.Sinking{{Ship: patrolBoat, Cell: cell(t, "E4")}}}, table.Trade("E4"))
	assert.Empty(t, table.Sides[blue].Target.Hulls())
	table.RedShots("D3 D2")
	assert.Len(t, table.Sides[blue].Target.Hulls(), 2)
	assert.ErrorIs(t, table.Check(game.Setup{Rules: preset(t, "salvo")}), game.ErrOutOfOrder, "it cannot change afterwards")

	table = duel(t, preset(t, "salvo-blind"))
	table.Play(table.Aim(blue, "D4"))
	assert.ErrorIs(t, table.Check(game.Answer{Seat: blue, Replies: hit(submarine)}), game.ErrImpossible, "no name gets into the log")
}

func TestAVolleyIsCalledWholeAndAnsweredInOrder(t *testing.T) {
	table := duel(t, classicWith(func(r *game.Rules) { r.Firing = game.Volley }))
	assert.ErrorIs(t, table.Check(table.Aim(blue, "A1")), game.ErrBadShot)
	assert.ErrorIs(t, table.Check(table.Aim(blue, "A1 A2 A3 A1")), game.ErrBadShot)
	assert.Equal(t, game.Answer{
		Seat:    blue,
		Replies: []game.Reply{hit(patrolBoat)[0], miss[0], hit(patrolBoat)[0], hit(carrier)[0]},
		Sunk:    []game.Sinking{{Ship: patrolBoat, Cell: cell(t, "E4")}},
	}, table.Shoot(table.Aim(blue, "F4 A1 E4 F6")))
	assert.Equal(t, 3, table.CellsToCall(red))
}

func TestAVolleyNeverHoldsMoreShotsThanThereAreCellsLeft(t *testing.T) {
	rules := fleetRules(6, true, times(5, 1)...)
	rules.Firing = game.Volley
	const lastFive = "F2h F3h F4h F5h F6h"
	table := gametest.New(t, rules, lastFive, lastFive)
	var all []game.Cell
	for c := range game.Cells(6) {
		all = append(all, c)
	}
	for turn := range 7 {
		table.Turn = red // Blue holds its fire
		table.ShotsLeft = 5
		table.Shoot(game.Fire{Seat: red, Ocean: blue, Cells: all[5*turn : 5*turn+5]})
	}
	table.Turn, table.ShotsLeft = red, 5
	assert.Equal(t, 1, table.CellsToCall(blue))
}

func TestFiveShipsIsClassicWithAnotherFleet(t *testing.T) {
	rules := preset(t, "five-ships")
	assert.Equal(t, []game.Ship{
		{Kind: game.Carrier, Length: 5}, {Kind: game.Battleship, Length: 4}, {Kind: game.Cruiser, Length: 3},
		{Kind: game.Submarine, Length: 3}, {Kind: game.Destroyer, Length: 2},
	}, rules.Ships)
	rules.Ships = game.Classic().Ships
	assert.Equal(t, game.Classic(), rules)
}

func TestSeaBattle(t *testing.T) {
	const fleet = "J1h H1h H5h F1h F4h F7h A1h C4h C6h C8h"
	rules := preset(t, "sea-battle")
	assert.Equal(t, game.PlaceError{Obstacle: game.Touches, Ship: 7, Other: 6}, rules.CheckPlace(gametest.Fleet(t, fleet), 7, place(t, "B2h")))

	table := gametest.New(t, rules, fleet, fleet)
	assert.Equal(t, []game.Sinking{{Ship: game.NoShip, Cell: cell(t, "A1")}}, table.Trade("A1").Sunk)
	var water []game.Cell
	for c := range game.Cells(10) {
		if table.Sides[blue].Target.At(c).Peg == game.Water {
			water = append(water, c)
		}
	}
	assert.Equal(t, gametest.Cells(t, "A2 B1 B2"), water)
	assert.ErrorIs(t, table.Check(table.Aim(blue, "B2")), game.ErrAlreadyShot)

	table.Trade("J1")
	assert.Equal(t, red, table.Turn, "a hit earns another shot")
	table.Trade("A10")
	assert.Equal(t, blue, table.Turn)
}

func TestRulesKnowTheirNearestPreset(t *testing.T) {
	for _, p := range game.Presets() {
		require.NoError(t, p.Rules.Validate(), p.Name)
		nearest, same := p.Rules.Preset()
		assert.True(t, same && nearest.Name == p.Name, p.Name)

		p.Rules.Size = 12
		nearest, same = p.Rules.Preset()
		assert.True(t, !same && nearest.Name == p.Name, p.Name)
	}
}

func TestNamesAreCleanedAndCutAndOtherwiseKept(t *testing.T) {
	for typed, want := range map[string]string{
		"李雷": "李雷", "Zoë": "Zoë", "<b>**x**</b>": "<b>**x**</b>", "👩‍✈️ Ana": "👩‍✈️ Ana",
		"": "", " two\nlines ": "two lines", "\x1b[2Jgone": "[2Jgone", "\u202eevil": "evil", "bad\xffbyte": "badbyte",
		strings.Repeat("é", 10_000): strings.Repeat("é", game.MaxNameLength),
	} {
		assert.Equal(t, want, game.CleanName(typed))
	}
}
