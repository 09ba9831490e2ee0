package arena_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/arena"
	"flotilla/game/engine"
	"flotilla/game/internal/enginetest"
	"flotilla/game/internal/gametest"
)

func TestMain(m *testing.M) { enginetest.Main(m) }

var easy, admiral = arena.Entrant{Level: ai.Easy}, arena.Entrant{Level: ai.Admiral}

func outside(word, fault string) arena.Entrant {
	return arena.Entrant{Command: enginetest.Command(word, fault)}
}

func contest(games int, entrants ...arena.Entrant) arena.Contest {
	return arena.Contest{Rules: game.Classic(), Entrants: entrants, Fleets: arena.Random, Games: games, Seed: 1, Jobs: 2, Patience: time.Minute}
}

func run(t *testing.T, c arena.Contest) []arena.Score {
	t.Helper()
	last := 0
	scores, err := c.Run(t.Context(), func(played int) { last = played })
	require.NoError(t, err)
	require.Equal(t, c.Games, last)
	return scores
}

func TestARaceGivesAllTheSameFleetsWhateverTheJobs(t *testing.T) {
	c := contest(12, easy, admiral, admiral)
	scores := run(t, c)
	assert.Equal(t, scores[1].Shots, scores[2].Shots)
	assert.Equal(t, scores[1].Wins, scores[2].Wins)
	assert.InDelta(t, 1, scores[0].Wins.Value()+2*scores[1].Wins.Value(), 1e-9)
	assert.Greater(t, scores[0].Shots.Value(), scores[1].Shots.Value())

	c.Entrants = c.Entrants[:1]
	c.Jobs = 1
	assert.Equal(t, scores[0].Shots, run(t, c)[0].Shots)
	c.Seed++
	assert.NotEqual(t, scores[0].Shots, run(t, c)[0].Shots)
}

func TestADuelHasOneWinnerUnderEveryPreset(t *testing.T) {
	for _, preset := range game.Presets() {
		c := contest(2, outside("", ""), admiral)
		c.Rules, c.Duel, c.Jobs = preset.Rules, true, 1
		if c.Rules.Firing == game.Triple {
			c.Entrants[0] = easy
		}
		scores := run(t, c)
		assert.Empty(t, scores[0].Forfeits, preset.Name)
		assert.Equal(t, 2, scores[0].Shots.N+scores[1].Shots.N, preset.Name)
		assert.InDelta(t, 1, scores[0].Wins.Value()+scores[1].Wins.Value(), 1e-9, preset.Name)
	}
}

func TestAProgramThatHangsExitsOrCheatsForfeitsThatGame(t *testing.T) {
	for _, fault := range []struct {
		word, reply string
		want        error
	}{
		{"new", "hang", engine.ErrSilent},
		{"result", "exit", engine.ErrExited},
		{"shoot", "fire A1", game.ErrAlreadyShot},
		{"shoot", "fire K1", game.ErrOffGrid},
		{"place", "fleet A1h A1h A1h A1h", game.ErrIllegalFleet},
		{"place", "ready", engine.ReplyError{Asked: "place", Reply: "ready"}},
	} {
		c := contest(2, outside(fault.word, fault.reply), easy)
		c.Duel, c.Jobs = fault.word != "shoot", 1
		if fault.reply == "hang" {
			c.Patience = time.Millisecond
		}
		scores := run(t, c)
		require.Len(t, scores[0].Forfeits, 2)
		for i, forfeit := range scores[0].Forfeits {
			assert.Equal(t, i+1, forfeit.Game)
			assert.ErrorIs(t, forfeit.Cause, fault.want)
		}
		assert.Zero(t, scores[0].Shots.N)
		assert.InDelta(t, 1, scores[1].Wins.Value(), 0)
	}
}

func TestWithLearnAdmiralIsShownEachFleetAndARunRepeats(t *testing.T) {
	c := contest(8, outside("place", "fleet A1h J1h C10v J9h"), admiral)
	c.Duel, c.Learn = true, true
	shots := run(t, c)[1].Shots
	assert.GreaterOrEqual(t, shots.N, 7)
	assert.Less(t, shots.Value(), 22.0)

	c = contest(8, admiral)
	c.Learn = true
	assert.Equal(t, run(t, c)[0].Shots, run(t, c)[0].Shots)
}

func TestAProgramThatDoesNotKnowLearnPlaysOn(t *testing.T) {
	for _, reply := range []string{"error unknown command", "what?", "exit", "hang"} {
		c := contest(3, outside("learn", reply))
		c.Learn, c.Patience = true, 2*time.Second
		score := run(t, c)[0]
		assert.Empty(t, score.Forfeits, reply)
		assert.Equal(t, 3, score.Shots.N, reply)
	}
}

func TestAContestThatCannotBeHeldSaysWhy(t *testing.T) {
	lonely, triples, fleets := contest(1, easy), contest(1, outside("", "")), contest(1, easy)
	lonely.Duel, fleets.Fleets = true, "psychic"
	triples.Rules, _ = game.PresetNamed("lamps-triple")
	for i, c := range []arena.Contest{lonely, triples, fleets, contest(1, arena.Entrant{Level: "psychic"})} {
		_, err := c.Run(t.Context(), func(int) {})
		assert.ErrorIs(t, err, []error{arena.ErrNotTwo, arena.ErrTriples, ai.ErrCannotPlay, ai.ErrCannotPlay}[i])
	}
}

func TestAContestThatIsCutShortKeepsItsGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	scores, err := contest(1_000_000, outside("", "")).Run(ctx, func(int) { cancel() })
	assert.ErrorIs(t, err, context.Canceled)
	assert.Positive(t, scores[0].Games)
	assert.Empty(t, scores[0].Forfeits)
}

func TestEdgeFleetsHugTheBorder(t *testing.T) {
	onTopRow := func(fleets arena.Fleets) (ships int) {
		rng := gametest.Rand(1)
		for range 200 {
			fleet, err := fleets.Draw(game.Classic(), rng)
			require.NoError(t, err)
			if fleet[0].At.Row == 0 && !fleet[0].Vertical {
				ships++
			}
		}
		return ships
	}
	assert.Greater(t, onTopRow(arena.Edges), 2*onTopRow(arena.Random))
}

func TestTheFigures(t *testing.T) {
	var mean arena.Mean
	var times arena.Times
	assert.Zero(t, mean.Value()+mean.StandardError())
	assert.Zero(t, times.Mean()+times.Percentile(99))
	for _, x := range []float64{2, 4, 9} {
		mean.Add(x)
	}
	assert.InDelta(t, 5, mean.Value(), 1e-9)
	assert.InDelta(t, 2.081666, mean.StandardError(), 1e-6)
	for i := range 200 {
		times.Add(time.Duration(i+1)*time.Millisecond + 7)
	}
	assert.Equal(t, 198*time.Millisecond, times.Percentile(99))
	assert.Equal(t, 100500*time.Microsecond+7, times.Mean())
}
