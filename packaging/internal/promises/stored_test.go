//go:build promises && linux

package promises

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// storedFolder is what testdata/folder prints: a data folder as a version's own
// packages read it.
type storedFolder struct {
	Unfinished []struct {
		Log, Secrets string
		Last         bool
	}
	Away     int
	Finished []string
}

// onFolder runs testdata/folder, which uses only the first release's exported names,
// against a version's packages.
func (v version) onFolder(data folder, command string) (stored storedFolder) {
	t := data.t
	t.Helper()
	program, err := filepath.Abs(filepath.Join("testdata", "folder", "main.go"))
	require.NoError(t, err)
	output, err := runTool(v.source, "go", "run", program, command, data.path)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal([]byte(output), &stored))
	return stored
}

func TestEachVersionOpensAllThatTheOtherHasStored(t *testing.T) {
	t.Parallel()
	for _, old := range released {
		for _, c := range handOvers(old) {
			t.Run(c.from.name+" to "+c.to.name, func(t *testing.T) {
				data := newFolder(t)
				written := c.from.onFolder(data, "fill")
				require.Len(t, written.Unfinished, 5)
				require.True(t, written.Unfinished[0].Last)
				require.Equal(t, []int{1, 2}, []int{written.Away, len(written.Finished)})
				require.Equal(t, written, c.to.onFolder(data, "read"))
			})
		}
	}
}
