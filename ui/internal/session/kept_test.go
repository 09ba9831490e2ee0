package session

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
	"flotilla/game/store"
)

func sessionIn(t *testing.T, change func(file string) string) *Session {
	t.Helper()
	s := New(Config{Store: store.New(t.TempDir())})
	require.NoError(t, os.MkdirAll(s.path(""), 0o700))
	for _, file := range []string{tableFile, chatFile} {
		sample, err := os.ReadFile(filepath.Join("testdata", keptFolder, file))
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(s.path(file), []byte(change(string(sample))), 0o600))
	}
	return s
}

func TestAnEveningOfFormat1Opens(t *testing.T) {
	s := sessionIn(t, func(file string) string { return file })
	require.NoError(t, s.Return(s.EveningsHere(nil)[0]))
	assert.Equal(t, []game.Player{{Name: "Zoë"}, {Level: ai.Hard}}, s.Players())
	assert.Equal(t, Score{Wins: [game.MaxSeats]int{2, 1}, Matches: 3}, s.Score())
	assert.Equal(t, 30*time.Second, s.Options().Clock)

	s.setStatus(lan.Status{Table: "another"})
	assert.Empty(t, s.Chat())
	s.setStatus(lan.Status{Table: "sample"})
	require.Len(t, s.Chat(), 3)
	assert.Equal(t, "¡Hola!", s.Chat()[0].Text)
	assert.Equal(t, []game.Seat{1}, s.Chat()[1].Winners)
	assert.Equal(t, lan.WellPlayed, s.Chat()[2].Phrase)
}

func TestWhatCannotBeShownOfAnEveningIsLeftOut(t *testing.T) {
	for _, wrong := range [][2]string{{`"format":1`, `"format":9`}, {"hard", "genius"}, {":30", ":1"}, {"Zoë", `\u001b`}, {"}]", ""}} {
		s := sessionIn(t, func(file string) string { return strings.Replace(file, wrong[0], wrong[1], 1) })
		assert.Empty(t, s.EveningsHere(nil), wrong)
	}
	s := sessionIn(t, strings.NewReplacer(`"from":1`, `"from":7`, `"winners":[1]`, `"winners":[-1]`).Replace)
	s.setStatus(lan.Status{Table: "sample"})
	assert.Len(t, s.Chat(), 1)
}
