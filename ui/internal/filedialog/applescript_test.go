//go:build unix

package filedialog

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// fakeAppleScript puts a shell script in the place of osascript. It returns a
// function that gives the arguments of the last call.
func fakeAppleScript(t *testing.T, script string) (arguments func() []string) {
	t.Helper()
	bin := t.TempDir()
	t.Setenv("PATH", bin)
	script = "#!/bin/sh\nprintf '%s\\n' \"$@\" >\"$0.arguments\"\n" + script
	require.NoError(t, os.WriteFile(filepath.Join(bin, "osascript"), []byte(script), 0o700))
	return func() []string {
		written, _ := os.ReadFile(filepath.Join(bin, "osascript.arguments"))
		return strings.Split(strings.TrimSuffix(string(written), "\n"), "\n")
	}
}

func TestMacOSIsGivenTheWordsAsArgumentsAndOnlyAFolderThatExists(t *testing.T) {
	arguments := fakeAppleScript(t, `echo "/Users/Zoë/a match.flotilla"`)
	r := Request{Title: `-e "Save"`, Suffix: ".flotilla", Name: "match", Folder: t.TempDir()}
	path, err := choose(t.Context(), askAppleScript, toSave, r)
	require.NoError(t, err)
	assert.Equal(t, "/Users/Zoë/a match.flotilla", path)
	assert.Regexp(t, `choose file name .* default location`, arguments()[5])
	assert.Equal(t, []string{"--", r.Title, "match.flotilla", r.Folder}, arguments()[8:])

	r.Folder = filepath.Join(r.Folder, "gone")
	_, err = choose(t.Context(), askAppleScript, toOpen, r)
	require.NoError(t, err)
	assert.Equal(t, "POSIX path of (choose file with prompt (item 1 of argv))", arguments()[5])
}

func TestMacOSTellsCancellingFromFailing(t *testing.T) {
	for script, want := range map[string]error{
		`echo "0:9: execution error: Annulé par l’utilisateur. (-128)" >&2; exit 1`:     ErrCancelled,
		`echo "0:9: execution error: No user interaction allowed. (-1713)" >&2; exit 1`: ErrUnavailable,
		`echo`: ErrUnavailable,
	} {
		fakeAppleScript(t, script)
		_, err := choose(t.Context(), askAppleScript, toOpen, Request{})
		assert.ErrorIs(t, err, want, script)
	}
	t.Setenv("PATH", t.TempDir())
	_, err := choose(t.Context(), askAppleScript, toOpen, Request{})
	assert.ErrorIs(t, err, ErrUnavailable)
}

func TestMacOSsPanelEndsWithTheContext(t *testing.T) {
	arguments := fakeAppleScript(t, "exec /bin/sleep 3600")
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		for len(arguments()) < 2 && ctx.Err() == nil {
			time.Sleep(10 * time.Millisecond)
		}
	}()
	_, err := choose(ctx, askAppleScript, toOpen, Request{})
	assert.Equal(t, context.Canceled, err)
}
