package settings

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game/ai"
	"flotilla/ui/internal/motion"
)

func TestTheSampleOfFormat1StillOpensAndSurvivesSaving(t *testing.T) {
	sample := Load("testdata/format1")
	require.NoError(t, sample.Problem)
	assert.Equal(t, ai.Hard, sample.Level)
	assert.Equal(t, motion.Fast, sample.Motion)
	assert.False(t, sample.Ripples)

	dir := filepath.Join(t.TempDir(), "new folder")
	file := Load(dir)
	file.Settings = sample.Settings
	require.NoError(t, file.Save())
	assert.Equal(t, sample.Settings, Load(dir).Settings)
}

func TestAFileThatCannotBeUsedGivesTheDefaultsAndIsKept(t *testing.T) {
	for content, want := range map[string]error{
		`{"format":1,"level":"ha`:       ErrDamaged,
		`{"format":1,"motion":"warp"}`:  ErrDamaged,
		`{"format":2,"level":["hard"]}`: ErrNewer,
	} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte(content), 0o600))
		file := Load(dir)
		assert.Equal(t, want, file.Problem)
		assert.Equal(t, defaults(), file.Settings)

		require.NoError(t, file.Save())
		var contents []string
		paths, _ := filepath.Glob(filepath.Join(dir, "*"))
		for _, path := range paths {
			data, _ := os.ReadFile(path)
			contents = append(contents, string(data))
		}
		assert.Contains(t, contents, content)
	}
}
