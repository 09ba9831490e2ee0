package history_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/history"
	"flotilla/game/internal/gametest"
	"flotilla/game/store"
)

func TestOnlyTheMatchesFromBeforePeopleAreTheFirstPersons(t *testing.T) {
	s := newShelf(t)
	early, late := s.played(ai.Easy, blueShips), s.played(ai.Easy, blueShips)
	s.save(nameOf(early, gametest.Red), early)
	require.NoError(t, s.store.LoadPeople(""))
	s.store.Flush()
	s.save(nameOf(late, gametest.Red), late)

	again := store.New(s.store.Dir())
	require.NoError(t, again.LoadPeople("Léo"))
	defer again.Flush()
	h, first := history.New(again), again.People()[0]
	assert.Equal(t, history.Record{Played: 1, Won: 1, Beaten: true}, h.CareerFor(t.Context(), first).Against(ai.Easy))
	assert.Equal(t, 1, h.Habits(first.Key(), 10).Matches)

	assert.Equal(t, []string{nameOf(late, gametest.Red)}, names(read(h)), "a stranger's match is listed for everyone")
	assert.Empty(t, h.Career(t.Context()))
	assert.Zero(t, h.Habits(again.Me().Key(), 10))
	assert.Zero(t, h.Habits(game.Key{1}, 10), "a visitor")
}

func TestE4AnAbandonedMatchCountsInNoRecord(t *testing.T) {
	s := newShelf(t)
	lost := s.played(ai.Easy, "A1")
	s.save(nameOf(lost, gametest.Red), lost)
	h := history.New(s.store)
	require.Len(t, h.Career(t.Context()), 1)

	require.NoError(t, s.store.MarkAbandoned(gametest.Sign(t, lost.Events).State().Setup))
	all := read(h)
	assert.True(t, all[0].Abandoned)
	assert.Empty(t, h.Career(t.Context()))
	assert.Zero(t, history.Tally(all))
}
