package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/internal/gametest"
)

func TestK1_TwoPlayersWithFourShips(t *testing.T) {
	table := gametest.Seated(t, game.Classic())
	assert.Equal(t, []game.Ship{
		{Kind: game.Carrier, Length: 5},
		{Kind: game.Battleship, Length: 4},
		{Kind: game.Submarine, Length: 3},
		{Kind: game.PatrolBoat, Length: 2},
	}, table.Rules.Ships)
	assert.Len(t, table.Sides, 2)
	assert.Error(t, table.Check(game.Join{Seat: 2, Key: game.Key{2}}))
}

func TestK2_PlayersTakeTurnsOfOneShot(t *testing.T) {
	table := gametest.Classic(t)
	assert.ErrorIs(t, table.Check(table.Aim(blue, "A1 A2")), game.ErrBadShot)
	assert.ErrorIs(t, table.Check(table.Aim(red, "A1")), game.ErrWrongOcean)

	again := table.Aim(blue, "A2")
	table.Play(table.Aim(blue, "A1"))
	assert.ErrorIs(t, table.Check(again), game.ErrNotYourTurn, "before the answer")
	table.Play(table.View(blue).Answer())
	assert.ErrorIs(t, table.Check(again), game.ErrNotYourTurn, "after it")
	table.Trade("A1")
	assert.NoError(t, table.Check(again))
}

func TestK3_EveryHitNamesTheShip(t *testing.T) {
	table := gametest.Classic(t)
	assert.Equal(t, hit(carrier), table.Trade("E4 A3").Replies)
	assert.Equal(t, hit(submarine), table.Trade("F4 B3").Replies, "though it touches the carrier")

	table.Play(table.Aim(blue, "A7"))
	assert.ErrorIs(t, table.Check(game.Answer{Seat: blue, Replies: hit(game.NoShip)}), game.ErrImpossible)
}

// The screen's half of K4 is tested in package ui.
func TestK4_EachOceanHasItsOwnPegs(t *testing.T) {
	table := gametest.Classic(t)
	table.Trade("E4 J1 A1")
	target, ocean := table.Sides[blue].Target, table.Sides[red].Target

	assert.Equal(t, game.Mark{Peg: game.Hit, Ship: patrolBoat}, target.At(cell(t, "E4")))
	assert.Equal(t, game.Mark{Peg: game.Miss, Ship: game.NoShip}, target.At(cell(t, "A1")))
	assert.Equal(t, game.Unshot, target.At(cell(t, "J1")).Peg)
	assert.Equal(t, game.Unshot, ocean.At(cell(t, "A1")).Peg)
}

func TestK5_SinkingTheLastShipWinsAtOnce(t *testing.T) {
	table := gametest.Classic(t)
	table.RedShots(allOfBlue[:len(allOfBlue)-len(" F4")])
	assert.Empty(t, table.Winners())

	table.RedShots("F4")
	assert.Equal(t, []game.Seat{red}, table.Winners())
	assert.ErrorIs(t, table.Check(game.Fire{Seat: blue, Ocean: red, Cells: gametest.Cells(t, "J9")}), game.ErrNotYourTurn)
	shots, hits := table.Tally(red)
	assert.Equal(t, [2]int{14, 14}, [2]int{shots, hits})
}
