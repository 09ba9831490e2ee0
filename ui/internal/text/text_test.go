package text

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/assets"
	"flotilla/game"
	"flotilla/game/ai"
)

// source returns all the code under ui but its tests.
func source(t *testing.T) string {
	t.Helper()
	var all strings.Builder
	root := os.DirFS("../..")
	require.NoError(t, fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		data, err := fs.ReadFile(root, path)
		all.Write(data)
		return err
	}))
	return all.String()
}

func TestTheCodeAndTheCatalogueAgree(t *testing.T) {
	var catalogue map[string]toml.Primitive
	for _, part := range []string{"window", "cli"} {
		_, err := toml.DecodeFS(assets.Files, "lang/"+part+".en.toml", &catalogue)
		require.NoError(t, err)
	}
	code := source(t)

	used := regexp.MustCompile(`\b[TN]\("([a-z.-]+)"[,)]`).FindAllStringSubmatch(code, -1)
	require.Greater(t, len(used), 50)
	for _, call := range used {
		assert.Contains(t, catalogue, call[1])
	}
	for _, cause := range causes {
		assert.Contains(t, catalogue, cause.id)
	}
	prefixes := regexp.MustCompile(`"([a-z.-]+\.)" ?\+`).FindAllStringSubmatch(code, -1)
	for id := range catalogue {
		built := slices.ContainsFunc(prefixes, func(prefix []string) bool { return strings.HasPrefix(id, prefix[1]) })
		assert.True(t, built || strings.Contains(code, `"`+id+`"`), "nothing uses %s", id)
	}
}

func TestEveryShipAndLevelHasItsWords(t *testing.T) {
	for _, kind := range game.Kinds() {
		for _, form := range []Form{Name, The, Your, Their, Letter} {
			assert.NotContains(t, Ship(kind, form), "ship.")
		}
	}
	for _, level := range ai.Levels() {
		assert.NotContains(t, Level(level), "level.")
	}
}

func TestAPlayersTextStaysText(t *testing.T) {
	const name = "<b>**{{.Name}}**</b> 李雷"
	assert.Equal(t, name+" won", T("result.they-won", "Name", name))
}
