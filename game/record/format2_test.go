package record_test

import (
	"crypto/ed25519"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/record"
)

// teamsGoingOut has a void shot, and each way to go out. The first seat wins.
func teamsGoingOut(t testing.TB) *gametest.Table {
	t.Helper()
	rules, _ := game.PresetNamed("lamps")
	rules.Round = true
	table := gametest.Opened(t, game.Setup{ID: game.MatchID{2}, Date: gametest.DateOf(0), Rules: rules, Format: game.Format2})
	for range rules.Seats {
		table.Commit(gametest.Fleet(t, "A1h C1h E1h G1h I1h"))
	}
	table.Shoot(table.Aim(3, "I1"))
	table.Play(table.Aim(2, "F3"))
	table.Retire(2)
	table.Shoot(table.Aim(0, "J10"))
	table.Play(game.PutOut{Seat: 3})
	table.Retire(1)
	table.Reveal()
	return table
}

// lateHunt begins when it is the next day in UTC.
func lateHunt(t testing.TB) *gametest.Table {
	t.Helper()
	began := time.Date(2026, 12, 25, 23, 30, 0, 0, time.FixedZone("", -8*60*60))
	table := gametest.Opened(t, game.Setup{ID: game.MatchID{3}, Date: began, Rules: game.Hunt(), Format: game.Format2})
	table.Fleets = []game.Fleet{nil}
	table.Commit(game.DayOf(began).Fleet())
	table.Trade("A1 C5 D5 E5 F5 G5 J3 J4 J5 J6 G10 H10 I10 D10 E10")
	table.Reveal()
	return table
}

func TestTheSamplesOfFormat2StillOpenAndAreStillWritten(t *testing.T) {
	for name, c := range map[string]struct {
		table   *gametest.Table
		verdict game.Verdict
		shots   int
		day     game.Day
	}{
		"going-out": {teamsGoingOut(t), game.Unrevealed, 2, game.Day{}},
		"hunt":      {lateHunt(t), game.Verified, 15, game.Day{Year: 2026, Month: 12, Day: 25}},
	} {
		sample, err := os.ReadFile("testdata/format2/" + name + ".flotilla")
		require.NoError(t, err)
		log, err := read(t, string(sample))
		require.NoError(t, err)
		state := log.State()
		verdict, _ := state.Verdict()
		assert.Equal(t, c.verdict, verdict, name)
		assert.Len(t, state.Shots, c.shots, name)
		assert.Equal(t, c.day, state.Day, name)
		assert.Equal(t, []game.Seat{0}, state.Winners(), name)
		assert.Equal(t, log.Text(0), gametest.Sign(t, c.table.Events).Text(0), name)
	}
}

func TestOnlyTheHostCanPutATeamOut(t *testing.T) {
	log := gametest.Sign(t, teamsGoingOut(t).Events[:9])
	for _, seat := range []game.Seat{1, 3} {
		_, err := log.Sign(game.PutOut{Seat: 3}, gametest.Key(seat))
		assert.ErrorIs(t, err, record.ErrSignature)
	}
}

func TestWhatFormat2AddsIsDamageInFormat1(t *testing.T) {
	rules, _ := game.PresetNamed("lamps")
	log := gametest.Sign(t, gametest.Seated(t, rules).Events)
	_, err := log.Sign(game.PutOut{Seat: 1}, gametest.Key(0))
	assert.ErrorIs(t, err, record.ErrRules)
	_, err = read(t, log.Text(0)+`put-out {"se`)
	assert.ErrorIs(t, err, record.ErrMalformed)

	for field, sound := range map[string]bool{"": true, `"round":true,`: false, `"round":false,`: false, `"hunt":null,`: false} {
		opening := log.Line(0)
		signed := strings.Replace(opening[:strings.LastIndexByte(opening, ' ')], `"size"`, field+`"size"`, 1)
		_, err := record.Log{}.Add(fmt.Sprintf("%s %x", signed, ed25519.Sign(gametest.Key(0), []byte(signed))))
		assert.Equal(t, sound, err == nil, field)
	}
}
