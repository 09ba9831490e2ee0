package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheListFollowsWhatIsLinked(t *testing.T) {
	text, err := collect("linux", "flotilla", nil)
	require.NoError(t, err)
	for what, want := range map[string]string{
		"Go":                    `Go and its standard library.*\n=+\n\nCopyright 2009 The Go Authors`,
		"a module":              `fyne.io/fyne/v2@v[\d.]+/LICENSE\n=+\n\nBSD 3-Clause`,
		"bundled C code":        `glfw/LICENSE.md\n=+\n\nCopyright .* Marcus Geelnard`,
		"a licence by a font":   `font/LICENSE_Inter.txt`,
		"the terms in one font": `EmojiOneColor.otf\n=+\n\nCopyright .*\n.*CC-BY 4.0`,
	} {
		assert.Regexp(t, want, text, what)
	}
	assert.NotContains(t, text, "testify", "only tests use it")
}

func TestAModuleWithNoLicenceStopsThePackaging(t *testing.T) {
	t.Chdir(t.TempDir())
	for path, text := range map[string]string{
		"go.mod":      "module app\nrequire bare v0.0.0\nreplace bare => ./bare\n",
		"main.go":     `package main; import _ "bare"`,
		"bare/go.mod": "module bare\n",
		"bare/a.go":   "package bare",
	} {
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	}
	_, err := collect("linux", ".", nil)
	assert.EqualError(t, err, "bare has no licence file")
}
