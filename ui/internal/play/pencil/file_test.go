package pencil

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
)

func TestFormat1ReadsAndIsWrittenAgain(t *testing.T) {
	pad := read("testdata/format-1.json")
	assert.Equal(t, notes{
		{1, game.Cell{}}: ruledOut, {1, game.Cell{Row: 9, Col: 9}}: suspect, {3, game.Cell{Row: 14, Col: 14}}: suspect,
	}, pad)

	path := filepath.Join(t.TempDir(), "new", "notes.json")
	require.NoError(t, write(path, pad))
	want, _ := os.ReadFile("testdata/format-1.json")
	got, _ := os.ReadFile(path)
	assert.JSONEq(t, string(want), string(got))
}

func TestWhatCannotBeReadIsLeftOut(t *testing.T) {
	for content, marks := range map[string]int{
		``: 0, `[`: 0, `{"format":2,"oceans":[{"A1":"suspect"}]}`: 0,
		`{"format":1,"oceans":[{"A1":"suspect","Z99":"suspect","B2":"circled"}]}`: 1,
	} {
		path := filepath.Join(t.TempDir(), "notes.json")
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		assert.Len(t, read(path), marks, content)
	}
}
