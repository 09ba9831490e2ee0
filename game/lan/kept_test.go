package lan

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/store"
)

func (m *machine) reopen() {
	m.t.Helper()
	table, err := Reopen(m.config())
	require.NoError(m.t, err)
	m.table = table
}

func (m *machine) way(to *machine) Way { return parseTXT(to.hosting().txt()).Way(store.New(m.dir)) }

func TestATableThatWasLeftBetweenMatchesIsReopenedWithItsScore(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	ben, options := guests[0], Options{Clock: 15 * time.Second}
	h.hosting().SetOptions(options)
	h.start()
	concede(0, ben, h)
	_, offered := Kept(store.New(h.dir))
	assert.False(t, offered, "a program is at it")
	id := h.now().Table
	h.leave()
	assert.False(t, ben.await("the goodbye", presence(0, Left)).Ended)
	ben.leave()

	for m, want := range map[*machine]KeptTable{
		h:   {Table: id, Hosted: true, Rules: game.Classic(), Players: []game.Player{person}, Played: 1},
		ben: {Table: id, Rules: game.Classic(), Players: []game.Player{{Name: "Ben"}}, Played: 1},
	} {
		kept, _ := Kept(store.New(m.dir))
		assert.False(t, kept.When.IsZero())
		want.When = kept.When
		assert.Equal(t, want, kept)
	}
	ben.reopen()
	h.reopen()
	require.NoError(t, ben.table.(*Party).Redirect(h.address()))
	now := ben.awaitTally(map[string]int{"Ana": 0, "Ben": 1})
	assert.Equal(t, []any{Gathering, id, 1, options}, []any{now.Stage, now.Table, now.Played, now.Options})
	_, err := Reopen(newMachine(t).config())
	assert.ErrorIs(t, err, errNothingKept)
}

func TestAMatchThatIsResumedBringsItsTableBack(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	ben := guests[0]
	h.start()
	concede(0, h, ben)
	ben.table.Rematch()
	h.table.Rematch()
	ben.placing(1)
	h.leave()
	ben.leave()
	_, offered := Kept(store.New(h.dir))
	assert.False(t, offered, "its match is")

	h.resume()
	assert.Equal(t, RejoinIt, ben.way(h))
	assert.Equal(t, map[string]int{"Ana": 1, "Ben": 0}, tally(ben.enter(h.address(), "Another name").placing(1)))
	concede(1, h, ben)
	assert.Equal(t, map[string]int{"Ana": 2, "Ben": 0}, tally(h.now()))
}

func TestEachMachineIsOfferedItsOwnWayToATable(t *testing.T) {
	t.Parallel()
	h, stranger := host(t, game.Classic(), person), newMachine(t)
	assert.Equal(t, JoinIt, stranger.way(h))
	ben := newMachine(t).enter(h.address(), "Ben")
	h.start()
	ben.placing(0)
	assert.Equal(t, WatchIt, stranger.way(h))
	stranger.enter(h.address(), "Cy").awaitEnd(ErrFull)
	h.hosting().SetOptions(Options{Private: true})
	assert.Empty(t, stranger.way(h))
	assert.Zero(t, parseTXT(h.hosting().txt()).Free, "so release 1 does not list it")

	ben.now().match.Resign(1)
	ben.await("the result", at(Between))
	ben.leave()
	h.await("the goodbye", presence(1, Left))
	assert.Equal(t, Between, parseTXT(h.hosting().txt()).Stage)
	assert.Equal(t, []Way{RejoinIt, JoinIt}, []Way{ben.way(h), stranger.way(h)})
	ben.enter("127.0.0.1:1", "Ben").awaitEnd(ErrRefused)
}

func TestTwoWindowsWithOneFolderHaveASeatEach(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(3), person)
	first := newMachine(t).enter(h.address(), "Ben")
	first.await("a seat", at(Gathering))
	second := newMachine(t)
	second.dir = first.dir
	second.enter(h.address(), "Cy").awaitTally(map[string]int{"Ana": 0, "Ben": 0, "Cy": 0})
	second.leave()
}
