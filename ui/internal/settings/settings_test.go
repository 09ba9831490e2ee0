package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/motion"
)

func TestTheSampleOfFormat1StillOpensAndSurvivesSaving(t *testing.T) {
	sample := Load("testdata/format1")
	require.NoError(t, sample.Problem)
	salvo, _ := game.PresetNamed("salvo")
	small := game.Classic()
	small.Size, small.Ships = 6, small.Ships[3:]
	assert.Equal(t, Settings{
		Format: 1, Level: ai.Hard, Motion: motion.Fast, Rules: salvo, Sets: []Set{{"Pond", small}}, Names: [4]string{"Zoë", "李雷"},
		Muted: true, Language: "fr", Larger: true, Volume: 75, Silent: true, Window: Size{900, 600},
	}, sample.Settings)

	dir := filepath.Join(t.TempDir(), "new folder")
	file := Load(dir)
	file.Settings = sample.Settings
	require.NoError(t, file.Save())
	assert.Equal(t, sample.Settings, Load(dir).Settings)
}

func TestAFileThatCannotBeUsedGivesTheDefaultsAndIsKept(t *testing.T) {
	for content, want := range map[string]error{
		`{"format":1,"level":"ha`:                           ErrDamaged,
		`{"format":1,"motion":"warp"}`:                      ErrDamaged,
		`{"format":2,"level":["hard"]}`:                     ErrNewer,
		`{"format":1,"volume":101}`:                         ErrDamaged,
		`{"format":1` + strings.Repeat(" ", maxBytes) + `}`: ErrDamaged,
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

func TestAFileFromNotepadOpensAndWhatItLacksKeepsItsDefault(t *testing.T) {
	const content = "\ufeff{\r\n\"format\": 1, \"level\": \"easy\"}\r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(content)
	require.NoError(t, err)
	want := defaults()
	want.Level = ai.Easy
	for _, saved := range []string{content, wide} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte(saved), 0o600))
		assert.Equal(t, want, Load(dir).Settings)
	}
}
