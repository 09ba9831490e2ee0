package settings

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/record"
	"flotilla/ui/internal/toolkit/motion"
)

// load returns settings that are written at once.
func load(t *testing.T, dir string) *File {
	t.Helper()
	return Load(dir, func(write func() error) { assert.NoError(t, write()) })
}

func TestTheSampleOfFormat1StillOpensAndSurvivesSaving(t *testing.T) {
	sample := load(t, "testdata/format1")
	require.NoError(t, sample.Problem)
	salvo, _ := game.PresetNamed("salvo")
	small := game.Classic()
	small.Size, small.Ships = 6, small.Ships[3:]
	assert.Equal(t, Settings{
		Format: 1, Level: ai.Hard, Motion: motion.Fast, Rules: salvo, Sets: []Set{{"Pond", small}}, Names: [4]string{"Zoë", "李雷"},
		Muted: true, Language: "fr", Larger: true, Volume: 75, Silent: true, Window: Size{900, 600},
	}, sample.Settings)

	dir := filepath.Join(t.TempDir(), "new folder")
	file := load(t, dir)
	file.Change(func(s *Settings) { *s = sample.Settings })
	assert.Equal(t, sample.Settings, load(t, dir).Settings)
}

func TestAFileThatCannotBeUsedGivesTheDefaultsAndIsKept(t *testing.T) {
	for content, want := range map[string]error{
		`{"format":1,"level":"ha`:                           record.DamageError{Line: 1, Cause: ErrDamaged},
		"{\r\n\"format\":1\r\n\"level\":\"hard\"}":          record.DamageError{Line: 3, Cause: ErrDamaged},
		`{"format":2,"level":["hard"]}`:                     ErrNewer,
		`{"format":1` + strings.Repeat(" ", maxBytes) + `}`: record.DamageError{Line: 1, Cause: ErrDamaged},
	} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte(content), 0o600))
		file := load(t, dir)
		assert.Equal(t, want, file.Problem)
		assert.Equal(t, defaults(), file.Settings)

		file.Change(func(s *Settings) { s.Silent = true })
		var contents []string
		paths, _ := filepath.Glob(filepath.Join(dir, "*"))
		for _, path := range paths {
			data, _ := os.ReadFile(path)
			contents = append(contents, string(data))
		}
		assert.Contains(t, contents, content)
	}
}

func TestAWrongValueIsNamedAndTheRestIsKept(t *testing.T) {
	for right, wrong := range map[string]struct {
		value, named string
		lose         func(*Settings)
	}{
		`"volume": 75`:     {`"volume": 101`, `"volume":101`, func(s *Settings) { s.Volume = 50 }},
		`"motion": "fast"`: {`"motion": 7`, `"motion":7`, func(s *Settings) { s.Motion = motion.Full }},
		`"size": 9`:        {`"size": 99`, `"sets": "Lake"`, func(s *Settings) { s.Sets = s.Sets[1:] }},
	} {
		dir := t.TempDir()
		file := load(t, dir)
		file.Change(func(s *Settings) { s.Volume, s.Motion = 75, motion.Fast; addSet("Lake", 9)(s); addSet("Pond", 8)(s) })
		data, err := os.ReadFile(file.Path)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(file.Path, []byte(strings.Replace(string(data), right, wrong.value, 1)), 0o600))

		edited := load(t, dir)
		wrong.lose(&file.Settings)
		assert.Equal(t, WrongError{wrong.named}, edited.Problem)
		assert.Equal(t, file.Settings, edited.Settings)
		edited.Change(addSet("Ocean", 15))
		data, err = os.ReadFile(file.Path)
		require.NoError(t, err)
		assert.Contains(t, string(data), wrong.value, "it can still be mended")
		assert.Equal(t, edited.Settings, load(t, dir).Settings)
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
		assert.Equal(t, want, load(t, dir).Settings)
	}
}

func addSet(name string, size int) func(*Settings) {
	rules := game.Classic()
	rules.Size = size
	return func(s *Settings) { s.Sets = append(s.Sets, Set{name, rules}) }
}

func TestTwoWindowsKeepEachOthersChanges(t *testing.T) {
	dir := t.TempDir()
	load(t, dir).Change(func(s *Settings) { addSet("Old", 7)(s); addSet("Kept", 7)(s) })
	first, second := load(t, dir), load(t, dir)
	first.Change(addSet("Pond", 8))
	second.Change(func(s *Settings) { s.Silent = true })
	second.Change(addSet("Ocean", 15))
	first.Change(func(s *Settings) { s.Names[0], s.Sets = "Zoë", s.Sets[1:] })
	second.Change(func(s *Settings) { s.Names[1], s.Sets[1].Rules.Size = "Ben", 9 })

	want := defaults()
	want.Silent, want.Names = true, [4]string{"Zoë", "Ben"}
	for _, add := range []func(*Settings){addSet("Kept", 9), addSet("Pond", 8), addSet("Ocean", 15)} {
		add(&want)
	}
	assert.Equal(t, want, load(t, dir).Settings)
}

func TestWindowsThatWriteAtOnceLoseNothing(t *testing.T) {
	dir := t.TempDir()
	var windows sync.WaitGroup
	for window := range 3 {
		file := load(t, dir)
		windows.Go(func() {
			for n := range 5 {
				file.Change(addSet(fmt.Sprint(window, n), 8))
			}
		})
	}
	windows.Wait()
	assert.Len(t, load(t, dir).Sets, 15)
}

func TestWhatANewerReleaseWroteIsKept(t *testing.T) {
	dir := t.TempDir()
	file := load(t, dir)
	file.Change(addSet("Pond", 8))
	data, err := os.ReadFile(file.Path)
	require.NoError(t, err)
	newer := strings.NewReplacer(`"name":`, `"stars": 5, "name":`, `"volume":`, `"theme": {"sea": "red"}, "volume":`).Replace(string(data))
	require.NoError(t, os.WriteFile(file.Path, []byte(newer), 0o600))

	file.Change(addSet("Ocean", 15))
	data, err = os.ReadFile(file.Path)
	require.NoError(t, err)
	assert.Regexp(t, `(?s)"stars": 5.*Ocean.*"sea": "red"`, string(data))
}

func TestAChangeThatTheDiskRefusedGoesWithTheNext(t *testing.T) {
	dir := t.TempDir()
	load(t, dir).Change(addSet("Pond", 8))
	refuse := true
	file := Load(dir, func(write func() error) {
		if !refuse {
			require.NoError(t, write())
		}
	})
	file.Change(func(s *Settings) { s.Volume = 75 })
	refuse = false
	file.Change(func(s *Settings) { s.Larger = true })
	assert.Equal(t, file.Settings, load(t, dir).Settings)
}
