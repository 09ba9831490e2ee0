package game_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/internal/gametest"
)

func hunt(t *testing.T, date time.Time, fleet game.Fleet) *gametest.Table {
	t.Helper()
	table := gametest.Opened(t, game.Setup{Rules: game.Hunt(), Date: date, Format: game.Format2})
	assert.Error(t, table.Check(game.Commit{Seat: game.Hunter}), "the hunter places nothing")
	table.Fleets = []game.Fleet{nil}
	table.Commit(fleet)
	return table
}

func TestH1_TheHunterFiresAloneUntilTheFleetIsSunk(t *testing.T) {
	table := hunt(t, time.Time{}, gametest.Fleet(t, gametest.BlueFleet))
	assert.Error(t, table.Check(game.Assisted{Seat: game.Hunter}))
	assert.Equal(t, game.Reply{Hit: true, Ship: 3}, table.Trade("J1 E4").Replies[0])
	assert.Equal(t, game.Hunter, table.Turn)
	table.Trade("F4 D2 D3 D4 A7 A8 A9 A10 F6 G6 H6 I6 J6")
	table.Reveal()
	assert.Equal(t, [2]int{int(game.Verified), -1}, verdictOf(table))
	assert.Equal(t, []game.Seat{game.Hunter}, table.Winners())
	assert.Equal(t, 15, table.ShotsBy(game.Hunter))
}

func TestH1_TheHuntIsClassicInFormat2AndNoPreset(t *testing.T) {
	salvo := game.Hunt()
	salvo.Firing = game.Salvo
	assert.Equal(t, game.RulesError{Field: "hunt"}, salvo.Validate())
	assert.Error(t, game.State{}.Check(game.Setup{Rules: game.Hunt()}))
	assert.Error(t, game.State{}.Check(game.Setup{Rules: game.Hunt(), Format: game.Format2, First: game.Quarry}))
	_, same := game.Hunt().Preset()
	assert.False(t, same)
}

func TestH2_EachDayHasOneFleet(t *testing.T) {
	for date, fleet := range map[string]string{
		"2026-12-25": "C5v J3h G10v D10v", "2027-01-01": "H2h C5h A1v E9h", "2028-02-29": "I6h A6v H8h A2h",
	} {
		moment, _ := time.Parse(time.DateOnly, date)
		assert.Equal(t, fleet, game.DayOf(moment).Fleet().String(), date)
	}
	for days := range 400 {
		assert.NoError(t, game.Hunt().CheckFleet(game.Day{Year: 2027, Month: 1, Day: 1}.Plus(days).Fleet()))
	}
}

func TestH3_AHuntBelongsToTheDayWhoseFleetItHolds(t *testing.T) {
	began := time.Date(2026, 12, 25, 23, 59, 0, 0, time.FixedZone("", -8*60*60))
	today := game.DayOf(began)
	days := map[string]game.Day{gametest.BlueFleet: {}, today.Plus(1).Fleet().String(): {}}
	for _, late := range []int{0, 1, game.MostDaysLate} {
		days[today.Plus(-late).Fleet().String()] = today.Plus(-late)
	}
	for fleet, day := range days {
		table := hunt(t, began, gametest.Fleet(t, fleet))
		table.Play(game.Resign{Seat: game.Hunter})
		table.Reveal()
		assert.Equal(t, day, table.Day)
	}
	assert.Zero(t, gametest.Classic(t).Day)
}
