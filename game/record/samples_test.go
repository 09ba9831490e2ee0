package record_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
)

// The samples were played by the computer. They stand for files that players
// have, so they are never written again.
func TestTheSampleOfEachPresetStillVerifies(t *testing.T) {
	ends := map[string]struct {
		shots   int
		winners []game.Seat
	}{
		"classic":      {72, []game.Seat{0}},
		"salvo":        {58, []game.Seat{0}},
		"salvo-blind":  {63, []game.Seat{1}},
		"lamps":        {109, []game.Seat{0, 1, 2}},
		"lamps-triple": {75, []game.Seat{1, 2, 3}},
		"five-ships":   {94, []game.Seat{1}},
		"sea-battle":   {116, []game.Seat{0}},
	}
	for _, preset := range game.Presets() {
		t.Run(preset.Name, func(t *testing.T) {
			sample, err := os.ReadFile(filepath.Join("testdata", "format1", preset.Name+".flotilla"))
			require.NoError(t, err)
			log, err := read(t, string(sample))
			require.NoError(t, err)
			state := log.State()
			verdict, _ := state.Verdict()
			assert.Equal(t, game.Verified, verdict)
			assert.Equal(t, preset.Rules, state.Rules)
			assert.Len(t, state.Shots, ends[preset.Name].shots)
			assert.Equal(t, ends[preset.Name].winners, state.Winners())
		})
	}
}
