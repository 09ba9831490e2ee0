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
	"flotilla/game/table"
)

func sessionIn(t *testing.T, change func(file string) string) *Session {
	t.Helper()
	s := newDesk(t).session()
	dir := filepath.Dir(s.chatPath())
	require.NoError(t, os.MkdirAll(dir, 0o700))
	for _, file := range []string{"table.json", "chat.json"} {
		sample, err := os.ReadFile(filepath.Join("testdata", "evening", file))
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(dir, file), []byte(change(string(sample))), 0o600))
	}
	return s
}

func TestAnEveningOfFormat1Opens(t *testing.T) {
	s := sessionIn(t, func(file string) string { return file })
	for range 2 { // the second time from its new file
		s.Leave()
		evenings, _ := s.Evenings()
		require.Len(t, evenings, 1)
		require.NoError(t, s.Return(evenings[0]))
	}
	assert.Equal(t, []game.Player{{Name: "Zoë"}, {Level: ai.Hard}}, s.Table().Players())
	assert.Equal(t, Score{Wins: [game.MaxSeats]int{2, 1}, Matches: 3}, s.Score())
	assert.Equal(t, 30*time.Second, s.Table().Options.Clock())

	s.recallChat("another")
	assert.Empty(t, s.Chat())
	s.recallChat("sample")
	require.Len(t, s.Chat(), 3)
	assert.Equal(t, "¡Hola!", s.Chat()[0].Text)
	assert.Equal(t, []game.Seat{1}, s.Chat()[1].Winners)
	assert.Equal(t, table.WellPlayed, s.Chat()[2].Phrase)
}

func TestWhatCannotBeShownOfAnEveningIsLeftOut(t *testing.T) {
	for _, wrong := range [][2]string{{`"format":1`, `"format":9`}, {":30", ":1"}, {`"wins":[2`, `"wins":[-2`}, {"}]", ""}} {
		s := sessionIn(t, func(file string) string { return strings.Replace(file, wrong[0], wrong[1], 1) })
		evenings, unreadable := s.Evenings()
		assert.Empty(t, evenings, wrong)
		assert.Len(t, unreadable, 1, wrong)
	}
	s := sessionIn(t, strings.NewReplacer(`"from":1`, `"from":7`, `"winners":[1]`, `"winners":[-1]`).Replace)
	s.recallChat("sample")
	assert.Len(t, s.Chat(), 1)
}
