package history_test

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/history"
	"flotilla/game/internal/gametest"
	"flotilla/game/review"
	"flotilla/game/store"
)

// rated returns a shelf with two sound matches, a and b, and the Skill of their first seats.
func rated(t *testing.T) (s *shelf, skills map[string]float64) {
	t.Helper()
	s, skills = newShelf(t), map[string]float64{}
	for name, cells := range map[string]string{"a": "C3 E5 G7 " + blueShips, "b": "J1 J2 H4 B5 " + blueShips} {
		table := s.played("", cells)
		s.save(name, table)
		skill, known := review.SkillOf(table.State, gametest.Red)
		require.True(t, known)
		skills[name] = skill
	}
	return s, skills
}

func careerOf(names ...string) (c history.Career) {
	for _, name := range names {
		c = append(c, history.Match{File: store.File{Name: name}})
	}
	return c
}

func (s *shelf) skills(names ...string) map[string]float64 {
	skills := map[string]float64{}
	careerOf(names...).Skills(s.t.Context(), s.store, func(m history.Match, skill float64) { skills[m.Name] = skill })
	return skills
}

func (s *shelf) text(name string) string {
	data, err := s.store.Content(name)
	require.NoError(s.t, err)
	return string(data)
}

// keptSkills leaves a and b their first lines alone, so that only a kept Skill can be reported.
func (s *shelf) keptSkills() map[string]float64 {
	for _, name := range []string{"a", "b"} {
		text := s.text(name)
		s.write(name, strings.SplitAfter(text, "\n")[0])
		defer s.write(name, text)
	}
	return s.skills("a", "b")
}

func TestSkillIsWorkedOutOnceForEachMatchAndSeat(t *testing.T) {
	s, want := rated(t)
	assert.Equal(t, want, s.skills("a", "b"))
	assert.Equal(t, want, s.keptSkills())

	s.write("renamed", strings.SplitAfter(s.text("b"), "\n")[0])
	assert.Equal(t, map[string]float64{"renamed": want["b"]}, s.skills("renamed"))
	other := careerOf("renamed")
	other[0].Seat = gametest.Blue
	other.Skills(t.Context(), s.store, func(history.Match, float64) { t.Error("the other seat has not been worked out") })
}

func TestMatchesWithoutASkillAreLeftOut(t *testing.T) {
	s, want := rated(t)
	rules, rng := game.Classic(), gametest.Rand(42)
	rules.Firing = game.Volley
	volley := gametest.Random(t, rules, rng)
	for volley.Phase == game.Battle {
		volley.Shoot(volley.RandomShot(rng))
	}
	s.save("volley", volley)
	s.save("short", s.played("", "A1 A2"))
	s.write("damaged", strings.Replace(s.text("b"), "fire", "fira", 3))
	s.write("unfinished", strings.Join(strings.SplitAfter(s.text("b"), "\n")[:60], ""))
	s.write("other", "a shopping list")
	assert.Equal(t, map[string]float64{"a": want["a"]}, s.skills("volley", "short", "damaged", "unfinished", "other", "gone", "a"))
	assert.Equal(t, want, s.skills("a", "b"), "once it is sound and over")
}

func TestASkillIndexThatIsDamagedOrOfAnotherVersionIsMadeAgain(t *testing.T) {
	s, want := rated(t)
	path := filepath.Join(s.store.Dir(), "skill.index")
	s.skills("a", "b")
	sound, err := os.ReadFile(path)
	require.NoError(t, err)
	withSkill := func(skill string) string {
		return regexp.MustCompile(`/0":[^,}]*`).ReplaceAllString(string(sound), `/0":`+skill)
	}
	for _, content := range []string{
		"", "null", "\x00\x00\x00", string(sound[:len(sound)/2]), withSkill("7"), withSkill(`"high"`),
		strings.Replace(withSkill("0.5"), `"version":"`, `"version":"0`, 1),
	} {
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		assert.Equal(t, want, s.skills("a", "b"), content)
		assert.Equal(t, want, s.keptSkills(), content)
	}
}

func TestTwoWindowsKeepEachOthersSkills(t *testing.T) {
	s, want := rated(t)
	careerOf("a").Skills(t.Context(), s.store, func(history.Match, float64) {
		s.skills("b") // between this window's reading and its saving
	})
	assert.Equal(t, want, s.keptSkills())

	s, want = rated(t)
	var windows sync.WaitGroup
	for range 2 {
		windows.Go(func() { assert.Equal(t, want, s.skills("a", "b")) })
	}
	windows.Wait()
	assert.Equal(t, want, s.keptSkills())
}

func TestSkillsAreReportedWhereTheyCannotBeKept(t *testing.T) {
	s, want := rated(t)
	require.NoError(t, os.Mkdir(filepath.Join(s.store.Dir(), "skill.index"), 0o700))
	assert.Equal(t, want, s.skills("a", "b"))
	assert.Empty(t, s.keptSkills())
}

func TestCancellingKeepsTheSkillsThatAreDone(t *testing.T) {
	s, want := rated(t)
	ctx, cancel := context.WithCancel(t.Context())
	careerOf("a", "b").Skills(ctx, s.store, func(history.Match, float64) { cancel() })
	assert.Equal(t, map[string]float64{"a": want["a"]}, s.keptSkills())
}
