package engine_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/engine"
	"flotilla/game/internal/enginetest"
)

func TestMain(m *testing.M) { enginetest.Main(m) }

func start(t *testing.T, word, fault string, patience time.Duration) *engine.Program {
	t.Helper()
	p, err := engine.Start(t.Context(), enginetest.Command(word, fault), patience)
	require.NoError(t, err)
	t.Cleanup(p.Close)
	return p
}

func TestAProgramSinksItsOwnFleetUnderEveryNaming(t *testing.T) {
	p := start(t, "", "", time.Minute)
	for _, naming := range []game.Naming{game.NameOnHit, game.NameWhenSunk, game.NameNever} {
		rules := game.Classic()
		rules.Naming, rules.Touch = naming, naming == game.NameOnHit
		require.NoError(t, p.New(rules))
		fleet, err := p.Place()
		require.NoError(t, err)
		require.NoError(t, rules.CheckFleet(fleet))
		for target := game.NewTarget(rules); target.Afloat() > 0; {
			cells, err := p.Shoot(2)
			require.NoError(t, err)
			answer := game.View{Fleet: fleet, State: game.State{Sides: []game.Side{{Target: target}}, Called: &game.Fire{Cells: cells}}}.Answer()
			for i, c := range cells {
				require.Equal(t, game.Unshot, target.At(c).Peg)
				require.NoError(t, p.Result(c, answer.Replies[i], answer.Sunk))
			}
			target = target.Against(fleet, cells...)
		}
	}
}

func TestAProgramThatFailsIsToldApartByHow(t *testing.T) {
	assert.ErrorIs(t, start(t, "new", "hang", time.Millisecond).New(game.Classic()), engine.ErrSilent)
	assert.ErrorIs(t, start(t, "new", "exit", time.Minute).New(game.Classic()), engine.ErrExited)
	for _, reply := range []string{"", "ok", "fire", "fire Z9", "fire A1 A2"} {
		p := start(t, "shoot", reply, time.Minute)
		require.NoError(t, p.New(game.Classic()))
		_, err := p.Shoot(1)
		assert.Equal(t, engine.ReplyError{Asked: "shoot 1", Reply: reply}, err)
	}
	_, err := engine.Start(t.Context(), []string{t.TempDir()}, time.Minute)
	assert.Error(t, err)
}
