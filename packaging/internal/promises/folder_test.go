//go:build promises && linux

package promises

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/record"
)

// folder is one machine's --data-dir, which versions can hand on to each other.
type folder struct {
	t    *testing.T
	path string
}

func newFolder(t *testing.T) folder {
	t.Helper()
	return folder{t, t.TempDir()}
}

// savedMatch is a match file as it stood when it was read.
type savedMatch struct {
	game.State
	path string
	text string
}

// firstMatch returns the match that was begun first, or the zero value while
// there is none. A stray key may start a rematch, which must not hide it.
func (f folder) firstMatch() (first savedMatch) {
	f.t.Helper()
	paths, err := filepath.Glob(filepath.Join(f.path, "matches", "*.flotilla"))
	require.NoError(f.t, err)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(f.t, err)
		log, err := record.Read(strings.NewReader(string(data)))
		require.NoError(f.t, err, "today's reader refuses %s", path)
		if first.path == "" || log.State().Date.Before(first.Date) {
			first = savedMatch{log.State(), path, string(data)}
		}
	}
	return first
}

// awaitsShot reports whether the match stands still until the seat fires.
func (m savedMatch) awaitsShot(seat game.Seat) bool {
	return m.Phase == game.Battle && m.Turn == seat && m.Called == nil
}

// requireVerified checks that the folders hold the same match, and that each
// version's "flotilla verify" accepts it. It returns that match.
func requireVerified(t *testing.T, old version, folders ...folder) savedMatch {
	t.Helper()
	match := folders[0].firstMatch()
	for _, other := range folders[1:] {
		require.Equal(t, match.text, other.firstMatch().text, "the machines hold different logs")
	}
	for _, v := range []version{old, today} {
		verify := start(t, nil, v.binary, "verify", match.path)
		requireSuccess(t, verify)
		require.Regexp(t, `^verified `, verify.output(), v.name)
	}
	return match
}

// requireContinues checks that a match was played on, and not begun afresh.
func requireContinues(t *testing.T, unfinished, finished savedMatch) {
	t.Helper()
	require.Equal(t, game.Battle, unfinished.Phase)
	require.True(t, strings.HasPrefix(finished.text, unfinished.text), "%s does not continue the unfinished match", finished.path)
}
