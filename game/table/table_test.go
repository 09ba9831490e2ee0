package table_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/table"
)

var (
	host         = table.KeyOf(game.Key{0xff})
	ben, cy, dee = guest(1), guest(2), guest(3)
)

func guest(n byte) table.Key { return table.KeyOf(game.Key{n}) }

func keyBehind(key table.Key) game.Key {
	for n := range byte(255) {
		if guest(n) == key {
			return game.Key{n}
		}
	}
	return game.Key{}
}

// evening is a table, and stands in for its owner and its matches.
type evening struct {
	t *testing.T
	table.Table
	matches byte
}

// gather seats Ana as the host, and then those guests.
func gather(t *testing.T, seats int, guests ...table.Key) *evening {
	t.Helper()
	rules := game.Classic()
	rules.Seats = seats
	at, err := table.New(host, rules, table.Add{Player: game.Player{Name: "Ana"}})
	require.NoError(t, err)
	e := &evening{t: t, Table: at}
	for _, key := range guests {
		e.must(key, arrive(key))
	}
	return e
}

func arrive(key table.Key) table.Arrive {
	return table.Arrive{Player: game.Player{Name: string(key[:2])}}
}

// do opens the match that a command calls for, which only the host's people have joined.
func (e *evening) do(by table.Key, command table.Command) (err error) {
	e.Table, err = e.Apply(by, command)
	if e.Starting() {
		e.matches++
		setup := game.Setup{ID: game.MatchID{e.matches}, Host: game.Key{0xff}, Rules: e.Rules, First: max(e.First, 0), Format: game.Format2}
		setup.Rules.Seats = len(e.Seats)
		e.play(setup)
		for seat, player := range e.LocalPlayers() {
			e.play(game.Join{Seat: game.Seat(seat), Player: player, Key: game.Key{0xff, byte(seat)}})
		}
	}
	return err
}

func (e *evening) must(by table.Key, command table.Command) {
	e.t.Helper()
	require.NoError(e.t, e.do(by, command))
}

func (e *evening) play(event game.Event) {
	e.t.Helper()
	state, err := e.State.Apply(event)
	require.NoError(e.t, err)
	e.must(host, table.Follow{State: state})
}

// join has the guests join in order, as far as they are here.
func (e *evening) join() {
	e.t.Helper()
	for e.State.Phase == game.Joining && e.Person(e.Seats[len(e.State.Sides)]).Presence == table.Here {
		key := e.Seats[len(e.State.Sides)]
		e.play(game.Join{Seat: e.SeatOf(key), Player: e.Person(key).Player, Key: keyBehind(key)})
	}
}

// win has all the others resign.
func (e *evening) win(winner game.Seat) {
	e.t.Helper()
	e.join()
	for seat := range game.Seat(len(e.Seats)) {
		if resign := (game.Resign{Seat: seat}); seat != winner && e.State.Check(resign) == nil {
			e.play(resign)
		}
	}
}

func (e *evening) hostsView() table.View {
	v := e.View(host)
	v.Role = table.Host
	return v.With(e.State)
}

func (e *evening) rematch(guests ...table.Key) {
	e.t.Helper()
	for _, key := range append(guests, host) {
		e.must(key, table.Rematch{})
	}
}

func TestPeopleAtTheHostsComputerHaveTheFirstSeats(t *testing.T) {
	e := gather(t, 3, ben)
	e.must(host, table.Add{Player: game.Player{Name: "Zoë\x1b"}})
	assert.Equal(t, []game.Player{{Name: "Ana"}, {Name: "Zoë"}, {Name: "01"}}, e.View(ben).Players())
	assert.Equal(t, []game.Seat{2}, e.View(ben).Mine)
	assert.Equal(t, []game.Seat{0, 1}, e.View(host).Mine)
	assert.Empty(t, e.View("").Mine)
	assert.Equal(t, table.ErrNotNow, e.do(host, table.Remove{Key: e.Seats[0]}))
	e.must(host, table.Remove{Key: ben})
	assert.Equal(t, []table.Dismissal{{Key: ben, Reason: table.ErrTurnedAway}}, e.Dismissed)
}

func TestAGuestChangesNothingButItsOwnNameAndWhetherItPlays(t *testing.T) {
	e := gather(t, 3, ben, cy)
	for _, command := range []table.Command{
		table.Add{}, table.Remove{Key: cy}, table.SetRules{Rules: e.Rules}, table.SetOptions{}, table.SetLevel{Key: ben, Level: "hard"},
		table.Start{}, table.Gather{}, table.CallOff{}, table.PutOut{Seat: 2}, table.GoOn{}, table.Stop{}, table.Move{Key: ben, Before: cy},
	} {
		assert.Equal(t, table.ErrHostOnly, e.do(ben, command), "%T", command)
	}
	assert.Equal(t, table.ErrStranger, e.do(ben, table.Rename{Key: cy}))
	assert.Equal(t, table.ErrStranger, e.do(host, table.Rename{Key: cy}))
	assert.Equal(t, table.ErrStranger, e.do(ben, table.SitOut{Key: cy, Out: true}))
	assert.Equal(t, table.ErrTaken, e.do(e.Seats[0], table.Arrive{}))
	e.must(ben, table.Rename{Key: ben, Name: "Benoît"})
	assert.Equal(t, "Benoît", e.Person(ben).Name)
}

func TestL1AMatchNeedsTwoAndDropsTheOpenSeats(t *testing.T) {
	assert.Equal(t, table.ErrNotNow, gather(t, 4).do(host, table.Start{}))
	e := gather(t, 4, ben)
	e.must(host, table.Start{})
	assert.Equal(t, 2, e.View(host).Rules.Seats)
	e.win(0)
	e.must(host, table.Gather{})
	assert.Equal(t, 4, e.View(host).Rules.Seats)
}

func TestH1NobodyGathersForAHunt(t *testing.T) {
	assert.Error(t, gather(t, 2).do(host, table.SetRules{Rules: game.Hunt()}))
}

func TestE3ResultsBelongToThePersonAndCountOnce(t *testing.T) {
	e := gather(t, 2, ben)
	e.must(host, table.Start{})
	e.win(1)
	e.must(host, table.Follow{State: e.State})
	e.must(host, table.Gather{})
	e.must(ben, table.Depart{Presence: table.Gone})
	e.must(cy, arrive(ben))
	assert.Equal(t, 1, e.Played)
	assert.Zero(t, e.View(host).Seats[1].Wins, "neither the seat nor the name has them")
	assert.Equal(t, []int{1, 1}, []int{e.Person(ben).Wins, e.Person(ben).Played}, "someone who has left keeps their row")
}

func TestE4AMatchThatIsCalledOffCountsForNobody(t *testing.T) {
	e := gather(t, 2, ben)
	e.must(host, table.Start{})
	e.must(host, table.CallOff{})
	e.must(host, table.Start{})
	e.join()
	e.must(host, table.CallOff{})
	assert.Equal(t, []int{0, 1, 1}, []int{e.Played, len(e.CalledOff), len(e.Abandoned)})
	assert.Equal(t, table.Gathering, e.Stage)
}

func TestAnEndThatTheDiskLacksIsNotCounted(t *testing.T) {
	e := gather(t, 2, ben)
	e.must(host, table.Start{})
	e.join()
	state, err := e.State.Apply(game.Resign{Seat: 1})
	require.NoError(t, err)
	e.must(host, table.Follow{State: state, Held: true})
	assert.Equal(t, table.ErrNotNow, e.do(host, table.Gather{}))
	assert.Zero(t, e.Played)
	e.must(host, table.Follow{State: state})
	assert.Equal(t, 1, e.Played)
}

func TestC6ARematchNeedsEveryComputerAndPassesTheFirstTurn(t *testing.T) {
	e := gather(t, 3, ben, cy)
	assert.Equal(t, table.ErrNotNow, e.do(host, table.Rematch{}))
	e.must(host, table.Start{})
	e.win(0)
	e.rematch(ben)
	assert.Equal(t, table.Between, e.Stage)
	assert.True(t, e.View(cy).Invited() && e.View(ben).Asked())
	e.must(cy, table.Rematch{})
	assert.Equal(t, []any{table.Playing, game.Seat(1)}, []any{e.Stage, e.State.First})
}

func TestARematchWaitsForAnAbsenteeUnlessTheyAreGoneOrTheLineTakesTheirPlace(t *testing.T) {
	for name, c := range map[string]struct {
		by      table.Key
		command table.Command
		seats   int
	}{"gone": {cy, table.Depart{Presence: table.Gone}, 2}, "replaced": {dee, arrive(dee), 3}} {
		e := gather(t, 3, ben, cy)
		e.must(host, table.Start{})
		e.win(0)
		e.must(cy, table.Depart{Presence: table.Lost})
		assert.False(t, e.hostsView().May.Rematch)
		e.rematch(ben)
		require.Equal(t, table.Between, e.Stage, name)
		e.must(c.by, c.command)
		assert.Equal(t, []any{table.Playing, c.seats}, []any{e.Stage, len(e.Seats)}, name)
	}
}

func TestASeatIsAnyonesUntilTheLogHasIt(t *testing.T) {
	e := gather(t, 2, ben)
	e.must(host, table.Start{})
	e.must(ben, table.Depart{Presence: table.Lost})
	e.must(cy, arrive(cy))
	assert.Equal(t, table.ErrStranger, e.do(ben, table.Arrive{Resumes: true, Seat: 1}))
	e.play(game.Join{Seat: 1, Key: keyBehind(ben)}) // as a host that has resumed may learn
	assert.Equal(t, []table.Dismissal{{Key: cy, Reason: table.ErrStranger}}, e.Dismissed)
	e.must(cy, arrive(cy))
	assert.Empty(t, e.View(cy).Mine)
}

func TestL12AnAbsentTeamIsPutOutAndItStaysOut(t *testing.T) {
	e := gather(t, 3, ben, cy)
	e.must(host, table.Start{})
	e.join()
	e.play(game.Commit{Seat: 1})
	assert.Equal(t, table.ErrNotNow, e.do(host, table.PutOut{Seat: 1}), "it is here, and holds nobody up")
	e.must(ben, table.Depart{Presence: table.Lost})
	assert.Equal(t, table.May{Lead: true, Resign: true, PutOut: []game.Seat{1}}, e.hostsView().May)
	e.must(host, table.PutOut{Seat: 1})
	e.play(game.PutOut{Seat: 1})
	assert.Equal(t, table.ErrPutOut, e.do(ben, table.Arrive{Resumes: true, Seat: 1}))
	assert.Empty(t, e.hostsView().Missing)
}

func TestATeamThatIsOutIsAwaitedOnlyAsTheHostOrForItsFleetAtTheEnd(t *testing.T) {
	rules := gather(t, 3).Rules
	state := gametest.New(t, rules, gametest.RedFleet, gametest.RedFleet, gametest.RedFleet).State
	state.Format = game.Format2
	absent := table.View{Own: 1, Seats: []table.Seat{{Presence: table.Lost}, {Presence: table.Lost}, {Presence: table.Here}}}
	for _, step := range []struct {
		event   game.Event
		awaited []game.Seat
	}{
		{game.Resign{Seat: 1}, []game.Seat{0}},
		{game.Resign{Seat: 0}, []game.Seat{0, 1}},
		{game.PutOut{Seat: 1}, []game.Seat{0}},
	} {
		var err error
		state, err = state.Apply(step.event)
		require.NoError(t, err)
		assert.Equal(t, step.awaited, absent.With(state).Awaited(), "after %#v", step.event)
	}
}

func TestOnlyTheComputerOnTurnTellsTheClock(t *testing.T) {
	e := gather(t, 2, ben)
	e.must(host, table.SetOptions{Options: table.Options{Seconds: 15}})
	e.must(host, table.Start{})
	e.join()
	e.play(game.Commit{Seat: 0})
	e.play(game.Commit{Seat: 1})
	clock := table.Clock{Turn: e.State.Turns, Left: time.Hour}
	assert.Equal(t, table.ErrNotNow, e.do(ben, clock))
	assert.Equal(t, table.ErrNotNow, e.do(host, table.Clock{Turn: clock.Turn + 1}))
	e.must(host, clock)
	assert.Equal(t, 15*time.Second, e.View(ben).Clock.Left)
}

func TestThoseWhoHaveLeftAndWonLeastAreForgottenFirst(t *testing.T) {
	e := gather(t, 2)
	for n := range byte(table.MaxRemembered + 5) {
		e.must(guest(n), arrive(guest(n)))
		e.must(host, table.Start{})
		e.win(game.Seat(min(n, 1)))
		e.must(guest(n), table.Depart{Presence: table.Gone})
		e.must(host, table.Gather{})
	}
	assert.Len(t, e.People, table.MaxRemembered)
	assert.Equal(t, table.MaxRemembered+5, e.Person(e.Seats[0]).Played)
	assert.Zero(t, e.Person(guest(0)))
}

func TestRandomCommandsKeepATableSound(t *testing.T) {
	var played int
	for seed := range 30 {
		e, rng, closed := gather(t, 2+seed%3), gametest.Rand(seed), map[game.MatchID]int{}
		for range 200 {
			by, command := e.anyCommand(rng)
			before, may := e.Table, e.hostsView().May
			text := stored(t, before)
			err := e.do(by, command)
			require.Equal(t, text, stored(t, before), "a table is a value")
			if err != nil {
				require.Equal(t, before, e.Table)
			}
			if offered, says := map[table.Command]bool{table.Start{}: may.Start, table.Gather{}: may.Gather}[comparableOr(command)]; says && by == host {
				require.Equal(t, offered, err == nil, "seed %d: %T", seed, command)
			}
			if e.Stage == table.Playing && rng.IntN(3) == 0 {
				e.win(game.Seat(rng.IntN(len(e.Seats))))
			}
			if e.State.Closed() {
				closed[e.State.ID] = len(e.State.Winners())
			}
			e.check(closed)
		}
		played += e.Played
	}
	assert.Greater(t, played, 100)
}

// comparableOr returns a command that can be the key of a map.
func comparableOr(command table.Command) table.Command {
	if _, hasRules := command.(table.SetRules); hasRules {
		return nil
	}
	return command
}

func stored(t *testing.T, at table.Table) string {
	t.Helper()
	data, err := json.Marshal(at)
	require.NoError(t, err)
	return string(data)
}

func (e *evening) anyCommand(rng *rand.Rand) (by table.Key, command table.Command) {
	someone, anyone := guest(byte(1+rng.IntN(5))), e.People[rng.IntN(len(e.People))].Key
	rules := e.Rules
	rules.Seats = 2 + rng.IntN(3)
	if rng.IntN(2) == 0 {
		ofGuests := []table.Command{
			arrive(someone), arrive(someone), arrive(ben), table.Arrive{Resumes: e.Stage != table.Gathering, Seat: game.Seat(rng.IntN(4))},
			table.Depart{Presence: table.Lost}, table.Depart{Presence: table.Gone}, table.Rematch{}, table.Rematch{}, table.Rename{Key: anyone, Name: "01"}, table.Start{},
			table.Arrive{NeedsSeat: true}, table.SitOut{Key: someone, Out: rng.IntN(3) == 0},
		}
		return someone, ofGuests[rng.IntN(len(ofGuests))]
	}
	ofHost := []table.Command{
		table.Add{Player: game.Player{Name: "Zoë"}}, table.Remove{Key: anyone}, table.Rename{Key: anyone}, table.SetRules{Rules: rules},
		table.Start{}, table.Start{}, table.Rematch{}, table.Rematch{}, table.Gather{}, table.CallOff{}, table.PutOut{Seat: game.Seat(rng.IntN(4))},
		table.Move{Key: anyone, Before: someone}, table.SitOut{Key: anyone, Out: rng.IntN(3) == 0},
	}
	return host, ofHost[rng.IntN(len(ofHost))]
}

// check holds the table to the matches that were closed at it, with how many won each.
func (e *evening) check(closed map[game.MatchID]int) {
	e.t.Helper()
	require.True(e.t, e.Sound(), "%+v", e.Table)
	var again table.Table
	require.NoError(e.t, json.Unmarshal([]byte(stored(e.t, e.Stored())), &again))
	require.True(e.t, again.Sound() && again.Reopened().Sound())
	require.Len(e.t, closed, e.Played)
	var wins int
	for _, winners := range closed {
		wins += winners
	}
	for _, p := range again.Reopened().People {
		wins -= p.Wins
		require.LessOrEqual(e.t, p.Wins, p.Played)
	}
	require.Zero(e.t, wins)
	for _, p := range e.People {
		if p.NeedsSeat && p.Presence == table.Here && e.Stage != table.Between {
			require.True(e.t, slices.Contains(e.Seats, p.Key) && e.Person(e.Seats[0]).Local)
		}
	}
}

func TestATeamIsToldThatItIsOutOnlyOnceTheHostsDiskHasThat(t *testing.T) {
	e := gather(t, 3, ben, cy)
	e.must(host, table.Start{})
	e.join()
	out, err := e.State.Apply(game.PutOut{Seat: 1})
	require.NoError(t, err)
	e.must(host, table.Follow{State: out, Held: true})
	assert.Empty(t, e.Dismissed)
	e.must(host, table.Follow{State: out})
	assert.Equal(t, []table.Dismissal{{Key: ben, Reason: table.ErrPutOut}}, e.Dismissed)
}
