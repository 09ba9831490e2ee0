package match_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/internal/gametest"
	"flotilla/game/match"
	"flotilla/game/store"
)

// twoPeople returns a battle in which the first of them is on turn.
func twoPeople(t *testing.T, st *store.Store, rules game.Rules) *player {
	t.Helper()
	p := start(t, st, match.Plan{Rules: rules, Players: make([]game.Player, 2)})
	p.Ready(me, gametest.Fleet(t, gametest.RedFleet))
	p.Ready(enemy, gametest.Fleet(t, gametest.BlueFleet))
	return p
}

func TestAStandInFiresUntilItIsCalledOffAndSurvivesAResume(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		st := store.New(t.TempDir())
		p := twoPeople(t, st, game.Classic())
		p.StandIn(enemy, "grandmaster")
		assert.ErrorIs(t, p.now().Refused, ai.ErrCannotPlay)
		p.StandIn(enemy, ai.Hard)
		assert.True(t, p.now().Log.State().Sides[enemy].Assisted)
		p.Close(match.Paused)

		p = resume(t, st)
		assert.Equal(t, []game.Seat{enemy}, p.now().StandIns)
		p.fireAtNext()
		assert.Len(t, p.now().Log.State().Shots, 2)
		p.StandIn(enemy, "")
		p.fireAtNext()
		assert.Len(t, p.now().Log.State().Shots, 3)
		assert.Empty(t, p.now().StandIns)
	})
}

func TestATurnIsFinishedAtRandomUnderEveryWayOfFiring(t *testing.T) {
	for firing, cells := range map[game.Firing]int{game.Single: 1, game.Salvo: 4, game.Volley: 4, game.Triple: 3} {
		synctest.Test(t, func(t *testing.T) {
			rules := game.Classic()
			rules.Firing = firing
			p := twoPeople(t, store.New(t.TempDir()), rules.Normalized())
			p.FinishTurnAtRandom(me, 1)
			p.FinishTurnAtRandom(enemy, 1)
			state := p.now().Log.State()
			fired, _ := state.Tally(me)
			assert.Equal(t, [3]int{cells, int(enemy), 0}, [3]int{fired, int(state.Turn), state.ShotsBy(enemy)}, firing)

			p.FinishTurnAtRandom(enemy, 2)
			assert.Equal(t, 3, p.now().Log.State().Turns, "the next turn is the person's again")
		})
	}
}

func TestATurnThatIsFinishedAtRandomGoesOnAfterAHit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rules := game.Classic()
		rules.HitAgain = true
		p := twoPeople(t, store.New(t.TempDir()), rules)
		for state := p.now().Log.State(); state.Phase == game.Battle; {
			turn := state.Turns
			p.FinishTurnAtRandom(state.Turn, turn)
			state = p.now().Log.State()
			require.True(t, state.Phase == game.Over || state.Turns == turn+1)
		}
		assert.Greater(t, len(p.now().Log.State().Shots), p.now().Log.State().Turns)
	})
}

func TestComputersPlayOnWithoutATeamThatResigns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rules, _ := game.PresetNamed("lamps")
		p := start(t, store.New(t.TempDir()), match.Plan{Rules: rules, Players: []game.Player{{}, {Level: ai.Easy}, {Level: ai.Normal}, {Level: ai.Hard}}})
		p.Ready(me, gametest.Fleet(t, "A1h C1h E1h G1h I1h"))
		p.Resign(me)
		state := p.now().Log.State()
		verdict, _ := state.Verdict()
		assert.Equal(t, game.Verified, verdict)
		assert.NotEmpty(t, state.Shots)
		assert.Equal(t, me, state.Standings()[3].Seat)
	})
}

func TestFormat2IsChosenOnlyWhereItAddsSomething(t *testing.T) {
	round, _ := game.PresetNamed("lamps")
	round.Round = true
	two := round
	two.Seats = 2
	for _, c := range []struct {
		table  match.Plan
		format game.Format
		round  bool
	}{
		{match.Plan{Rules: round, Players: make([]game.Player, 4)}, game.Format2, true},
		{match.Plan{Rules: two, Players: make([]game.Player, 2)}, game.Format1, false},
		{match.Hunt(game.Player{}, game.Day{}, time.Now()), game.Format2, false},
	} {
		m, first, err := match.Start(match.Config{Store: store.New(t.TempDir()), Notify: func(match.Update) {}}, c.table)
		require.NoError(t, err)
		m.Close(match.Left)
		state := first.Log.State()
		assert.Equal(t, c.format, state.Format)
		assert.Equal(t, c.round, state.Rules.Round)
	}
}

func TestH3_ADayThatHasNotComeCannotBeHunted(t *testing.T) {
	now := time.Now()
	for _, days := range []int{1, -game.MostDaysLate - 1} {
		_, _, err := match.Start(match.Config{}, match.Hunt(game.Player{}, game.DayOf(now).Plus(days), now))
		assert.ErrorIs(t, err, match.ErrClosedDay)
	}
}

func TestALateHuntKeepsItsDayThroughAResumeInAnyTimeZone(t *testing.T) {
	for _, hours := range []int{-12, 0, 14} {
		synctest.Test(t, func(t *testing.T) {
			dir := t.TempDir()
			st, day := store.New(dir), game.Day{Year: 2026, Month: 12, Day: 25}
			p := start(t, st, match.Hunt(game.Player{}, day, time.Date(2026, 12, 27, max(-hours*2-1, 0), 30, 0, 0, time.FixedZone("", hours*60*60))))
			p.fireAtNext()
			p.Close(match.Left)
			assert.Equal(t, day.Plus(2), game.DayOf(readLog(t, dir).State().Date))
			assert.Equal(t, day, st.List().Unfinished[0].State.Day)

			p = resume(t, st)
			p.StandIn(me, ai.Hard)
			assert.Error(t, p.now().Refused)
			p.Resign(me)
			assert.Equal(t, "C5v J3h G10v D10v", p.now().Log.State().Sides[game.Quarry].Fleet.String())
			assert.Equal(t, day, p.now().Log.State().Day)
		})
	}
}
