package history_test

import (
	"crypto/ed25519"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/history"
	"flotilla/game/internal/gametest"
	"flotilla/game/record"
	"flotilla/game/store"
)

// blueShips are all the cells of [gametest.BlueFleet].
const blueShips = "F6 G6 H6 I6 J6 A7 A8 A9 A10 D2 D3 D4 E4 F4"

// shelf is a data folder that a test fills, each match later than the last.
type shelf struct {
	t     *testing.T
	store *store.Store
	saved int
}

func newShelf(t *testing.T) *shelf {
	t.Helper()
	return &shelf{t: t, store: store.New(t.TempDir())}
}

func (s *shelf) write(name, text string) {
	path := s.store.Path(name)
	require.NoError(s.t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(s.t, os.WriteFile(path, []byte(text), 0o600))
	s.saved++
	require.NoError(s.t, os.Chtimes(path, time.Time{}, time.Unix(int64(1e9+s.saved), 0)))
}

// save signs a table's events, with Red a person and Blue of a level.
func (s *shelf) save(name string, table *gametest.Table, level game.Level) {
	key := func(seat game.Seat) ed25519.PrivateKey {
		return ed25519.NewKeyFromSeed(slices.Repeat([]byte{byte(max(seat, 0))}, ed25519.SeedSize))
	}
	var log record.Log
	for _, e := range table.Events {
		public := game.Key(key(e.By())[ed25519.SeedSize:])
		switch event := e.(type) {
		case game.Setup:
			event.Host = public
			e = event
		case game.Join:
			event.Key = public
			if event.Seat == gametest.Blue {
				event.Player.Level = level
			}
			e = event
		}
		var err error
		log, err = log.Sign(e, key(e.By()))
		require.NoError(s.t, err)
	}
	s.write(name, log.Text(0))
}

// played is a match in which Red fires at some cells, and resigns unless that wins.
func played(t *testing.T, cells string, coached bool) *gametest.Table {
	t.Helper()
	table := gametest.Classic(t)
	if coached {
		table.Play(game.Assisted{})
	}
	table.RedShots(cells)
	if table.Phase != game.Over {
		table.Play(game.Resign{})
	}
	table.Reveal()
	return table
}

func read(h *history.History) []history.Match {
	_, all := h.Matches()
	return slices.Collect(all)
}

func TestTheStatisticsCountThePlayersFinishedMatches(t *testing.T) {
	s := newShelf(t)
	s.save("a-seat1", played(t, "A1 A2 "+blueShips, false), ai.Hard)
	s.save("b-seat1", played(t, "A1 A2 A3 A4 A5 A6 "+blueShips, false), ai.Hard)
	s.save("c-seat1", played(t, blueShips, true), ai.Hard)
	s.save("renamed", played(t, "A1 F6", false), ai.Hard)
	s.save("d-seat2", played(t, "A1", false), "")
	s.save("a bot's-seat2", played(t, "A1", false), ai.Hard)
	s.save("two people, renamed", played(t, "A1", false), "")
	s.save("unfinished-seat1", gametest.Classic(t), ai.Easy)
	s.write("damaged", "Dear diary\n")

	all := read(history.New(s.store))
	require.Len(t, all, 9)
	assert.ErrorIs(t, all[0].Err, record.ErrNotAMatch)
	stats := history.Tally(all)
	require.Len(t, stats.Results, 2)
	hard, people := stats.Results[0], stats.Results[1]
	assert.Equal(t, []string{"classic", "hard", ""}, []string{hard.Game, string(hard.Level), string(people.Level)})
	assert.Equal(t, []int{4, 3, 16}, []int{hard.Played, hard.Won, hard.Best}, "a coached win is no record")
	assert.InDelta(t, 18, hard.Mean, 1e-9)
	assert.Equal(t, []int{1, 1, 0}, []int{people.Played, people.Won, people.Best})
	assert.Equal(t, []float64{14.0 / 16, 14.0 / 20, 0.5}, stats.Accuracy)
	assert.Equal(t, []int{10, 5, 4, 1}, []int{stats.Size, stats.Habits.Matches, stats.Habits.Hides[0][0], stats.Habits.Hides[5][5]})
}

func TestResultsPlayedEquallyOftenGoFromEasyToHard(t *testing.T) {
	s := newShelf(t)
	for _, level := range []game.Level{ai.Normal, ai.Hard, ai.Easy} {
		s.save(string(level)+"-seat1", played(t, "A1", false), level)
	}
	var levels []game.Level
	for _, result := range history.Tally(read(history.New(s.store))).Results {
		levels = append(levels, result.Level)
	}
	assert.Equal(t, []game.Level{ai.Easy, ai.Normal, ai.Hard}, levels)
}

func TestAPartysSavesAreOneMatchAndADamagedOneHidesNoOther(t *testing.T) {
	s := newShelf(t)
	for _, name := range []string{"a-seat2-shared", "a-seat3-shared", "b-seat2-shared"} {
		s.save(name, played(t, "A1", false), "")
	}
	s.write("b-seat3-shared", "Dear diary\n")

	count, all := history.New(s.store).Matches()
	var names []string
	for m := range all {
		names = append(names, m.Name)
	}
	assert.Equal(t, []string{"b-seat3-shared", "b-seat2-shared", "a-seat3-shared"}, names)
	assert.Equal(t, 3, count)
}

func TestHabitsComeFromTheNewestFinishedMatchesOfThatSize(t *testing.T) {
	s := newShelf(t)
	s.save("old-seat1", played(t, "J1", false), ai.Easy)
	recent := played(t, "B2 C1 C2 C3 C4 C5 C6 C7 C8 C9 "+blueShips, false)
	s.save("seat1", recent, ai.Easy)
	text, err := os.ReadFile(s.store.Path("seat1"))
	require.NoError(t, err)
	for i := range 58 {
		s.write(strings.Repeat("n", i+1), string(text))
	}
	inPlay := gametest.Classic(t)
	inPlay.RedShots("H1")
	s.save("now-seat1", inPlay, ai.Admiral)

	h := history.New(s.store)
	habits := h.Habits(10)
	assert.Equal(t, []int{59, 59, 59}, []int{habits.Matches, habits.Hides[0][0], habits.Opens[1][1]})
	assert.Zero(t, habits.Opens[9][0]+habits.Opens[7][0]+habits.Opens[5][3], "too old, still in play, and too late in its match")
	assert.Zero(t, h.Habits(8))
}

func TestTheIndexSparesReadingAndNeverOutlivesAChange(t *testing.T) {
	s := newShelf(t)
	s.save("a-seat1", played(t, blueShips, false), ai.Hard)
	path, index := s.store.Path("a-seat1"), filepath.Join(s.store.Dir(), "history.index")
	want := read(history.New(s.store))
	text, err := os.ReadFile(path)
	require.NoError(t, err)

	// With its size and time kept, a file is not read again.
	require.NoError(t, os.WriteFile(path, make([]byte, len(text)), 0o600))
	require.NoError(t, os.Chtimes(path, time.Time{}, want[0].Played))
	got := read(history.New(s.store))
	got[0].Played = want[0].Played // which may differ in its zone
	assert.Equal(t, want, got)

	s.write("a-seat1", strings.Replace(string(text), "F6", "F7", 1))
	assert.ErrorIs(t, read(history.New(s.store))[0].Err, record.ErrSignature)

	s.write("a-seat1", string(text))
	read(history.New(s.store))
	sound, err := os.ReadFile(index)
	require.NoError(t, err)
	for i := 0; i < len(sound); i += 23 {
		flipped := slices.Clone(sound)
		flipped[i] ^= 0x55
		for _, damaged := range [][]byte{flipped, sound[:i]} {
			require.NoError(t, os.WriteFile(index, damaged, 0o600))
			require.Equal(t, want[0].Fleet, read(history.New(s.store))[0].Fleet, "byte %d", i)
		}
	}
}
