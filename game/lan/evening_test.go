package lan

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/store"
)

func at(stage Stage) func(seen) bool {
	return func(s seen) bool { return s.Stage == stage && s.Problem == nil && len(s.Seats) > 0 }
}

func (m *machine) hosting() *Host { return m.table.(*Host) }

func (m *machine) leaveForGood() {
	m.table.(Sitting).LeaveForGood()
	m.table = nil
}

// enter comes to a table, as by its address.
func (m *machine) enter(address, name string) *machine {
	m.t.Helper()
	p, err := Enter(m.config(), address, game.Player{Name: name})
	require.NoError(m.t, err)
	m.table = p
	return m
}

func seatsFor(n int) game.Rules {
	rules := game.Classic()
	rules.Seats = n
	return rules
}

// gather seats Ana as the host, and then those guests in order.
func gather(t *testing.T, names ...string) (h *machine, guests []*machine) {
	t.Helper()
	h = host(t, seatsFor(1+len(names)), person)
	for _, name := range names {
		g := join(t, h.address(), game.Player{Name: name})
		g.await("a seat", at(Gathering))
		guests = append(guests, g)
	}
	return h, guests
}

// placing waits for the match that follows that many others.
func (m *machine) placing(played int) seen {
	m.t.Helper()
	return m.await("placing", func(s seen) bool { return s.Played == played && at(Playing)(s) && s.Phase == game.Placing })
}

// concede has all but the first machine resign, and waits for the result.
func concede(played int, winner *machine, losers ...*machine) {
	for _, m := range losers {
		now := m.placing(played)
		now.match.Resign(now.You)
		m.await("its resignation", func(s seen) bool { return s.Sides[s.You].Resigned })
	}
	for _, m := range append(losers, winner) {
		m.await("the result", func(s seen) bool { return s.Stage == Between && s.Played == played+1 && s.Delivered })
	}
}

// tally returns the wins of those at the table, by name.
func tally(s seen) map[string]int {
	wins := map[string]int{}
	for _, seat := range s.Seats {
		if seat.Presence != Open {
			wins[seat.Name] = seat.Wins
		}
	}
	return wins
}

func (m *machine) awaitTally(want map[string]int) seen {
	m.t.Helper()
	return m.await("the score", func(s seen) bool { return assert.ObjectsAreEqual(want, tally(s)) })
}

func TestTheScoreFollowsPeopleThroughGamesSeatsAndNames(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	ben, table := guests[0], h.hosting()
	require.Error(t, table.Regather())
	h.start()
	require.Error(t, table.SetRules(game.Classic()))
	concede(0, ben, h)
	id := ben.now().Table

	require.NoError(t, table.Regather())
	ben.await("the gathering", at(Gathering))
	lamps, _ := game.PresetNamed("lamps")
	require.NoError(t, table.SetRules(lamps))
	require.True(t, table.SetPlayers([]game.Player{robot, person}))
	assert.ErrorIs(t, table.SetRules(game.Classic()), ErrFull)
	ben.table.(*Guest).Rename("Benoît\x1b")
	assert.Equal(t, 2, ben.awaitTally(map[string]int{"Bot": 0, "Ana": 0, "Benoît": 1}).Own)
	h.awaitTally(map[string]int{"Bot": 0, "Ana": 0, "Benoît": 1})
	require.True(t, table.SetPlayers([]game.Player{person}))
	require.NoError(t, table.Start())
	assert.Equal(t, "Benoît", ben.placing(1).Sides[1].Name)
	concede(1, h, ben)

	require.NoError(t, table.Regather())
	require.True(t, table.SetPlayers([]game.Player{{Name: "Anaïs"}, robot}))
	now := ben.awaitTally(map[string]int{"Anaïs": 1, "Bot": 0, "Benoît": 1})
	assert.Equal(t, lamps, now.Rules, "with the seats that were taken away")
	assert.Equal(t, id, now.Table)
	assert.NotEmpty(t, id)
	ben.leave()
	assert.Empty(t, store.New(ben.dir).List().Unfinished)
}

func TestAGuestWhoComesBackBetweenMatchesHasItsSeatAndItsWins(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(*machine){"for now": (*machine).leave, "for good": (*machine).leaveForGood} {
		t.Run(name, func(t *testing.T) {
			h, guests := gather(t, "Ben")
			h.start()
			ben := guests[0]
			concede(0, ben, h)
			leave(ben)
			h.await("the goodbye", func(s seen) bool { return s.Seats[1].Presence != Here })

			ben.enter(h.address(), "Ben").awaitTally(map[string]int{"Ana": 0, "Ben": 1})
			assert.Equal(t, Gathering, ben.now().Stage)
			assert.Equal(t, 1, h.now().Seats[1].Wins)
			h.table.Rematch()
			assert.Equal(t, map[string]int{"Ana": 0, "Ben": 1}, tally(ben.placing(1)))
		})
	}
}

func TestANewcomerBetweenMatchesWaitsForASeatThatWillBeFree(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	h.start()
	concede(0, h, guests[0])
	join(t, h.address(), game.Player{Name: "Cy"}).awaitEnd(ErrFull)
	guests[0].leave()
	h.await("the goodbye", presence(1, Left))

	cy := join(t, h.address(), game.Player{Name: "Cy"})
	cy.await("a seat", at(Gathering))
	cy.table.Say("hi")
	assert.Equal(t, []string{"Cy"}, h.now().Waiting)
	require.NoError(t, h.hosting().Regather())
	h.awaitTally(map[string]int{"Ana": 1, "Cy": 0})
	h.await("the chat", func(s seen) bool { return slices.Equal(s.chat, []string{"2hi"}) })
	h.hosting().TurnAway(1)
	cy.awaitEnd(ErrTurnedAway)
}

func TestL11ATeamThatLeavesForGoodResignsAndTheRematchGoesOnWithoutIt(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben", "Cy")
	ben, cy := guests[0], guests[1]
	h.start()
	ben.ready()
	ben.await("its fleet", func(s seen) bool { return s.Sides[1].Committed })
	ben.leaveForGood()
	now := cy.await("the goodbye", func(s seen) bool { return s.Seats[1].Presence == Gone && s.Seats[1].Out && !s.Needs(1) })
	assert.Empty(t, now.Awaited())
	assert.Empty(t, store.New(ben.dir).List().Unfinished)
	ben.enter(h.address(), "Ben").awaitEnd(ErrFull)

	concede(0, cy, h)
	cy.table.Rematch()
	h.table.Rematch()
	now = cy.placing(1)
	assert.Equal(t, map[string]int{"Ana": 0, "Cy": 1}, tally(now))
	assert.Equal(t, game.Seat(1), now.You)
}

func TestL12ATeamThatWasPutOutIsRefusedUntilTheNextGathering(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben", "Cy")
	ben, cy, table := guests[0], guests[1], h.hosting()
	h.start()
	ben.placing(0)
	assert.ErrorIs(t, table.PutOut(1), errPresent)
	assert.ErrorIs(t, table.PutOut(0), game.ErrNoSuchSeat)
	ben.leave()
	later := ben.snapshot()
	assert.Equal(t, []game.Seat{1}, h.await("the goodbye", presence(1, Left)).Awaited())
	require.NoError(t, table.PutOut(1))
	assert.Empty(t, cy.await("the put-out", func(s seen) bool { return s.Seats[1].Out }).Awaited())

	ben.enter(h.address(), "Ben").awaitEnd(ErrPutOut)
	ben.leave()
	assert.Empty(t, store.New(ben.dir).List().Unfinished)
	assert.Empty(t, h.now().Awaited())
	concede(0, h, cy)
	require.NoError(t, table.Regather())
	assert.True(t, later.enter(h.address(), "Ben").await("a seat", at(Gathering)).Closed(), "it is handed the end of its match")
	h.start()
	assert.Equal(t, game.Seat(2), later.placing(1).You)
}

func TestAHostThatHasResumedPutsOutAllWhoStayAway(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben", "Cy", "Di")
	h.start()
	for _, g := range guests {
		g.placing(0)
	}
	guests[0].leave()
	guests[1].leave()
	h.leave()
	h.resume()
	require.NoError(t, guests[2].table.(*Guest).Redirect(h.address()))
	require.NoError(t, h.hosting().PutOut(1))
	require.NoError(t, h.hosting().PutOut(2))
	guests[2].await("play to go on", func(s seen) bool { return len(s.Exits) == 2 && len(s.Awaited()) == 0 })
	assert.NoError(t, h.now().refused)
}

func TestAGuestThatTriesToPutATeamOutIsDeniedAndKeepsItsLink(t *testing.T) {
	t.Parallel()
	h, key := host(t, seatsFor(3), person), match.NewKey()
	join(t, h.address(), person).await("a seat", at(Gathering))
	first := hello("", 0)
	first.Can = []string{wire.Format2, wire.Evening}
	conn := connectAs(t, h.address(), key, first)
	h.start()
	now := h.await("two seats", func(s seen) bool { return len(s.Sides) == 2 })
	sides := []game.Event{game.Setup{Rules: seatsFor(3), Format: game.Format2}, game.Join{}, game.Join{Seat: 1}, game.Join{Seat: 2}}
	line := gametest.Sign(t, append(sides, game.PutOut{Seat: 1})).Line(len(sides))
	require.NoError(t, conn.Write(wire.Message{Type: wire.Propose, Match: idText(now.ID), Line: line}))
	assert.Equal(t, hostOnly, readUntil(t, conn, wire.Deny).Reason)
	assert.Empty(t, h.now().Awaited())
	assert.Empty(t, h.now().Exits)
}

func readUntil(t *testing.T, conn *wire.Conn, kind string) wire.Message {
	t.Helper()
	for {
		m, err := conn.Read()
		require.NoError(t, err)
		if m.Type == kind {
			return m
		}
	}
}

func TestAHostThatLeavesForGoodClosesTheTable(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	h.start()
	concede(0, h, guests[0])
	h.leaveForGood()
	now := guests[0].await("the end", func(s seen) bool { return s.Ended })
	assert.Equal(t, Closed, now.Stage)
	assert.Equal(t, Gone, now.Seats[0].Presence)
	assert.ErrorIs(t, now.Problem, ErrLeft)
	guests[0].leave()
	for _, m := range []*machine{h, guests[0]} {
		_, kept := Kept(store.New(m.dir))
		assert.False(t, kept)
	}
}

func TestPhrasesAndChatPassDuringAPause(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben", "Cy")
	h.start()
	guests[1].placing(0)
	guests[1].leave()
	guests[0].await("the pause", presence(2, Left))
	ben := guests[0].table.(Sitting)
	ben.SayPhrase(OneMoment, "Un instant")
	ben.SayPhrase("from-a-later-version", "À table !")
	h.await("the chat", func(s seen) bool { return len(s.chat) == 2 })
	h.hosting().SayPhrase(GoodLuck, "Good luck")
	now := guests[0].await("the chat", func(s seen) bool { return len(s.chat) == 3 })
	assert.Equal(t, []string{"2[one-moment]", "2À table !", "1[good-luck]"}, now.chat)
}

func TestOptionsReachTheGuestsAndOnlyThreeClocksAreTaken(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	want := Options{Clock: 30 * time.Second, Private: true}
	h.hosting().SetOptions(want)
	guests[0].await("the options", func(s seen) bool { return s.Options == want })
	h.hosting().SetOptions(Options{Clock: time.Second})
	assert.Zero(t, h.now().Options)
}

func TestAPartyGathersRenamesAndGoesOutAsOne(t *testing.T) {
	t.Parallel()
	h, m, p := party(t)
	require.NoError(t, h.hosting().Start())
	m.placing(0)
	p.Match(1).Resign(1)
	p.Match(2).Resign(2)
	m.await("the result", at(Between))
	require.NoError(t, h.hosting().Regather())
	m.await("the gathering", func(seen) bool { return p.Match(1) == nil && p.Match(2) == nil })
	p.Rename(2, "Cy")
	h.awaitTally(map[string]int{"Bot": 1, "Ana": 0, "Cy": 0})
	require.NoError(t, h.hosting().Start())
	assert.Len(t, m.placing(1).update.Views, 2)
	m.leaveForGood()
	assert.Equal(t, 2, h.await("the result", at(Between)).Seats[0].Wins)
}

func TestAGuestOfRelease1GetsFormat1NoClockAndAGoodbyeBeforeItsSeatChanges(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(3), person)
	table := h.hosting()
	table.SetOptions(Options{Clock: time.Minute})
	ben := join(t, h.address(), game.Player{Name: "Ben"})
	ben.await("a seat", at(Gathering))
	key := match.NewKey()
	conn := connectAs(t, h.address(), key, hello("", 0))
	keepAlive(t, conn)
	assert.Zero(t, ben.await("the old guest", func(s seen) bool { return s.Seats[2].Old }).Options.Clock)
	h.start()
	now := h.await("two seats", func(s seen) bool { return len(s.Sides) == 2 })
	assert.Equal(t, game.Format1, now.Format)
	joined, err := now.update.Log.Sign(game.Join{Seat: 2, Key: publicKey(key)}, key)
	require.NoError(t, err)
	require.NoError(t, conn.Write(wire.Message{Type: wire.Propose, Match: idText(now.ID), Line: joined.Line(3)}))
	h.placing(0).match.Resign(0)
	h.await("the result", at(Between))

	require.NoError(t, table.Regather())
	assert.Equal(t, Here, h.now().Seats[2].Presence)
	ben.leave()
	var last wire.Message
	for ; err == nil; last, err = conn.Read() {
		assert.True(t, last.Type != wire.Table || last.Seat == 3, "it would take that for a rewritten log")
	}
	assert.Equal(t, ErrLeft, err)
	assert.Equal(t, time.Minute, h.await("open seats", presence(1, Open)).Options.Clock)
}

func TestATeamThatIsOutIsAwaitedOnlyAsTheHostOrForItsFleetAtTheEnd(t *testing.T) {
	t.Parallel()
	table := gametest.New(t, seatsFor(3), gametest.RedFleet, gametest.RedFleet, gametest.RedFleet)
	state, absent := table.State, []Seat{{Presence: Lost}, {Presence: Lost}, {Presence: Here}}
	state.Format = game.Format2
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
		assert.Equal(t, step.awaited, Status{Seats: markOut(absent, state)}.Awaited(), "after %#v", step.event)
	}
}
