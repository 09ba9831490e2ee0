package table_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/table"
)

func names(people table.Line) string {
	var all []string
	for _, p := range people {
		all = append(all, p.Name)
	}
	return strings.Join(all, " ")
}

// round has the host start the next match with one command, and has someone win it.
func (e *evening) round(winner table.Key) {
	e.t.Helper()
	e.must(host, map[table.Stage]table.Command{table.Gathering: table.Start{}, table.Between: table.Rematch{}}[e.Stage])
	require.Equal(e.t, table.Playing, e.Stage)
	e.win(e.SeatOf(winner))
}

func (e *evening) ana() table.Key { return e.People.Owner().Key }

func TestE1ATableHoldsSixteenAndThoseWithoutASeatWait(t *testing.T) {
	e := gather(t, 2)
	for n := range byte(table.MaxPeople - 1) {
		e.must(guest(n+1), arrive(guest(n+1)))
	}
	assert.Equal(t, "Ana 01", names(e.People.Next()))
	assert.Len(t, e.View(cy).Waiting(), 14)
	assert.Equal(t, table.ErrFull, e.do(guest(99), arrive(guest(99))))
	assert.Equal(t, table.ErrFull, e.do(host, table.Add{}))
	e.must(cy, table.Depart{Presence: table.Gone})
	e.must(host, table.Add{Phone: true})
}

func TestE1TheHostNeedNotPlayAndStillStartsEachMatch(t *testing.T) {
	e := gather(t, 2, ben, cy)
	e.must(host, table.SitOut{Key: e.ana(), Out: true})
	e.round(cy)
	assert.Equal(t, []table.Key{ben, cy}, e.Seats)
	assert.Empty(t, e.hostsView().Mine)
	assert.True(t, e.hostsView().May.Rematch)
	assert.False(t, e.View(ben).With(e.State).May.Rematch)
	e.round(cy)
	assert.Equal(t, "02 01", names(e.People.Standings()))
}

func TestE2TheWinnerStaysOnForThreeMatchesAtMost(t *testing.T) {
	e := gather(t, 2, ben, cy, dee)
	for _, line := range []string{"01 02 03 Ana", "01 03 Ana 02", "Ana 02 03 01"} {
		e.round(ben)
		assert.Equal(t, line, names(e.People))
	}
	assert.Equal(t, "Ana 02", names(e.People.Next()))
}

func TestE2AmongTeamsAllButTheWinnerGoToTheEnd(t *testing.T) {
	e := gather(t, 3, ben, cy, dee, guest(4), guest(5))
	e.round(cy)
	assert.Equal(t, "02 03 04 05 Ana 01", names(e.People))
}

func TestE2TheHostMayChangeTheOrder(t *testing.T) {
	e := gather(t, 2, ben, cy, dee)
	e.must(host, table.Move{Key: dee, Before: ben})
	e.must(host, table.Move{Key: e.ana()})
	assert.Equal(t, "03 01 02 Ana", names(e.People))
	assert.Equal(t, []table.Key{ben, dee}, e.Seats)
}

func TestE2WhoeverIsAbsentOrSitsOutKeepsTheirPlaceAndIsPassedOver(t *testing.T) {
	e := gather(t, 2, ben, cy, dee, guest(4))
	e.must(cy, table.Depart{Presence: table.Lost})
	e.must(dee, table.SitOut{Key: dee, Out: true})
	e.round(ben)
	assert.Equal(t, "01 04", names(e.People.Next()))
	e.must(dee, table.SitOut{Key: dee})
	assert.Equal(t, "01 03", names(e.People.Next()))
	e.must(cy, arrive(cy))
	assert.Equal(t, "01 02", names(e.People.Next()))
	assert.Equal(t, names(e.People), names(e.Stored().Reopened().People), "and through a crash")
}

func TestE2OneWhoComesAtTheResultPlaysTheWinner(t *testing.T) {
	e := gather(t, 2, ben)
	e.round(ben)
	e.must(cy, arrive(cy))
	assert.Equal(t, "01 02 Ana", names(e.People))
}

func TestE3WinsFollowAPersonThroughAnotherSeatAndAnotherName(t *testing.T) {
	e := gather(t, 2, ben, cy)
	e.round(ben)
	e.must(ben, table.Rename{Key: ben, Name: "Ana"})
	e.round(ben)
	assert.Equal(t, game.Seat(0), e.SeatOf(ben))
	assert.Equal(t, []int{2, 2, 2}, []int{e.Person(ben).Wins, e.Person(ben).Played, e.Person(ben).Number})
	assert.Zero(t, e.Person(e.ana()).Wins)
}

func TestE3OnOneComputerSomeoneWhoTakesTheWinnersPlaceHasNoWin(t *testing.T) {
	e := gather(t, 2)
	e.must(host, table.Add{Key: ben})
	e.round(ben)
	e.must(host, table.Remove{Key: ben})
	e.must(host, table.Add{Key: cy})
	e.must(host, table.Gather{})
	assert.Equal(t, table.Seat{Key: cy, Presence: table.Here}, e.View(host).Seats[1])
	assert.Equal(t, 1, e.People.Standings()[0].Wins)
}

func TestE4ACountIsKeptThroughAnAbandonedMatchForAGuestWithNoName(t *testing.T) {
	e := gather(t, 2)
	e.must(ben, table.Arrive{})
	e.round(ben)
	e.rematch(ben)
	e.join()
	e.must(ben, table.Depart{Presence: table.Lost})
	e.must(host, table.CallOff{})
	e.must(ben, table.Arrive{})
	assert.Equal(t, []int{1, 1}, []int{e.Person(ben).Wins, e.Person(ben).Played})
}

func TestAGuestThatNeedsASeatIsSentAwayWithoutOneOrWithoutTheHostInTheFirst(t *testing.T) {
	old, full := table.Arrive{NeedsSeat: true}, []table.Dismissal{{Key: ben, Reason: table.ErrFull}}
	assert.Equal(t, table.ErrFull, gather(t, 2, cy).do(ben, old))

	e := gather(t, 2)
	e.must(ben, old)
	e.must(host, table.SitOut{Key: e.ana(), Out: true})
	assert.Equal(t, full, e.Dismissed)
	assert.Equal(t, table.ErrFull, e.do(ben, old))

	e = gather(t, 2)
	e.must(ben, old)
	e.must(cy, arrive(cy))
	e.round(e.ana())
	assert.Equal(t, table.Here, e.Person(ben).Presence, "it sees its result")
	next, err := e.Apply(host, table.Rematch{})
	require.NoError(t, err)
	assert.Equal(t, full, next.Dismissed)
	assert.Equal(t, []table.Key{e.ana(), cy}, next.Seats)
}

func TestTheHostCanGoOnWithoutATeamThatIsHereAndDoesNotPlace(t *testing.T) {
	e := gather(t, 3, ben, cy)
	e.must(host, table.Start{})
	e.join()
	e.play(game.Commit{Seat: 1})
	v := e.hostsView()
	assert.Empty(t, v.May.PutOut)
	v.Slow = true
	assert.Equal(t, []game.Seat{2}, v.With(e.State).May.PutOut)
	e.must(host, table.PutOut{Seat: 2})
}

func TestL14AStoppedMatchCountsAtTheTable(t *testing.T) {
	e := gather(t, 3, ben)
	e.must(cy, table.Arrive{NeedsSeat: true})
	e.must(host, table.Start{})
	e.join()
	assert.Equal(t, table.ErrNotNow, e.do(host, table.Stop{}))
	for seat := range game.Seat(3) {
		e.play(game.Commit{Seat: seat})
	}
	e.must(host, table.Stop{})
	e.must(host, table.Follow{State: e.State.Stop()})
	assert.Equal(t, []table.Dismissal{{Key: cy, Reason: table.ErrStopped}}, e.Dismissed)
	assert.Equal(t, []int{1, 1, 1}, []int{e.Played, e.Person(ben).Wins, e.Person(cy).Wins}, "a tie is shared")
}

func TestNamesakesAndTheNamelessKeepTheirNumbersInAnySeat(t *testing.T) {
	e := gather(t, 2)
	for _, key := range []table.Key{ben, cy} {
		e.must(key, table.Arrive{Player: game.Player{Name: "Ana"}})
	}
	e.must(dee, table.Arrive{})
	e.must(host, table.Move{Key: e.ana()})
	e.must(host, table.Move{Key: ben})
	v := e.View(host)
	assert.Equal(t, "Ana (3)", v.Entrant(0, v.Seats[0].Player).Name)
	assert.Equal(t, "#4", v.Entrant(1, v.Seats[1].Player).Name)
}

func TestASeatThatIsLostBeforeItsJoinGoesToTheFirstInLine(t *testing.T) {
	e := gather(t, 2, ben, cy, dee)
	e.must(host, table.Start{})
	e.must(ben, table.Depart{Presence: table.Lost})
	assert.Equal(t, []table.Dismissal{{Key: cy, Reason: table.ErrOtherMatch}}, e.Dismissed)
	e.must(cy, arrive(cy))
	assert.Equal(t, game.Seat(1), e.SeatOf(cy))
}
