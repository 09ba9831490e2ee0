package history_test

import (
	"context"
	"fmt"
	"io/fs"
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
	begun int
}

func newShelf(t *testing.T) *shelf {
	t.Helper()
	return &shelf{t: t, store: store.New(t.TempDir())}
}

func (s *shelf) write(name, text string) {
	path := s.store.Path(name)
	require.NoError(s.t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(s.t, os.WriteFile(path, []byte(text), 0o600))
}

// begin returns the next match, with Red a person and Blue of a level.
func (s *shelf) begin(level game.Level) *gametest.Table {
	s.begun++
	return gametest.Numbered(s.t, s.begun, level)
}

func (s *shelf) save(name string, table *gametest.Table) {
	s.write(name, gametest.Sign(s.t, table.Events).Text(0))
}

// played is the next match, in which Red fires at some cells and resigns unless that wins.
func (s *shelf) played(level game.Level, cells string) *gametest.Table {
	return finish(s.begin(level), cells)
}

func finish(table *gametest.Table, cells string) *gametest.Table {
	table.RedShots(cells)
	if table.Phase != game.Over {
		table.Play(game.Resign{})
	}
	table.Reveal()
	return table
}

// nameOf is the name that the store gives a seat's save.
func nameOf(table *gametest.Table, seat game.Seat) string {
	return fmt.Sprintf("%s-%x-seat%d", table.Date.Format("20060102-150405"), table.ID[:4], seat+1)
}

func read(h *history.History) (all []history.Match) {
	_ = h.Scan(context.Background(), func(m history.Match, _ int) { all = append(all, m) }) // a failure shows in what is missing
	return all
}

func names(matches []history.Match) (all []string) {
	for _, m := range matches {
		all = append(all, m.Name)
	}
	return all
}

func TestTheStatisticsCountThePlayersFinishedMatches(t *testing.T) {
	s := newShelf(t)
	s.save("a-seat1", s.played(ai.Hard, "A1 A2 "+blueShips))
	s.save("b-seat1", s.played(ai.Hard, "A1 A2 A3 A4 A5 A6 "+blueShips))
	coached := s.begin(ai.Hard)
	coached.Play(game.Assisted{})
	s.save("c-seat1", finish(coached, blueShips))
	s.save("renamed", s.played(ai.Hard, "A1 F6"))
	s.save("d-seat2", s.played("", "A1"))
	s.save("a bot's-seat2", s.played(ai.Hard, "A1"))
	s.save("two people, renamed", s.played("", "A1"))
	s.save("unfinished-seat1", s.begin(ai.Easy))
	s.write("damaged", "Dear diary\n")

	all := read(history.New(s.store))
	require.Len(t, all, 9)
	assert.ErrorIs(t, all[0].Err, record.ErrNotAMatch)
	stats := history.Tally(all)
	require.Len(t, stats.Results, 2)
	hard, people := stats.Results[0], stats.Results[1]
	assert.Equal(t, game.Classic(), hard.Rules)
	assert.Equal(t, []game.Level{ai.Hard, ""}, []game.Level{hard.Level, people.Level})
	assert.Equal(t, []int{4, 3, 16}, []int{hard.Played, hard.Won, hard.Best}, "a coached win is no record")
	assert.InDelta(t, 18, hard.Mean, 1e-9)
	assert.Equal(t, []int{1, 1, 0}, []int{people.Played, people.Won, people.Best})
	assert.Equal(t, []int{10, 5, 4, 1}, []int{stats.Size, stats.Habits.Matches, stats.Habits.Hides[0][0], stats.Habits.Hides[5][5]})
}

func TestResultsPlayedEquallyOftenGoFromEasyToHard(t *testing.T) {
	s := newShelf(t)
	for _, level := range []game.Level{ai.Normal, ai.Hard, ai.Easy} {
		s.save(string(level)+"-seat1", s.played(level, "A1"))
	}
	var levels []game.Level
	for _, result := range history.Tally(read(history.New(s.store))).Results {
		levels = append(levels, result.Level)
	}
	assert.Equal(t, []game.Level{ai.Easy, ai.Normal, ai.Hard}, levels)
}

func TestAPartysSavesAreOneMatchAndADamagedOneHidesNoOther(t *testing.T) {
	s := newShelf(t)
	first := s.played("", "A1")
	s.save("a-seat2-shared", first)
	s.save("a-seat3-shared", first)
	s.save("b-seat2-shared", s.played("", "A1"))
	s.write("b-seat3-shared", "Dear diary\n")

	var all []history.Match
	count := 0
	require.NoError(t, history.New(s.store).Scan(t.Context(), func(m history.Match, total int) { all, count = append(all, m), total }))
	assert.Equal(t, []string{"b-seat3-shared", "b-seat2-shared", "a-seat2-shared"}, names(all))
	assert.Equal(t, 3, count)
}

func TestCopiesOfAMatchCountOnceAsTheLongest(t *testing.T) {
	for longest := range 4 {
		s := newShelf(t)
		table := s.played("", blueShips)
		name := nameOf(table, gametest.Red)
		copies := []string{name, name + " (1)", name + ".sync-conflict-1", "my best match"}
		for i, each := range copies {
			s.write(each, gametest.Sign(t, table.Events[:7+i]).Text(0))
		}
		s.save(copies[longest], table)

		h := history.New(s.store)
		all := read(h)
		require.Equal(t, []string{copies[longest]}, names(all))
		assert.Equal(t, []int{1, 14, 1}, []int{history.Tally(all).Results[0].Won, all[0].Shots, h.Habits(game.Key{}, 10).Matches})
	}
}

func TestACopyUnderAnotherMatchsNameStillCountsOnce(t *testing.T) {
	s := newShelf(t)
	other, table := s.begin(ai.Easy), s.played(ai.Easy, "A1")
	s.save(nameOf(table, gametest.Red), table)
	s.save(nameOf(other, gametest.Red), table)
	assert.Equal(t, []string{nameOf(table, gametest.Red)}, names(read(history.New(s.store))))
}

func TestOfTwoWaysThatAMatchWentTheOneThatEndedCounts(t *testing.T) {
	s := newShelf(t)
	ended, longer := gametest.Numbered(t, 1, ai.Easy), gametest.Numbered(t, 1, ai.Easy)
	longer.RedShots("B1 B2 B3 B4")
	s.save(nameOf(ended, gametest.Red), finish(ended, "A1"))
	s.save(nameOf(ended, gametest.Red)+".kept-1", longer)
	all := read(history.New(s.store))
	require.Len(t, all, 1)
	assert.Equal(t, game.Verified, all[0].Verdict)
}

func TestAMatchAgainstABotInTheSameFolderIsThePersons(t *testing.T) {
	s := newShelf(t)
	table := s.begin(ai.Easy)
	s.save(nameOf(table, gametest.Red), table)
	table.RedShots("A1")
	s.save(nameOf(table, gametest.Blue), table)
	all := read(history.New(s.store))
	require.Equal(t, []string{nameOf(table, gametest.Red)}, names(all), "to continue it is to take the person's seat")
	assert.Equal(t, gametest.Red, all[0].Seat)
}

func TestMatchesAreDatedAndOrderedByTheirLogs(t *testing.T) {
	s := newShelf(t)
	var want []time.Time
	for i := range 6 {
		table := s.played(ai.Easy, "A1")
		name := []string{nameOf(table, gametest.Red), fmt.Sprint("renamed ", 9-i)}[i%2]
		s.save(name, table)
		require.NoError(t, os.Chtimes(s.store.Path(name), time.Time{}, time.Now().Add(time.Duration(1-i)*24*time.Hour)))
		want = slices.Insert(want, 0, table.Date)
	}
	var got []time.Time
	for _, m := range read(history.New(s.store)) {
		got = append(got, m.Played)
	}
	assert.Equal(t, want, got)
}

func TestAFolderThatCannotBeReadSaysSo(t *testing.T) {
	disk := &gametest.Disk{}
	s := &shelf{t: t, store: store.NewOn(disk, t.TempDir())}
	s.save("a-seat1", s.played(ai.Easy, "A1"))
	h := history.New(s.store)
	require.Len(t, read(h), 1)
	disk.Forbidden.Store(true)
	assert.ErrorIs(t, h.Scan(t.Context(), func(history.Match, int) { t.Error("nothing can be known") }), fs.ErrPermission)
}

func TestAMatchThatEndedOnAFullDiskIsListedAsItEnded(t *testing.T) {
	disk := &gametest.Disk{}
	st, table := store.NewOn(disk, t.TempDir()), gametest.Numbered(t, 1, ai.Easy)
	defer st.Abandon()
	save := st.Create(gametest.Sign(t, table.Events), []store.Secret{{Key: gametest.Key(gametest.Red)}}, store.Link{})
	h := history.New(st)
	require.False(t, read(h)[0].Over())
	disk.Full.Store(true)
	save.Extend(gametest.Sign(t, finish(table, blueShips).Events))
	save.Close()
	all := read(h)
	require.Len(t, all, 1)
	assert.True(t, all[0].Won())
}

func TestHabitsComeFromTheNewestFinishedMatchesOfThatSize(t *testing.T) {
	s := newShelf(t)
	s.save("old-seat1", s.played(ai.Easy, "J1"))
	for i := range 59 {
		s.save(fmt.Sprint(i), s.played(ai.Easy, "B2"))
	}
	s.save("seat1", s.played(ai.Easy, "B2 C1 C2 C3 C4 C5 C6 C7 C8 C9 "+blueShips))
	inPlay := s.begin(ai.Admiral)
	inPlay.RedShots("H1")
	s.save("now-seat1", inPlay)

	h := history.New(s.store)
	habits := h.Habits(game.Key{}, 10)
	assert.Equal(t, []int{60, 60, 60}, []int{habits.Matches, habits.Hides[0][0], habits.Opens[1][1]})
	assert.Zero(t, habits.Opens[9][0]+habits.Opens[7][0]+habits.Opens[5][3], "too old, still in play, and too late in its match")
	assert.Zero(t, h.Habits(game.Key{}, 8))
}

func TestTheIndexSparesReadingAndNeverOutlivesAChange(t *testing.T) {
	s := newShelf(t)
	s.save("a-seat1", s.played(ai.Hard, blueShips))
	path, index := s.store.Path("a-seat1"), filepath.Join(s.store.Dir(), "history.index")
	want := read(history.New(s.store))
	text, err := os.ReadFile(path)
	require.NoError(t, err)

	// With its size and time kept, a file is not read again.
	require.NoError(t, os.WriteFile(path, make([]byte, len(text)), 0o600))
	require.NoError(t, os.Chtimes(path, time.Time{}, want[0].Modified))
	got := read(history.New(s.store))
	got[0].Group = want[0].Group // which a name like this one leaves to the first line
	assert.Equal(t, want, got)

	s.write("a-seat1", strings.Replace(string(text), "F6", "F7", 1))
	require.NoError(t, os.Chtimes(path, time.Time{}, want[0].Modified.Add(-time.Hour)))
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

func TestAHuntHasItsDayAndIsNeitherAWinOverALevelNorAHabit(t *testing.T) {
	s := newShelf(t)
	sample, err := os.ReadFile("../record/testdata/format2/hunt.flotilla")
	require.NoError(t, err)
	s.write("hunt-seat1", string(sample))
	for range 2 { // the second time from the index
		h := history.New(s.store)
		matches := read(h)
		require.Len(t, matches, 1)
		assert.Equal(t, "2026-12-25", matches[0].Day.String())
		assert.Equal(t, 15, matches[0].Shots)
		assert.True(t, matches[0].Cleared)
		for _, result := range history.Tally(matches).Results {
			assert.True(t, result.Rules.Hunt && result.Level == "", "hunts have a row of their own")
		}
		assert.Zero(t, h.Habits(game.Key{}, 10).Matches)
	}
}

func TestAMatchWithATeamThatWasPutOutHasItsWinner(t *testing.T) {
	s := newShelf(t)
	sample, err := os.ReadFile("../record/testdata/format2/going-out.flotilla")
	require.NoError(t, err)
	s.write("teams-seat1", string(sample))
	assert.True(t, read(history.New(s.store))[0].Won())
}
