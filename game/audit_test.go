package game_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/internal/gametest"
)

func assertVerdict(t *testing.T, table *gametest.Table, verdict game.Verdict, seat game.Seat) {
	t.Helper()
	gotVerdict, gotSeat := table.Verdict()
	assert.Equal(t, verdict, gotVerdict)
	assert.Equal(t, seat, gotSeat)
}

func TestAnHonestMatchIsVerifiedOnceAllReveal(t *testing.T) {
	table := gametest.Classic(t)
	assertVerdict(t, table, game.Unfinished, game.NoSeat)

	table.RedShots(allOfBlue)
	table.Play(game.Reveal{Seat: red, Fleet: table.Fleets[red]})
	assertVerdict(t, table, game.Unrevealed, blue)
	assert.False(t, table.Closed())

	table.Play(game.Reveal{Seat: blue, Fleet: table.Fleets[blue]})
	assertVerdict(t, table, game.Verified, game.NoSeat)
	assert.True(t, table.Closed())
}

func TestASeatThatNeverCommittedOwesNoFleet(t *testing.T) {
	table := gametest.New(t, game.Classic(), gametest.RedFleet)
	table.Play(game.Resign{Seat: blue})
	table.Reveal()
	assertVerdict(t, table, game.Verified, game.NoSeat)
	assert.Equal(t, []game.Seat{red}, table.Winners())
}

func TestTheAuditFindsAHitCalledAMissAndTheLiarLoses(t *testing.T) {
	table := gametest.Classic(t)
	table.Trade("J1 J1")
	table.Play(table.Aim(blue, "E4"))
	table.Play(game.Answer{Seat: blue, Replies: miss})
	table.Play(game.Resign{Seat: red})
	assert.Equal(t, []game.Seat{blue}, table.Winners())

	table.Reveal()
	assertVerdict(t, table, game.False, blue)
	assert.Equal(t, &game.Lie{Move: 3, Cause: game.ErrFalseAnswer}, table.Sides[blue].Lie)
	assert.Equal(t, []game.Seat{red}, table.Winners())
}

func TestTheAuditFindsAnIllegalFleet(t *testing.T) {
	table := gametest.New(t, game.Classic(), gametest.RedFleet, "A1h A1h A1h A1h")
	table.Play(game.Resign{Seat: red})
	table.Reveal()
	assertVerdict(t, table, game.False, blue)
	assert.Equal(t, game.ErrIllegalFleet, table.Sides[blue].Lie.Cause)
	assert.Nil(t, table.Sides[blue].Fleet, "a screen must not draw it")
}

func TestAnImpossibleAnswerEndsTheMatchAtOnce(t *testing.T) {
	sunk := func(ship int, at string) []game.Sinking { return []game.Sinking{{Ship: ship, Cell: cell(t, at)}} }
	for name, c := range map[string]struct {
		before, shot string
		answer       game.Answer
	}{
		"a sixth hit on the carrier":     {"F6 G6 H6 I6 J6", "E6", game.Answer{Replies: hit(carrier)}},
		"one ship in two places":         {"E4", "J1", game.Answer{Replies: hit(patrolBoat)}},
		"a miss that leaves it no room":  {"E4 E3 E5 D4", "F4", game.Answer{Replies: miss}},
		"a sinking that comes too early": {"F6", "G6", game.Answer{Replies: hit(carrier), Sunk: sunk(carrier, "G6")}},
		"a sinking by a miss":            {"", "J1", game.Answer{Replies: miss, Sunk: sunk(carrier, "J1")}},
		"a sinking of another ship":      {"E4", "F4", game.Answer{Replies: hit(patrolBoat), Sunk: sunk(carrier, "F4")}},
		"a ship that does not exist":     {"", "E4", game.Answer{Replies: hit(4)}},
		"no reply":                       {"", "E4", game.Answer{}},
	} {
		t.Run(name, func(t *testing.T) {
			table := gametest.Classic(t)
			table.RedShots(c.before)
			if table.Turn == blue {
				table.Trade("J1")
			}
			table.Play(table.Aim(blue, c.shot))
			c.answer.Seat = blue
			table.Force(c.answer)

			assertVerdict(t, table, game.False, blue)
			assert.Equal(t, &game.Lie{Move: len(table.Shots) + 1, Cause: game.ErrImpossible}, table.Sides[blue].Lie)
			assert.Equal(t, []game.Seat{red}, table.Winners())
		})
	}
}

func TestASignedShotOutOfTurnIsEvidence(t *testing.T) {
	table := gametest.Classic(t)
	table.Force(game.Fire{Seat: blue, Ocean: red, Cells: gametest.Cells(t, "A1")})
	assert.Equal(t, &game.Lie{Move: 1, Cause: game.ErrNotYourTurn}, table.Sides[blue].Lie)
	assert.Equal(t, game.Over, table.Phase)
}

func TestEventsWithNoPlaceInALogAreErrors(t *testing.T) {
	over := gametest.Classic(t)
	over.Play(game.Resign{Seat: red})
	over.Reveal()
	joining, _ := game.State{}.Apply(game.Setup{Rules: game.Classic()})
	oneSeated, _ := joining.Apply(game.Join{})
	named := func(name string) game.Join { return game.Join{Player: game.Player{Name: name}} }

	for name, c := range map[string]struct {
		state game.State
		event game.Event
		want  error
	}{
		"a join before the setup":  {game.State{}, game.Join{}, game.ErrOutOfOrder},
		"a second setup":           {gametest.Classic(t).State, game.Setup{Rules: game.Classic()}, game.ErrOutOfOrder},
		"a starter with no seat":   {game.State{}, game.Setup{Rules: game.Classic(), First: 2}, game.ErrNoSuchSeat},
		"a stranger's move":        {gametest.Classic(t).State, game.Resign{Seat: 2}, game.ErrNoSuchSeat},
		"one key in two seats":     {oneSeated, game.Join{Seat: blue}, game.ErrBadPlayer},
		"an escape code in a name": {joining, named("\x1b[2J"), game.ErrBadPlayer},
		"an endless name":          {joining, named(strings.Repeat("x", 10_000)), game.ErrBadPlayer},
		"resigning after the end":  {over.State, game.Resign{Seat: blue}, game.ErrOutOfOrder},
		"revealing twice":          {over.State, game.Reveal{Seat: blue}, game.ErrOutOfOrder},
	} {
		_, err := c.state.Apply(c.event)
		assert.ErrorIs(t, err, c.want, name)
	}
}
