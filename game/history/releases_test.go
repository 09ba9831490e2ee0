package history_test

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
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
	"flotilla/game/store"
)

func TestTheFolderOfEachReleaseReadsAsThatReleaseReadIt(t *testing.T) {
	for _, release := range []string{"0.1", "0.2"} {
		t.Run(release, func(t *testing.T) {
			frozen := filepath.Join("..", "testdata", "releases", release)
			saves := store.New(t.TempDir())
			require.NoError(t, os.CopyFS(saves.Dir(), os.DirFS(filepath.Join(frozen, "data"))))
			require.NoError(t, saves.LoadPeople(""))
			require.Empty(t, saves.Flush())
			all := read(history.New(saves))

			var matches, career report
			matches.statistics(all, matches.matches(t, saves, all))
			matches.unfinished(t, saves, saves.List())
			career.career(all)
			for name, got := range map[string]string{"matches.txt": matches.String(), "career.txt": career.String()} {
				want, err := os.ReadFile(filepath.Join(frozen, name))
				require.NoError(t, err)
				assert.Equal(t, string(want), got, name)
			}
		})
	}
}

// report is what a folder holds, a fact a line.
type report struct{ strings.Builder }

func (r *report) say(format string, args ...any) { r.WriteString(fmt.Sprintf(format, args...) + "\n") }

// matches returns the accuracy in each, oldest first, which the releases kept among their statistics.
func (r *report) matches(t *testing.T, saves *store.Store, all []history.Match) (accuracy []float64) {
	t.Helper()
	for _, m := range all {
		require.NoError(t, m.Err)
		log, err := saves.Read(m.Name)
		require.NoError(t, err)
		rules, err := json.Marshal(m.Rules)
		require.NoError(t, err)
		name := strings.Replace(m.Name, "seat3-shared", "seat2-shared", 1) // either guest's file may stand for both
		r.say("match %s: %d entries, sha256 %x", name, log.Len(), sha256.Sum256([]byte(log.Text(0))))
		r.say("  rules %s", rules)
		r.say("  players %q, over %t, winners %v, coached %t", m.Players, m.Over(), m.Winners, m.Assisted)
		cells, hits := log.State().Tally(m.Seat)
		if cells > 0 && len(m.Winners) > 0 && !m.Assisted && !m.Rules.Hunt {
			accuracy = slices.Insert(accuracy, 0, float64(hits)/float64(cells))
		}
		r.say("  seat %d: %d shots, %d hits in %d cells, cleared %t, fleet %q, opening %v", m.Seat, m.Shots, hits, cells, m.Cleared, m.Fleet, m.Opening)
	}
	return accuracy
}

func (r *report) statistics(all []history.Match, accuracy []float64) {
	stats := history.Tally(all)
	// The releases had the hunts apart, and ordered the rest by their names.
	results := slices.DeleteFunc(stats.Results, func(row history.Result) bool { return row.Rules.Hunt })
	slices.SortStableFunc(results, func(a, b history.Result) int {
		return cmp.Or(b.Played-a.Played, cmp.Compare(presetOf(a), presetOf(b)), slices.Index(ai.Levels(), a.Level)-slices.Index(ai.Levels(), b.Level))
	})
	for _, row := range results {
		r.say("result %q against %q: won %d of %d, best %d, mean %.2f", presetOf(row), row.Level, row.Won, row.Played, row.Best, row.Mean)
	}
	r.say("accuracy %.3f", accuracy)
	r.say("habits of %d matches on a grid of %d: hides %v", stats.Habits.Matches, stats.Size, stats.Habits.Hides[:3])
}

func (r *report) unfinished(t *testing.T, saves *store.Store, list store.Listing) {
	t.Helper()
	names := slices.Clone(list.Away)
	for _, entry := range list.Unfinished {
		require.NoError(t, entry.Err)
		names = append(names, entry.Name)
		if entry.Last {
			r.say("played last %s", entry.Name)
		}
	}
	r.say("put away %v", list.Away)
	slices.Sort(names)
	for _, name := range names {
		opened, err := saves.OpenShared(name)
		require.NoError(t, err)
		slices.SortFunc(opened, func(a, b *store.Save) int { return strings.Compare(a.Name(), b.Name()) })
		for _, save := range opened {
			link := save.Link()
			r.say("unfinished %s: %d entries, link {Role:%s Address:%s Proposal:%s Acked:%v Shared:%t}",
				save.Name(), save.Log().Len(), link.Role, link.Address, link.Proposal, link.Acked, link.Shared)
			for _, s := range save.Secrets() {
				r.say("  seat %d %q: seed %x, salt %x, fleet %q", s.Seat, s.Player, s.Key.Seed(), s.Salt, s.Fleet)
			}
			save.Suspend()
		}
	}
}

func (r *report) career(all []history.Match) {
	past := history.CareerOf(all)
	for _, level := range ai.Levels() {
		record := past.Against(level)
		r.say("against %s: won %d of %d, badge %t", level, record.Won, record.Played, record.Beaten)
	}
	for date := 1; date <= 7; date++ {
		day := game.Day{Year: 2026, Month: time.March, Day: date}
		hunt, tried := past.Hunt(day)
		r.say("hunt of %s: tried %t, %d shots, streak %d", day, tried, hunt.Shots, past.Streak(day))
	}
	for _, row := range history.Tally(all).Results {
		r.say("row %q against %q, hunt %t: won %d of %d, best %d, mean %.2f", presetOf(row), row.Level, row.Rules.Hunt, row.Won, row.Played, row.Best, row.Mean)
	}
	for _, rivalry := range history.Rivalries(all) {
		r.say("rivalry %q: wins %v of %d", rivalry.Names, rivalry.Wins, rivalry.Played)
	}
}

func presetOf(row history.Result) string {
	if preset, same := row.Rules.Preset(); same {
		return preset.Name
	}
	return ""
}
