package main

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFaultThatOnlyOneSystemCompilesIsFoundBehindALibraryThatNeedsItsSDK(t *testing.T) {
	dir := t.TempDir()
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"go.mod":              "module game\ngo 1.21\nrequire toolkit v0.0.0\nreplace toolkit => ./toolkit\n",
		"toolkit/go.mod":      "module toolkit\ngo 1.21\n",
		"toolkit/toolkit.go":  "package toolkit\n// #include <NoSuch/SDK.h>\nimport \"C\"\nconst A, B = C.A, C.B\nfunc Show(title string) { C.show() }\n",
		"game.go":             "package game\nimport \"toolkit\"\nfunc open() { toolkit.Show(\"game\"); _ = map[int]bool{toolkit.A: true, toolkit.B: true} }\n",
		"menu_darwin.go":      "package game\nimport \"toolkit\"\nfunc menu() { toolkit.Show(1) }\n",
		"bar_windows_test.go": "package game\nfunc flash() { menu() }\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	require.NoError(t, os.CopyFS(dir, files))

	checked, err := check(dir, "linux/amd64")
	require.NoError(t, err)
	assert.Equal(t, 1, checked)
	for target, want := range map[string]string{
		"darwin/arm64": "menu_darwin.go:3:28: cannot use 1", "windows/amd64": "bar_windows_test.go:2:16: undefined: menu", "darwin": "not a system and a processor",
	} {
		_, err := check(dir, target)
		assert.ErrorContains(t, err, want)
	}
}
