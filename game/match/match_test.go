package match_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/internal/gametest"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
)

const me, enemy = gametest.Red, gametest.Blue

// player is a person at a match. Tests run in a synctest bubble, which waits
// for the match to come to rest and fails if its goroutine is left behind.
type player struct {
	*match.Match
	first   match.Update
	updates []match.Update
	watch   func(match.Update)
	mu      sync.Mutex // an update that a timer brings follows nothing that the test did
}

func (p *player) notify(u match.Update) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.updates = append(p.updates, u)
	if p.watch != nil {
		p.watch(u)
	}
}

func (p *player) now() match.Update {
	synctest.Wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.updates) == 0 {
		return p.first
	}
	return p.updates[len(p.updates)-1]
}

func (p *player) fire(c game.Cell) { p.Fire(game.Fire{Seat: me, Ocean: enemy, Cells: []game.Cell{c}}) }

// fireAtNext fires at the first cell that is still unshot.
func (p *player) fireAtNext() {
	target := p.now().Views[0].Sides[enemy].Target
	for c := range game.Cells(10) {
		if target.At(c).Peg == game.Unshot {
			p.fire(c)
			return
		}
	}
}

func solo(first game.Seat) match.Plan {
	return match.Plan{Rules: game.Classic(), Players: []game.Player{{}, {Level: ai.Hard}}, First: first}
}

func start(t *testing.T, st *store.Store, table match.Plan) *player {
	t.Helper()
	p := &player{}
	var err error
	p.Match, p.first, err = match.Start(match.Config{Store: st, Notify: p.notify}, table)
	require.NoError(t, err)
	t.Cleanup(func() { p.Close(match.Paused) })
	p.now()
	return p
}

func resume(t *testing.T, st *store.Store) *player {
	t.Helper()
	p := &player{}
	save, err := st.Open(st.List().Unfinished[0].Name)
	require.NoError(t, err)
	p.Match, p.first, err = match.Resume(match.Config{Store: st, Notify: p.notify}, save)
	require.NoError(t, err)
	t.Cleanup(func() { p.Close(match.Paused) })
	p.now()
	return p
}

func logPath(t *testing.T, dir string) string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "matches", "*.flotilla"))
	require.NoError(t, err)
	require.Len(t, paths, 1)
	return paths[0]
}

func readLog(t *testing.T, dir string) record.Log {
	t.Helper()
	text, err := os.ReadFile(logPath(t, dir))
	require.NoError(t, err)
	log, err := record.Read(strings.NewReader(string(text)))
	require.NoError(t, err)
	return log
}

func TestAWholeMatchIsVerifiedAndShowsNoFleetBeforeItsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		p := start(t, store.New(dir), solo(enemy))
		p.Ready(me, gametest.Fleet(t, gametest.RedFleet))
		for p.now().Views[0].Phase == game.Battle {
			p.fireAtNext()
		}
		p.Close(match.Paused)

		verdict, _ := readLog(t, dir).State().Verdict()
		assert.Equal(t, game.Verified, verdict)
		for _, u := range p.updates {
			require.NoError(t, u.Refused)
			require.NoError(t, u.Unsaved)
			require.Len(t, u.Views, 1, "the computer's view is nobody's to see")
			require.True(t, u.Views[0].Phase == game.Over || u.Views[0].Sides[enemy].Fleet == nil)
		}
		secrets, _ := os.ReadDir(filepath.Join(dir, "secrets"))
		assert.Empty(t, secrets)
	})
}

// The folder is copied whenever the player is shown something, as a kill at
// that moment would leave it.
func TestAKillAtAnyMomentResumesWhereThePlayerWas(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir, copies := t.TempDir(), map[string]game.View{}
		p := start(t, store.New(dir), solo(me))
		p.watch = func(u match.Update) {
			killed := t.TempDir()
			gametest.CopyData(t, killed, dir)
			copies[killed] = u.Views[0]
		}
		p.Ready(me, gametest.Fleet(t, gametest.RedFleet))
		p.fireAtNext()
		p.fireAtNext()
		p.Resign(me)
		p.Close(match.Paused)

		require.Len(t, copies, 12)
		for killed, shown := range copies {
			require.Equal(t, shown.State, readLog(t, killed).State(), "shown before it was saved")
			if shown.Closed() {
				continue
			}
			back := resume(t, store.New(killed))
			assert.Equal(t, shown, back.first.Views[0])
			rest := back.now().Views[0]
			assert.True(t, rest.Closed() || rest.Turn == me && rest.Called == nil, "the match waits for nobody")
		}
	})
}

func TestAHalfPlacedFleetComesBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		st, draft := store.New(t.TempDir()), gametest.Fleet(t, "- C1v - J9h")
		p := start(t, st, solo(me))
		p.Arrange(me, draft)
		p.Close(match.Left)
		assert.Equal(t, draft, resume(t, st).now().Views[0].Fleet)
	})
}

func TestCancelDeletesOnlyAMatchWithNothingInIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		st := store.New(t.TempDir())
		start(t, st, solo(me)).Close(match.Left)
		assert.Empty(t, st.List().Unfinished)
		start(t, st, solo(me)).Close(match.Paused)
		start(t, st, solo(me)).Close(match.Paused)
		assert.Len(t, st.List().Unfinished, 2)
	})
}

func TestARefusedMoveCostsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		p := start(t, store.New(dir), solo(me))
		p.Ready(me, gametest.Fleet(t, "A1h A1v B3h J9h"))
		assert.ErrorAs(t, p.now().Refused, &game.PlaceError{})

		p.Ready(me, gametest.Fleet(t, gametest.RedFleet))
		p.fire(game.Cell{})
		p.now()
		entries := readLog(t, dir).Len()
		p.fire(game.Cell{})
		assert.ErrorIs(t, p.now().Refused, game.ErrAlreadyShot)
		p.Arrange(me, gametest.Fleet(t, gametest.BlueFleet))
		assert.ErrorIs(t, p.now().Refused, game.ErrOutOfOrder)

		assert.Equal(t, entries, readLog(t, dir).Len())
		assert.Equal(t, gametest.RedFleet, p.now().Views[0].Fleet.String())
	})
}

func TestC6_TheFirstTurnIsDrawnAndThenPasses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		st, drawn := store.New(t.TempDir()), map[game.Seat]bool{}
		for try := 0; try < 60 && len(drawn) < 2; try++ {
			last := start(t, st, solo(game.NoSeat)).now().Views[0]
			drawn[last.First] = true
			assert.Equal(t, 1-last.First, last.NextFirst())
		}
		assert.Equal(t, map[game.Seat]bool{me: true, enemy: true}, drawn)
	})
}

func TestPlayGoesOnUnsavedAndCatchesUpWhenTheDiskIsBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "data")
		require.NoError(t, os.WriteFile(dir, nil, 0o600)) // a file is in the folder's way
		st := store.New(dir)
		p := start(t, st, solo(me))
		p.Ready(me, gametest.Fleet(t, gametest.RedFleet))
		p.fireAtNext()
		require.Error(t, p.now().Unsaved)
		p.Close(match.Paused)

		p = resume(t, st)
		require.Len(t, p.now().Views[0].Shots, 2)

		require.NoError(t, os.Remove(dir))
		p.fireAtNext()
		require.NoError(t, p.now().Unsaved)
		p.Close(match.Paused)
		assert.Len(t, resume(t, store.New(dir)).now().Views[0].Shots, 4)
	})
}

func TestAComputerWaitsBeforeEachShotAtItsPace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, table := &player{}, match.Plan{Rules: game.Classic(), Players: []game.Player{{Level: ai.Easy}, {Level: ai.Easy}}}
		m, _, err := match.Start(match.Config{Store: store.New(t.TempDir()), Notify: p.notify, Pace: time.Second}, table)
		require.NoError(t, err)
		defer m.Close(match.Paused)
		time.Sleep(3500 * time.Millisecond)
		assert.Len(t, p.now().Log.State().Shots, 3)
	})
}

func TestOnlyAPersonHereCanMoveOrUseTheCoach(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := start(t, store.New(t.TempDir()), solo(me))
		p.Resign(enemy)
		assert.ErrorIs(t, p.now().Refused, game.ErrNoSuchSeat)
		p.Assist(me)
		assert.True(t, p.now().Views[0].Sides[me].Assisted)
	})
}

func TestATableThatCannotPlayIsRefusedAndSavesNothing(t *testing.T) {
	st := store.New(t.TempDir())
	for want, table := range map[error]match.Plan{
		game.RulesError{Field: "size"}: {Players: []game.Player{{}}},
		game.ErrNoSuchSeat:             {Rules: game.Classic(), Players: make([]game.Player, 3)},
		ai.ErrCannotPlay:               {Rules: game.Classic(), Players: []game.Player{{}, {Level: "psychic"}}},
	} {
		_, _, err := match.Start(match.Config{Store: st}, table)
		assert.ErrorIs(t, err, want)
	}
	assert.Empty(t, storetest.Files(t, st))
}
