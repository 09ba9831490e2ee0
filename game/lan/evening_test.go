package lan

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
)

func at(stage table.Stage) func(seen) bool {
	return func(s seen) bool { return s.Stage == stage && s.Problem == nil && len(s.Seats) > 0 }
}

func (m *machine) hosting() *Host { return m.table.(*Host) }

func (m *machine) leaveForGood() {
	m.table.Leave(ForGood)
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
		g.await("a seat", at(table.Gathering))
		guests = append(guests, g)
	}
	return h, guests
}

// placing waits for the match that follows that many others.
func (m *machine) placing(played int) seen {
	m.t.Helper()
	return m.await("placing", func(s seen) bool { return s.Played == played && at(table.Playing)(s) && s.Phase == game.Placing })
}

// concede has all but the first machine resign, and waits for the result.
func concede(played int, winner *machine, losers ...*machine) {
	for _, m := range losers {
		now := m.placing(played)
		now.match.Resign(now.You())
		m.await("its resignation", func(s seen) bool { return s.Sides[s.You()].Resigned })
	}
	for _, m := range append(losers, winner) {
		m.await("the result", func(s seen) bool { return s.Stage == table.Between && s.Played == played+1 && s.Delivered })
	}
}

// tally returns the wins of those at the table, by name.
func tally(s seen) map[string]int {
	wins := map[string]int{}
	for _, seat := range s.Seats {
		if seat.Presence != table.Open {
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
	ben := guests[0]
	require.Error(t, h.do(table.Gather{}))
	h.start()
	require.Error(t, h.do(table.SetRules{Rules: game.Classic()}))
	concede(0, ben, h)
	id := ben.now().Table

	h.must(table.Gather{})
	now := ben.await("the gathering", at(table.Gathering))
	lamps, _ := game.PresetNamed("lamps")
	h.must(table.SetRules{Rules: lamps})
	h.must(table.Add{Player: robot})
	ben.must(table.Rename{Key: now.Seats[1].Key, Name: "Benoît\x1b"})
	assert.Equal(t, 2, ben.awaitTally(map[string]int{"Bot": 0, "Ana": 0, "Benoît": 1}).Own)
	h.must(table.Remove{Key: h.awaitTally(map[string]int{"Bot": 0, "Ana": 0, "Benoît": 1}).Seats[1].Key})
	h.must(table.Start{})
	assert.Equal(t, "Benoît", ben.placing(1).Sides[1].Name)
	concede(1, h, ben)

	h.must(table.Gather{})
	h.must(table.Rename{Key: now.Seats[0].Key, Name: "Anaïs"})
	h.must(table.Add{Player: robot})
	now = ben.awaitTally(map[string]int{"Anaïs": 1, "Bot": 0, "Benoît": 1})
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
			h := host(t, seatsFor(2), person)
			ben := comes(t, h, "Ben")
			h.start()
			concede(0, ben, h)
			leave(ben)
			h.await("the goodbye", func(s seen) bool { return s.Seats[1].Presence != table.Here })

			ben.enter(h.address(), "Ben").awaitTally(map[string]int{"Ana": 0, "Ben": 1})
			assert.Equal(t, table.Gathering, ben.now().Stage)
			assert.Equal(t, 1, h.now().Seats[1].Wins)
			h.rematch()
			assert.Equal(t, map[string]int{"Ana": 0, "Ben": 1}, tally(ben.placing(1)))
		})
	}
}

func TestANewcomerBetweenMatchesTakesTheSeatOfAnAbsentee(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	h.start()
	concede(0, h, guests[0])
	guests[0].leave()
	h.await("the goodbye", presence(1, table.Left))

	cy := join(t, h.address(), game.Player{Name: "Cy"})
	cy.await("a seat", at(table.Gathering))
	cy.must(table.Say{Text: "hi"})
	assert.Equal(t, "Cy", h.now().Waiting()[0].Name)
	require.NoError(t, h.do(table.Gather{}))
	h.awaitTally(map[string]int{"Ana": 1, "Cy": 0})
	h.await("the chat", func(s seen) bool { return slices.Equal(s.chat, []string{"3hi"}) })
	h.must(table.Remove{Key: h.now().Seats[1].Key})
	cy.awaitEnd(table.ErrTurnedAway)
}

func TestL11ATeamThatLeavesForGoodResignsAndTheRematchGoesOnWithoutIt(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben", "Cy")
	ben, cy := guests[0], guests[1]
	h.start()
	ben.ready()
	ben.await("its fleet", func(s seen) bool { return s.Sides[1].Committed })
	ben.leaveForGood()
	now := cy.await("the goodbye", func(s seen) bool { return s.Seats[1].Presence == table.Gone && s.Seats[1].Out && !s.Needs(1) })
	assert.Empty(t, now.Awaited())
	assert.Empty(t, store.New(ben.dir).List().Unfinished)

	concede(0, cy, h)
	cy.rematch()
	h.rematch()
	now = cy.placing(1)
	assert.Equal(t, map[string]int{"Ana": 0, "Cy": 1}, tally(now))
	assert.Equal(t, game.Seat(1), now.You())
}

func TestL12ATeamThatWasPutOutIsRefusedUntilTheNextGathering(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben", "Cy")
	ben, cy := guests[0], guests[1]
	h.start()
	ben.placing(0)
	assert.ErrorIs(t, h.do(table.PutOut{Seat: 0}), table.ErrNotNow)
	ben.leave()
	later := ben.snapshot()
	assert.Equal(t, []game.Seat{1}, h.await("the goodbye", presence(1, table.Left)).Awaited())
	require.NoError(t, h.do(table.PutOut{Seat: 1}))
	assert.Empty(t, cy.await("the put-out", func(s seen) bool { return s.Seats[1].Out }).Awaited())

	ben.enter(h.address(), "Ben").awaitEnd(table.ErrPutOut)
	ben.leave()
	assert.Empty(t, store.New(ben.dir).List().Unfinished)
	assert.Empty(t, h.now().Awaited())
	concede(0, h, cy)
	require.NoError(t, h.do(table.Gather{}))
	assert.True(t, later.enter(h.address(), "Ben").await("a seat", at(table.Gathering)).Closed(), "it is handed the end of its match")
	h.start()
	assert.Equal(t, game.Seat(1), later.placing(1).You())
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
	require.NoError(t, guests[2].do(table.Redirect{Address: h.address()}))
	require.NoError(t, h.do(table.PutOut{Seat: 1}))
	require.NoError(t, h.do(table.PutOut{Seat: 2}))
	guests[2].await("play to go on", func(s seen) bool { return len(s.Exits) == 2 && len(s.Awaited()) == 0 })
	assert.NoError(t, h.now().refused)
}

func TestAGuestThatTriesToPutATeamOutIsDeniedAndKeepsItsLink(t *testing.T) {
	t.Parallel()
	h, key := host(t, seatsFor(3), person), match.NewKey()
	join(t, h.address(), person).await("a seat", at(table.Gathering))
	conn := connectAs(t, h.address(), key, hello("", 0))
	h.start()
	now := h.await("two seats", func(s seen) bool { return len(s.Sides) == 2 })
	sides := []game.Event{game.Setup{Rules: seatsFor(3), Format: game.Format2}, game.Join{}, game.Join{Seat: 1}, game.Join{Seat: 2}}
	line := gametest.Sign(t, append(sides, game.PutOut{Seat: 1})).Line(len(sides))
	require.NoError(t, conn.Write(wire.Message{Type: wire.Propose, Match: table.MatchID(now.State), Line: line}))
	assert.Equal(t, string(table.ErrHostOnly), readUntil(t, conn, wire.Deny).Reason)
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
	now := guests[0].await("the end", func(s seen) bool { return s.Ended() })
	assert.Equal(t, table.Gone, now.Seats[0].Presence)
	assert.ErrorIs(t, now.Problem, ErrLeft)
	guests[0].leave()
	for _, m := range []*machine{h, guests[0]} {
		assert.Empty(t, m.kept())
	}
}

func TestPhrasesAndChatPassDuringAPause(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben", "Cy")
	h.start()
	guests[1].placing(0)
	guests[1].leave()
	guests[0].await("the pause", presence(2, table.Left))
	guests[0].must(table.Say{Phrase: table.OneMoment, Text: "Un instant"})
	guests[0].must(table.Say{Phrase: "from-a-later-version", Text: "À table !"})
	h.await("the chat", func(s seen) bool { return len(s.chat) == 2 })
	h.must(table.Say{Phrase: table.GoodLuck})
	now := guests[0].await("the chat", func(s seen) bool { return len(s.chat) == 3 })
	assert.Equal(t, []string{"2[one-moment]Un instant", "2[from-a-later-version]À table !", "1[good-luck]good-luck"}, now.chat)
}

func TestOptionsReachTheGuestsAndOnlyThreeClocksAreTaken(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	want := table.Options{Seconds: 30, Private: true}
	h.must(table.SetOptions{Options: want})
	guests[0].await("the options", func(s seen) bool { return s.Options == want })
	h.must(table.SetOptions{Options: table.Options{Seconds: 1}})
	assert.Zero(t, h.now().Options)
}

func TestAPartyGathersRenamesAndGoesOutAsOne(t *testing.T) {
	t.Parallel()
	h, m := party(t)
	require.NoError(t, h.do(table.Start{}))
	m.placing(0)
	moves := m.now().moves
	moves[1].Resign(1)
	moves[2].Resign(2)
	m.await("the result", at(table.Between))
	require.NoError(t, h.do(table.Gather{}))
	m.await("the gathering", func(s seen) bool { return at(table.Gathering)(s) && s.moves[1] == nil && s.moves[2] == nil })
	m.must(table.Rename{Key: m.now().Seats[2].Key, Name: "Cy"})
	h.awaitTally(map[string]int{"Bot": 1, "Ana": 0, "Cy": 0})
	require.NoError(t, h.do(table.Start{}))
	assert.Len(t, m.placing(1).update.Views, 2)
	m.leaveForGood()
	assert.Equal(t, 2, h.await("the result", at(table.Between)).Seats[0].Wins)
}

func TestAGuestWithNoCanGetsFormat2AndTheClockAmongTeams(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(3), person, robot)
	h.must(table.SetOptions{Options: table.Options{Seconds: 60}})
	conn := connectAs(t, h.address(), match.NewKey(), hello("", 0))
	assert.Equal(t, 60, readUntil(t, conn, wire.Table).Clock)
	h.start()
	assert.Regexp(t, "^flotilla/2 ", readUntil(t, conn, wire.Entry).Line)
}
