package lan

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
)

func (m *machine) kept() []store.Table {
	kept, _ := Kept(store.New(m.dir))
	return kept
}

func (m *machine) reopen() {
	m.t.Helper()
	var err error
	m.table, err = Reopen(m.config(), m.kept()[0])
	require.NoError(m.t, err)
}

func (m *machine) way(to *machine) table.Way {
	return wayTo(parseTXT(to.hosting().txt()), store.New(m.dir))
}

func TestATableThatWasLeftBetweenMatchesIsReopenedWithItsScore(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	ben, options := guests[0], table.Options{Seconds: 15}
	h.must(table.SetOptions{Options: options})
	h.start()
	concede(0, ben, h)
	assert.Empty(t, h.kept(), "a program is at it")
	id := h.now().Table
	h.leave()
	assert.False(t, ben.await("the goodbye", presence(0, table.Left)).Ended())
	ben.leave()

	for m, role := range map[*machine]store.Role{h: store.Host, ben: store.Guest} {
		require.Len(t, m.kept(), 1)
		kept := m.kept()[0]
		assert.False(t, kept.When.IsZero())
		assert.Equal(t, []any{id, role, game.Classic(), 1}, []any{kept.Host, kept.Role, kept.Rules, kept.Played})
	}
	stale := h.kept()[0]
	ben.reopen()
	h.reopen()
	require.NoError(t, ben.do(table.Redirect{Address: h.address()}))
	now := ben.awaitTally(map[string]int{"Ana": 0, "Ben": 1})
	assert.Equal(t, []any{table.Gathering, id, 1, options}, []any{now.Stage, now.Table, now.Played, now.Options})
	_, err := Reopen(Config{Config: match.Config{Store: store.New(h.dir)}}, stale)
	assert.ErrorIs(t, err, store.ErrOpenElsewhere)
}

func TestAMatchThatIsResumedBringsItsTableBack(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	ben := guests[0]
	h.start()
	concede(0, h, ben)
	ben.rematch()
	h.rematch()
	ben.placing(1)
	h.leave()
	ben.leave()
	assert.Empty(t, h.kept(), "its match is")

	h.resume()
	assert.Equal(t, table.RejoinIt, ben.way(h))
	assert.Equal(t, map[string]int{"Ana": 1, "Ben": 0}, tally(ben.enter(h.address(), "Another name").placing(1)))
	concede(1, h, ben)
	assert.Equal(t, map[string]int{"Ana": 2, "Ben": 0}, tally(h.now()))
}

func TestEachMachineIsOfferedItsOwnWayToATable(t *testing.T) {
	t.Parallel()
	h, stranger := host(t, game.Classic(), person), newMachine(t)
	assert.Equal(t, table.JoinIt, stranger.way(h))
	ben := newMachine(t).enter(h.address(), "Ben")
	h.start()
	ben.placing(0)
	assert.Equal(t, table.JoinIt, stranger.way(h), "there is room in the line")
	for range table.MaxPeople - 2 {
		h.must(table.Add{Player: robot})
	}
	assert.Equal(t, table.WatchIt, stranger.way(h))
	stranger.enter(h.address(), "Cy").awaitEnd(table.ErrFull)
	h.must(table.SetOptions{Options: table.Options{Private: true}})
	assert.Empty(t, stranger.way(h))
	assert.Zero(t, parseTXT(h.hosting().txt()).Free)

	ben.now().match.Resign(1)
	ben.await("the result", at(table.Between))
	ben.leave()
	h.await("the goodbye", presence(1, table.Left))
	assert.Equal(t, table.Between, parseTXT(h.hosting().txt()).Stage)
	assert.Equal(t, []table.Way{table.RejoinIt, ""}, []table.Way{ben.way(h), stranger.way(h)})
	ben.enter("127.0.0.1:1", "Ben").awaitEnd(ErrRefused)
}

func TestTwoWindowsWithOneFolderHaveASeatEach(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(3), person)
	first := newMachine(t).enter(h.address(), "Ben")
	first.await("a seat", at(table.Gathering))
	second := newMachine(t)
	second.dir = first.dir
	second.enter(h.address(), "Cy").awaitTally(map[string]int{"Ana": 0, "Ben": 0, "Cy": 0})
	second.leave()
}

func TestNamesakesKeepTheirSeatsInAMatchThatTheTablesFileLacks(t *testing.T) {
	t.Parallel()
	h, first, second := host(t, seatsFor(2), person), table.KeyOf(game.Key{1}), table.KeyOf(game.Key{2})
	h.must(table.SitOut{Key: h.hosting().Owner(), Out: true})
	h.must(table.Add{Key: first, Phone: true})
	h.must(table.Add{Key: second, Phone: true})
	h.must(table.Move{Key: first})
	h.leave()
	before := h.kept()[0]
	h.reopen()
	h.start()
	h.placing(0)
	h.leave()
	save := store.New(h.dir).NewTableSave()
	save.Set(before)
	save.Close()

	h.resume()
	phones := h.placing(0).phones
	assert.Equal(t, [][]game.Seat{{0}, {1}}, [][]game.Seat{phones[first].Mine, phones[second].Mine})
	assert.Len(t, phones, 2)

	h.leave()
	store.New(h.dir).ForgetTable(before)
	h.resume()
	assert.False(t, h.placing(0).People.Owner().Phone, "with no file at all, the table is still the host's")
}

func TestATableIsOfferedOnlyToThePeopleAtIt(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.name = "Ana"
	config := m.config()
	saves, ana := config.Store, config.Store.Me()
	h, err := NewHost(config, table.Host, seatsFor(2), []game.Player{person})
	require.NoError(t, err)
	ben, cy := saves.AddPerson("Ben"), saves.AddPerson("Cy")
	require.NoError(t, <-h.Do(table.Add{Key: table.KeyOf(ben.Key())}))
	h.Leave(ForNow)
	for key, want := range map[game.Key]int{ana.Key(): 1, ben.Key(): 1, cy.Key(): 0} {
		saves.Become(key)
		kept, _ := Kept(saves)
		assert.Len(t, kept, want)
	}
	require.Empty(t, saves.Flush())
}

func TestATableIsOfferedToItsHostWhileOthersPlayAtIt(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.name = "Ana"
	config := m.config()
	h, err := NewHost(config, table.Shared, seatsFor(2), []game.Player{person})
	require.NoError(t, err)
	ben := config.Store.AddPerson("Ben")
	for _, command := range []table.Command{table.Add{Key: table.KeyOf(ben.Key())}, table.Add{}, table.SitOut{Key: h.Owner(), Out: true}, table.Start{}} {
		require.NoError(t, <-h.Do(command))
	}
	h.Leave(Quitting)
	require.Empty(t, config.Store.Flush())
	kept, _ := Kept(config.Store)
	require.Len(t, kept, 1, "the match is listed only for Ben")
	m.table, err = Reopen(m.config(), kept[0])
	require.NoError(t, err)
	m.awaitPhase(game.Placing)
}

func TestAMatchThatAGuestTakesUpAgainIsAbandonedInNoWindowOfItsFolder(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(2), person)
	m := newMachine(t)
	m.dir = h.dir
	m.enter(h.address(), "Ben")
	h.await("the guest", func(s seen) bool { return s.May.Start })
	h.start()
	battling(t, h, m)
	m.leave()
	saves := store.New(h.dir)
	require.NoError(t, saves.MarkAbandoned(h.now().Setup))
	m.enter(h.address(), "Ben").awaitPhase(game.Battle)
	abandoned, _ := saves.Ended()
	assert.Empty(t, abandoned)
}

func TestAMatchOfPhonesIsOnTheLANAlsoWithoutItsTablesFile(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(2), person)
	h.must(table.Add{Phone: true})
	h.start()
	h.leave()
	require.NoError(t, os.RemoveAll(filepath.Join(h.dir, "tables")))
	h.resume()
	assert.Equal(t, table.Host, h.now().Role)
}

func TestATableWhoseFirstMatchIsPutAwayCanBeOpenedAgain(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	h.start()
	battling(t, h, guests[0])
	h.leave()
	saves := store.New(h.dir)
	require.NoError(t, saves.PutAway(saves.List().Unfinished[0].Name))
	h.reopen()
	guests[0].must(table.Redirect{Address: h.address()})
	h.await("its guest", func(s seen) bool { return s.May.Start })
}

func TestASecondWindowDoesNotTakeUpAMatchOfATableThatIsOpen(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	h.start()
	battling(t, h, guests[0])
	h.must(table.CallOff{})
	second := newMachine(t)
	second.dir = h.dir
	config := second.config()
	require.Eventually(t, func() bool {
		save, err := config.Store.Open(config.Store.List().Unfinished[0].Name)
		if err == nil {
			save.Suspend()
		}
		return err == nil
	}, time.Minute, 5*time.Millisecond, "the first window lets the match go")
	_, err := Resume(config, config.Store.List().Unfinished[0].Name)
	assert.ErrorIs(t, err, store.ErrOpenElsewhere)
}

func TestWhoeverResumesAnotherPersonsTablePlaysUnderTheirOwnKey(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.name = "Dad"
	config := m.config()
	h, err := NewHost(config, table.Host, seatsFor(2), []game.Player{person})
	require.NoError(t, err)
	dad := h.Owner()
	for _, command := range []table.Command{table.Add{Phone: true}, table.Add{Phone: true}, table.Move{Key: dad}, table.Start{}} {
		require.NoError(t, <-h.Do(command))
	}
	h.Leave(Quitting)
	require.Empty(t, config.Store.Flush())
	m.name = "Ann"
	config = m.config()
	m.table, err = Resume(config, config.Store.List().Unfinished[0].Name)
	require.NoError(t, err)
	waiting := m.now().Waiting()
	require.Len(t, waiting, 1)
	assert.Equal(t, ownKey(config.Store), waiting[0].Key)
}
