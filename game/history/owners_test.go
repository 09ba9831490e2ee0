package history_test

import (
	"bytes"
	"crypto/ed25519"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/history"
	"flotilla/game/internal/gametest"

	"flotilla/game/record"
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
	assert.Equal(t, history.Record{Played: 1, Won: 1, Beaten: true}, h.Career(t.Context(), first).Against(ai.Easy))
	assert.Equal(t, 1, h.Habits(first.Key(), 10).Matches)

	assert.Equal(t, []string{nameOf(late, gametest.Red)}, names(read(h)), "a stranger's match is listed for everyone")
	assert.Empty(t, h.Career(t.Context(), again.Me()))
	assert.Zero(t, h.Habits(again.Me().Key(), 10))
	assert.Zero(t, h.Habits(game.Key{1}, 10), "a visitor")

	past, counts := h.CareerIn(t.Context(), gametest.Sign(t, early.Events).State(), gametest.Red)
	assert.True(t, counts)
	assert.Len(t, past, 1, "a result is weighed against the career of whoever had the seat")
	_, counts = h.CareerIn(t.Context(), gametest.Sign(t, late.Events).State(), gametest.Red)
	assert.False(t, counts)
}

func TestE4AnAbandonedMatchCountsInNoRecord(t *testing.T) {
	s := newShelf(t)
	lost := s.played(ai.Easy, "A1")
	s.save(nameOf(lost, gametest.Red), lost)
	h := history.New(s.store)
	require.Len(t, h.Career(t.Context(), s.store.Me()), 1)

	require.NoError(t, s.store.MarkAbandoned(gametest.Sign(t, lost.Events).State().Setup))
	all := read(h)
	assert.True(t, all[0].Abandoned)
	assert.Empty(t, h.Career(t.Context(), s.store.Me()))
	assert.Zero(t, history.Tally(all))
}

func TestH3AHuntThatACrashLeftUnrevealedKeepsItsDay(t *testing.T) {
	s, missed := newShelf(t), game.Day{Year: 2026, Month: 12, Day: 25}
	secrets := []store.Secret{
		{Seat: game.Hunter, Key: ed25519.NewKeyFromSeed(bytes.Repeat([]byte{7}, ed25519.SeedSize))},
		{Seat: game.Quarry, Key: ed25519.NewKeyFromSeed(bytes.Repeat([]byte{8}, ed25519.SeedSize)), Player: game.Player{Level: ai.Easy}, Fleet: missed.Fleet(), Ready: true},
	}
	var log record.Log
	sign := func(e game.Event, seat game.Seat) {
		var err error
		log, err = log.Sign(e, secrets[seat].Key)
		require.NoError(t, err)
	}
	sign(game.Setup{Format: game.Format2, Rules: game.Hunt(), Date: missed.Plus(2).Time(), Host: secrets[0].PublicKey()}, game.Hunter)
	for _, secret := range secrets {
		sign(game.Join{Seat: secret.Seat, Player: secret.Player, Key: secret.PublicKey()}, secret.Seat)
	}
	sign(game.Commit{Seat: game.Quarry}, game.Quarry)
	sign(game.Resign{Seat: game.Hunter}, game.Hunter)
	s.store.Create(log, secrets, store.Link{}).Suspend()

	tries := history.New(s.store).Hunts(t.Context(), s.store.Me())
	require.Len(t, tries, 1)
	assert.Equal(t, game.Unrevealed, tries[0].Verdict)
	assert.Equal(t, missed, tries[0].Day, "it must not use up the try of the day on which it was played")
}
