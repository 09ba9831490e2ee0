package lan

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
	"flotilla/game/table"
)

// comes has a person with a lasting key sit down at a table.
func comes(t *testing.T, h *machine, name string) *machine {
	t.Helper()
	m := newMachine(t)
	m.name = name
	m.enter(h.address(), name).await("a place", func(s seen) bool { return len(s.Ours) > 0 && s.People.Person(s.Ours[0]).HasPlace() })
	return m
}

// refereed opens a table whose host does not play.
func refereed(t *testing.T, seats int, names ...string) (h *machine, guests []*machine) {
	t.Helper()
	h = host(t, seatsFor(seats), person)
	h.must(table.SitOut{Key: h.hosting().Owner(), Out: true})
	for _, name := range names {
		guests = append(guests, comes(t, h, name))
	}
	return h, guests
}

func (m *machine) awaitStandings(want map[string][2]int) {
	m.t.Helper()
	m.await("the standings", func(s seen) bool {
		rows := map[string][2]int{}
		for _, p := range s.People.Standings() {
			rows[p.Name] = [2]int{p.Wins, p.Played}
		}
		return assert.ObjectsAreEqual(want, rows)
	})
}

func battling(t *testing.T, all ...*machine) {
	t.Helper()
	for _, m := range all {
		now := m.awaitPhase(game.Placing)
		fleet, err := now.State.Rules.PlaceRest(now.State.Rules.EmptyFleet(), gametest.Rand(1))
		require.NoError(t, err)
		now.match.Ready(now.You(), fleet)
	}
	for _, m := range all {
		m.awaitPhase(game.Battle)
	}
}

func TestE2ThoseInLineWatchAndChatAndOneCommandSeatsTheNextPair(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(2), person)
	ben, cy := comes(t, h, "Ben"), comes(t, h, "Cy")
	h.start()
	assert.Empty(t, cy.awaitPhase(game.Placing).update.Views)
	cy.must(table.Say{Text: "me next"})
	ben.await("the chat", func(s seen) bool { return slices.Equal(s.chat, []string{"3me next"}) })
	assert.Equal(t, table.ErrHostOnly, cy.do(table.Move{Key: cy.now().Ours[0]}))
	concede(0, ben, h)
	assert.Empty(t, storetest.Files(t, store.New(cy.dir)), "it saves none of the others' matches")

	h.must(table.Rematch{})
	assert.Equal(t, table.KeyOf(cy.placing(1).Sides[1].Key), cy.now().Ours[0], "a person's key signs their join")
	assert.Empty(t, h.placing(1).update.Views)
	concede(1, cy, ben)
	h.await("the result", at(table.Between))
	h.leave()
	h.reopen()
	for _, m := range []*machine{h, ben, cy} {
		m.awaitStandings(map[string][2]int{"Ana": {0, 1}, "Ben": {1, 2}, "Cy": {1, 1}})
	}
}

func TestE1AHostWhoDoesNotPlayKeepsNoFleetAndResumes(t *testing.T) {
	t.Parallel()
	h, guests := refereed(t, 2, "Ben", "Cy")
	h.start()
	battling(t, guests...)
	h.leave()
	assert.NotEmpty(t, guests[0].await("the loss", func(s seen) bool { return s.Link == table.Searching }).HostIs)
	h.resume()
	guests[0].leave()
	guests[0].resume()
	for _, m := range guests {
		m.must(table.Redirect{Address: h.address()})
	}
	now := h.await("both guests", func(s seen) bool { return s.Phase == game.Battle && len(s.Awaited()) == 0 })
	assert.Empty(t, now.update.Views)
	assert.Nil(t, now.Sides[0].Fleet)
	guests[0].await("its link", func(s seen) bool { return s.Link == table.Linked }).match.Resign(0)
	h.awaitStandings(map[string][2]int{"Ben": {0, 1}, "Cy": {1, 1}})
	h.awaitVerified()
	h.leave()
	assert.Empty(t, store.New(h.dir).List().Unfinished)

	h.reopen()
	_, err := connectAs(t, h.address(), match.NewKey(), hello("", 0)).Read()
	assert.Equal(t, table.ErrFull, err, "a guest that needs the host in the first seat")
}

func TestL14AStopReachesEveryoneRevealsNothingAndIsNotOfferedAgain(t *testing.T) {
	t.Parallel()
	h, guests := refereed(t, 3, "Ben", "Cy", "Di", "Ed")
	h.start()
	battling(t, guests[:3]...)
	h.awaitPhase(game.Battle)
	di := guests[2]
	di.leave()
	h.must(table.Stop{})
	want := map[string][2]int{"Ben": {1, 1}, "Cy": {1, 1}, "Di": {1, 1}}
	for _, m := range []*machine{h, guests[0], guests[3]} {
		m.awaitStandings(want)
		assert.Nil(t, m.await("the stop", func(s seen) bool { return s.State.Stopped && s.Stage == table.Between }).Sides[0].Fleet)
	}
	h.leave()
	h.reopen()
	di.enter(h.address(), "Di").awaitStandings(want)
	di.await("a place", at(table.Gathering))
	for _, m := range []*machine{h, guests[0], di} {
		m.leave()
		saves := store.New(m.dir)
		assert.Equal(t, store.Listing{}, saves.List())
		log, err := saves.Read(storetest.Files(t, saves)[0].Name)
		require.NoError(t, err)
		verdict, _ := log.State().Verdict()
		assert.Equal(t, game.Unfinished, verdict)
	}
}

func TestE4LeavingADuelForGoodIsResigningIt(t *testing.T) {
	t.Parallel()
	for leaver := range game.Seat(2) {
		d := beginDuel(t)
		both := []*machine{d.host, d.guest}
		both[leaver].leaveForGood()
		assert.Equal(t, []game.Seat{1 - leaver}, both[1-leaver].await("the result", func(s seen) bool { return s.Closed() }).Winners())
	}
}

func TestOneWhoHasGoneOutComesBackToWatchAndPlaysTheNextMatch(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(3), person)
	ben, cy := comes(t, h, "Ben"), comes(t, h, "Cy")
	h.start()
	ben.placing(0)
	ben.leaveForGood()
	h.await("the goodbye", presence(1, table.Gone))
	assert.Empty(t, ben.enter(h.address(), "Ben").placing(0).Mine)
	concede(0, cy, h)
	cy.rematch()
	h.rematch()
	assert.Equal(t, game.Seat(1), ben.placing(1).You())
}

func TestAMatchThatWasPutAwayIsTakenUpAgainAtItsTable(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(2), person)
	ben := comes(t, h, "Ben")
	h.start()
	battling(t, h, ben)
	setup := ben.now().Setup
	ben.leave()
	require.NoError(t, store.New(ben.dir).MarkAbandoned(setup))
	ben.enter(h.address(), "Ben").await("its fleet", func(s seen) bool { return s.Link == table.Linked && len(s.update.Views) == 1 })
	h.await("the guest", func(s seen) bool { return len(s.Awaited()) == 0 })
}

func TestASecondWindowOfOnePersonIsRefusedWhileTheFirstAnswers(t *testing.T) {
	t.Parallel()
	h := newMachine(t)
	h.name = "Ana"
	opened, err := NewHost(h.config(), table.Host, seatsFor(3), []game.Player{person})
	require.NoError(t, err)
	h.table = opened
	ben := comes(t, h, "Ben")
	for _, first := range []*machine{h, ben} {
		second := newMachine(t)
		second.name = first.name
		require.NoError(t, os.CopyFS(second.dir, os.DirFS(first.dir)))
		second.enter(h.address(), first.name).await("the refusal", func(s seen) bool { return s.Ended() })
		require.Equal(t, table.ErrTaken, second.now().Problem)
	}
	second := newMachine(t)
	second.dir, second.name = ben.dir, "Cy"
	second.enter(h.address(), "Cy").awaitTally(map[string]int{"Ana": 0, "Ben": 0, "Cy": 0})
	second.leave()
	ben.leave()
	assert.Len(t, ben.enter(h.address(), "Ben").await("its seat", at(table.Gathering)).Ours, 1, "and not the other window's too")
}

func TestAPhoneHasItsOwnSnapshotAlsoAfterARestartAndResignsAsItGoes(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(2), person)
	h.must(table.Add{Key: someTable, Player: game.Player{Name: "Pia"}, Phone: true})
	h.start()
	h.placing(0)
	h.leave()
	h.resume()
	now := h.placing(0)
	phone := now.phones[someTable]
	assert.Equal(t, [][]game.Seat{{0}, {1}}, [][]game.Seat{now.Mine, phone.Mine})
	assert.Equal(t, []int{1, 1}, []int{len(now.update.Views), len(phone.Match.Views)})
	assert.Equal(t, game.Seat(1), phone.Match.Views[0].Seat)
	assert.True(t, now.moves[1] == nil && phone.Moves[0] == nil)
	assert.Equal(t, table.ErrHostOnly, <-h.hosting().DoAs(someTable, table.CallOff{}))
	require.NoError(t, <-h.hosting().DoAs(someTable, table.Depart{Presence: table.Gone}))
	h.awaitStandings(map[string][2]int{"Ana": {1, 1}, "Pia": {0, 1}})
}

func TestWhoeverIsKeptWaitingForLongIsOfferedAWayOn(t *testing.T) {
	t.Parallel()
	h := newMachine(t)
	h.patience = 20 * time.Millisecond
	opened, err := NewHost(h.config(), table.Host, seatsFor(2), []game.Player{robot})
	require.NoError(t, err)
	h.table = opened
	comes(t, h, "Ben")
	h.start()
	assert.Equal(t, []game.Seat{1}, h.await("the offer", func(s seen) bool { return s.Phase == game.Placing && s.May.Abandon }).Late)
}

func TestE4AHostThatCannotSignIsNotPromisedAResignation(t *testing.T) {
	t.Parallel()
	d := beginDuel(t)
	d.guest.leave()
	d.host.leave()
	d.host.resume()
	assert.False(t, d.host.now().May.Resign)
	d.host.leaveForGood()
	assert.Empty(t, store.New(d.host.dir).List().Unfinished, "it is abandoned instead")
}

func TestE4AHostThatLeavesATeamMatchForGoodAbandonsItAndClosesTheTable(t *testing.T) {
	t.Parallel()
	h, guests := refereed(t, 3, "Ben", "Cy", "Di")
	h.start()
	battling(t, guests...)
	h.awaitPhase(game.Battle)
	h.leaveForGood()
	for _, m := range guests {
		m.awaitEnd(ErrLeft)
		m.leave()
		abandoned, _ := store.New(m.dir).Ended()
		assert.Len(t, abandoned, 1)
		assert.Empty(t, m.kept())
	}
}
