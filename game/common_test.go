package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
)

const red, blue = gametest.Red, gametest.Blue

// The ships of Classic, by index.
const carrier, battleship, submarine, patrolBoat = 0, 1, 2, 3

const allOfBlue = "F6 G6 H6 I6 J6 A7 A8 A9 A10 D2 D3 D4 E4 F4"

func cell(t *testing.T, text string) game.Cell {
	t.Helper()
	return gametest.Cells(t, text)[0]
}

func place(t *testing.T, text string) game.Place {
	t.Helper()
	return gametest.Fleet(t, text)[0]
}

func hit(ship int) []game.Reply { return []game.Reply{{Hit: true, Ship: ship}} }

var miss = []game.Reply{{Ship: game.NoShip}}

// classicWith returns Classic with some house rules.
func classicWith(change func(*game.Rules)) game.Rules {
	rules := game.Classic()
	change(&rules)
	return rules
}

func TestC1_LettersNameRowsAndNumbersColumns(t *testing.T) {
	assert.Equal(t, 10, game.Classic().Size)
	assert.Equal(t, game.Cell{Row: 5, Col: 2}, cell(t, "F3"))
	assert.Equal(t, "A1", game.Cell{}.String())
	assert.Equal(t, "J10", game.Cell{Row: 9, Col: 9}.String())

	table := gametest.Classic(t)
	assert.ErrorIs(t, table.Check(table.Aim(blue, "K1")), game.ErrOffGrid)
	assert.ErrorIs(t, table.Check(table.Aim(blue, "A11")), game.ErrOffGrid)
}

func TestC2_ShipsLieInsideTheGridAndMayTouchButNotOverlap(t *testing.T) {
	rules := game.Classic()
	draft := gametest.Fleet(t, "A1h - E5v -")
	for text, want := range map[string]error{
		"B1h": nil, // along the carrier
		"B6h": nil, // at its corner
		"J7h": nil,
		"J8h": game.PlaceError{Obstacle: game.OffGrid, Ship: battleship, Other: game.NoShip},
		"H1v": game.PlaceError{Obstacle: game.OffGrid, Ship: battleship, Other: game.NoShip},
		"A5v": game.PlaceError{Obstacle: game.Overlaps, Ship: battleship, Other: carrier},
		"F2h": game.PlaceError{Obstacle: game.Overlaps, Ship: battleship, Other: submarine},
	} {
		assert.Equal(t, want, rules.CheckPlace(draft, battleship, place(t, text)), text)
	}
	assert.Error(t, rules.CheckPlace(draft, battleship, game.Place{At: game.Cell{Col: -1}}))
	assert.NoError(t, rules.CheckPlace(draft, carrier, place(t, "A2h")), "over its own old cells")
	assert.NoError(t, rules.CheckDraft(draft))
	assert.Error(t, rules.CheckFleet(draft), "two ships are in the dock")
	assert.ErrorIs(t, rules.CheckFleet(gametest.Fleet(t, "A1h B1h")), game.ErrFleetSize)
}

func TestC3_ShipsNeverMoveAndStayHidden(t *testing.T) {
	table := gametest.Classic(t)
	assert.ErrorIs(t, table.Check(game.Commit{Seat: blue}), game.ErrOutOfOrder)

	table.RedShots(allOfBlue)
	assert.Nil(t, table.View(red).Sides[blue].Fleet)

	table.Play(game.Reveal{Seat: blue, Fleet: gametest.Fleet(t, "A1h B1h C1h D1h")})
	assert.Equal(t, &game.Lie{Move: 27, Cause: game.ErrOtherFleet}, table.Sides[blue].Lie)
}

func TestC4_AShotMissesHitsOrSinks(t *testing.T) {
	table := gametest.Classic(t)
	assert.Equal(t, game.Answer{Seat: blue, Replies: miss}, table.RedShots("J1"))
	assert.Equal(t, game.Answer{Seat: blue, Replies: hit(patrolBoat)}, table.RedShots("E4"))

	table.Trade("J1")
	table.Play(table.Aim(blue, "F4"))
	sunk := game.Answer{Seat: blue, Replies: hit(patrolBoat), Sunk: []game.Sinking{{Ship: patrolBoat, Cell: cell(t, "F4")}}}
	assert.Equal(t, sunk, table.View(blue).Answer())
	assert.ErrorIs(t, table.Check(game.Answer{Seat: blue, Replies: hit(patrolBoat)}), game.ErrImpossible, "the owner must say so")
}

func TestC5_ACellIsShotOnceAndARepeatCostsNothing(t *testing.T) {
	table := gametest.Classic(t)
	table.Trade("E4 J1")
	for range 5 {
		assert.ErrorIs(t, table.Check(table.Aim(blue, "E4")), game.ErrAlreadyShot)
	}
	assert.Equal(t, red, table.Turn)
	assert.Equal(t, 1, table.Sides[blue].Target.Hits(patrolBoat))
	assert.Equal(t, miss, table.Trade("J1").Replies, "Blue's J1 was on another ocean")
}

func TestC6_AHitGivesNoExtraTurnAndTheStartPasses(t *testing.T) {
	table := gametest.Classic(t)
	table.Trade("E4")
	assert.Equal(t, blue, table.Turn)

	assert.Equal(t, blue, table.NextFirst())
	table.First = blue
	assert.Equal(t, red, table.NextFirst())
}

func TestC7_AHullShowsOnlyWhenOnePlaceIsLeft(t *testing.T) {
	classic := gametest.Classic(t)
	classic.RedShots("D4 E4")
	assert.Empty(t, classic.Sides[blue].Target.Hulls())
	classic.RedShots("F4")
	assert.Equal(t, []game.Hull{{Ship: patrolBoat, Place: place(t, "E4v")}}, classic.Sides[blue].Target.Hulls())

	blind := gametest.New(t, classicWith(func(r *game.Rules) { r.Naming = game.NameWhenSunk }), gametest.RedFleet, gametest.BlueFleet)
	blind.RedShots("D4 F4 E4")
	assert.Empty(t, blind.Sides[blue].Target.Hulls(), "it could be D4–E4 or E4–F4")
	blind.RedShots("D3")
	assert.Empty(t, blind.Sides[blue].Target.Hulls())
	blind.RedShots("D2")
	assert.Equal(t, []game.Hull{
		{Ship: submarine, Place: place(t, "D2h")},
		{Ship: patrolBoat, Place: place(t, "E4v")},
	}, blind.Sides[blue].Target.Hulls())
}

func TestParseCell(t *testing.T) {
	for _, text := range []string{"b7", "B 7", "B-7", "b,7", "B07", "7B", "Ｂ７", "ｂ　７", " B7 "} {
		got, err := game.ParseCell(text, 10)
		require.NoError(t, err, text)
		assert.Equal(t, "B7", got.String(), text)
	}
	for _, text := range []string{"A0", "A11", "A20", "K1", "B", "77", "", "B7B", "A1 0", "É7", "B99999999999999999999"} {
		_, err := game.ParseCell(text, 10)
		assert.ErrorIs(t, err, game.ErrNotACell, text)
	}
}

func TestFleetText(t *testing.T) {
	const text = "A1h - O15v"
	assert.Equal(t, text, gametest.Fleet(t, text).String())
	for _, bad := range []string{"A1", "h", "A1d", "P1h"} {
		_, err := game.ParseFleet(bad)
		assert.ErrorContains(t, err, bad)
	}
}
