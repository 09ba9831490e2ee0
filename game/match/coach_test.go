package match_test

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/match"
	"flotilla/game/store"
)

func TestOnlyAdmiralAgainstOnePersonIsGivenHabits(t *testing.T) {
	admiral := game.Player{Level: ai.Admiral}
	for name, c := range map[string]struct {
		players []game.Player
		asked   []int
	}{
		"Admiral":       {[]game.Player{{}, admiral}, []int{10}},
		"Hard":          {[]game.Player{{}, {Level: ai.Hard}}, nil},
		"a third seat":  {[]game.Player{{}, admiral, {Level: ai.Easy}}, nil},
		"a remote seat": {[]game.Player{admiral}, nil},
	} {
		synctest.Test(t, func(t *testing.T) {
			var asked []int
			rules := game.Classic()
			rules.Seats = max(len(c.players), 2)
			m, _, err := match.Start(match.Config{
				Store: store.New(t.TempDir()), Notify: func(match.Update) {},
				Habits: func(_ game.Key, size int) ai.Habits { asked = append(asked, size); return ai.Habits{} },
			}, match.Plan{Rules: rules, Players: c.players})
			require.NoError(t, err)
			m.Close(match.Paused)
			assert.Equal(t, c.asked, asked, name)
		})
	}
}

func TestTheCoachLeavesItsMarkInTheLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := start(t, store.New(t.TempDir()), solo(me))
		p.Assist(enemy)
		assert.ErrorIs(t, p.now().Refused, game.ErrNoSuchSeat)
		p.Assist(me)
		assert.True(t, p.now().Log.State().Sides[me].Assisted)
	})
}
