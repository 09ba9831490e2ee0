package judge_test

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/ui/internal/judge"
	"flotilla/ui/internal/judge/internal/trial"
)

var _ judge.Logs = (*store.Store)(nil)

// shelf is match files by name.
type shelf map[string]string

func (s shelf) Content(name string) ([]byte, error) {
	if text, found := s[name]; found {
		return []byte(text), nil
	}
	return nil, fs.ErrNotExist
}

// written returns the file of a match of two as far as so many shots, and then given up.
func written(t *testing.T, id byte, match game.State, shots int) string {
	t.Helper()
	var keys [2]ed25519.PrivateKey
	var public [2]game.Key
	for seat := range keys {
		keys[seat] = ed25519.NewKeyFromSeed(bytes.Repeat([]byte{byte(seat)}, ed25519.SeedSize))
		public[seat] = game.Key(keys[seat][ed25519.SeedSize:])
	}
	events := []game.Event{
		game.Setup{ID: game.MatchID{id}, Rules: match.Rules, Host: public[0]},
		game.Join{Seat: 0, Key: public[0]}, game.Join{Seat: 1, Key: public[1]}, game.Commit{Seat: 0}, game.Commit{Seat: 1},
	}
	for _, shot := range match.Shots[:shots] {
		events = append(events, shot.Fire, shot.Answer)
	}
	var log record.Log
	for _, e := range append(events, game.Resign{Seat: 1}) {
		var err error
		log, err = log.Sign(e, keys[max(e.By(), 0)])
		require.NoError(t, err)
	}
	return log.Text(0)
}

// someMatches returns two sound matches, a and b, and the Skill of their first seats.
func someMatches(t *testing.T) (logs shelf, skills []float64) {
	t.Helper()
	logs = shelf{}
	for i, name := range []string{"a", "b"} {
		logs[name] = written(t, byte(i), played(game.Classic(), ai.Normal, trial.Rand(uint64(40+i))), 24)
		log, err := record.Read(strings.NewReader(logs[name]))
		require.NoError(t, err)
		skill, known := judge.SkillOf(log.State(), 0)
		require.True(t, known)
		skills = append(skills, skill)
	}
	return logs, skills
}

// skillsOf returns the first seat's Skills by their place among the names.
func skillsOf(t *testing.T, dir string, logs shelf, names ...string) map[int]float64 {
	t.Helper()
	var played []judge.Played
	for _, name := range names {
		played = append(played, judge.Played{Name: name})
	}
	skills := map[int]float64{}
	assert.NoError(t, judge.Skills(t.Context(), dir, logs, played, func(i int, skill float64) { skills[i] = skill }))
	return skills
}

// openings keeps each file's first line, so that only a kept Skill can be reported.
func openings(logs shelf) shelf {
	cut := shelf{}
	for name, text := range logs {
		cut[name] = strings.SplitAfter(text, "\n")[0]
	}
	return cut
}

func TestSkillIsWorkedOutOnceForEachMatchAndSeat(t *testing.T) {
	logs, skills := someMatches(t)
	dir, want := t.TempDir(), map[int]float64{0: skills[0], 1: skills[1]}
	assert.Equal(t, want, skillsOf(t, dir, logs, "a", "b"))

	logs["renamed"] = logs["b"]
	assert.Equal(t, want, skillsOf(t, dir, openings(logs), "a", "renamed"))
	require.NoError(t, judge.Skills(t.Context(), dir, openings(logs), []judge.Played{{Name: "a", Seat: 1}}, func(int, float64) {
		t.Error("the other seat has not been worked out")
	}))
}

func TestMatchesWithoutASkillAreLeftOut(t *testing.T) {
	logs, skills := someMatches(t)
	volley := game.Classic()
	volley.Firing = game.Volley
	logs["volley"] = written(t, 8, played(volley, ai.Normal, trial.Rand(42)), 12)
	logs["short"] = written(t, 9, played(game.Classic(), ai.Normal, trial.Rand(43)), 2)
	logs["damaged"] = strings.Replace(logs["b"], "fire", "fira", 3)
	logs["unfinished"] = logs["b"][:strings.LastIndex(strings.TrimSpace(logs["b"]), "\n")+1]
	logs["other"] = "a shopping list"
	dir := t.TempDir()
	assert.Equal(t, map[int]float64{6: skills[0]}, skillsOf(t, dir, logs, "volley", "short", "damaged", "unfinished", "other", "gone", "a"))
	assert.Equal(t, map[int]float64{0: skills[1]}, skillsOf(t, dir, logs, "b"), "once it is sound and over")
}

func TestAFileThatIsDamagedOrOfAnotherVersionIsMadeAgain(t *testing.T) {
	logs, skills := someMatches(t)
	dir, want := t.TempDir(), map[int]float64{0: skills[0]}
	path := filepath.Join(dir, "skill.index")
	skillsOf(t, dir, logs, "a")
	sound, err := os.ReadFile(path)
	require.NoError(t, err)
	withSkill := func(skill string) string {
		return regexp.MustCompile(`"skill":[^,]*`).ReplaceAllString(string(sound), `"skill":`+skill)
	}
	for _, content := range []string{
		"", "null", "\x00\x00\x00", string(sound[:len(sound)/2]), withSkill("7"), withSkill(`"high"`),
		strings.Replace(withSkill("0.5"), `"version":"`, `"version":"0`, 1),
	} {
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		assert.Equal(t, want, skillsOf(t, dir, logs, "a"), content)
		assert.Equal(t, want, skillsOf(t, dir, openings(logs), "a"), content)
	}
}

func TestTwoWindowsKeepEachOthersSkills(t *testing.T) {
	logs, skills := someMatches(t)
	dir, want := t.TempDir(), map[int]float64{0: skills[0], 1: skills[1]}
	require.NoError(t, judge.Skills(t.Context(), dir, logs, []judge.Played{{Name: "a"}}, func(int, float64) {
		skillsOf(t, dir, logs, "b") // between this window's reading and its saving
	}))
	assert.Equal(t, want, skillsOf(t, dir, openings(logs), "a", "b"))

	var windows sync.WaitGroup
	dir = t.TempDir()
	for range 2 {
		windows.Go(func() {
			got := map[int]float64{}
			// Windows may refuse to replace a file that the other is reading.
			_ = judge.Skills(t.Context(), dir, logs, []judge.Played{{Name: "a"}, {Name: "b"}}, func(i int, skill float64) { got[i] = skill })
			assert.Equal(t, want, got)
		})
	}
	windows.Wait()
}

func TestSkillsAreReportedWhereTheyCannotBeKept(t *testing.T) {
	logs, _ := someMatches(t)
	notAFolder := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(notAFolder, nil, 0o600))
	reports := 0
	err := judge.Skills(t.Context(), notAFolder, logs, []judge.Played{{Name: "a"}}, func(int, float64) { reports++ })
	assert.Error(t, err)
	assert.Equal(t, 1, reports)
}

func TestCancellingKeepsWhatIsDone(t *testing.T) {
	logs, skills := someMatches(t)
	dir := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	err := judge.Skills(ctx, dir, logs, []judge.Played{{Name: "a"}, {Name: "b"}}, func(int, float64) { cancel() })
	assert.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, map[int]float64{0: skills[0]}, skillsOf(t, dir, openings(logs), "a", "b"))
}
