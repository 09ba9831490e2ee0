//go:build promises && linux

package promises

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestExportedNamesStillCompile(t *testing.T) {
	t.Parallel()
	apidiff := os.Getenv("APIDIFF")
	require.NotEmpty(t, apidiff, `APIDIFF must be the path of apidiff; "make check-promises" installs it and sets that`)
	// Compared by name, the module would be taken for the built program of that name.
	current := filepath.Join(t.TempDir(), "names")
	_, err := runTool(today.source, apidiff, "-m", "-w", current, "flotilla")
	require.NoError(t, err)
	for _, old := range released {
		names := filepath.Join(t.TempDir(), "names")
		_, err := runTool(old.source, apidiff, "-m", "-w", names, "flotilla")
		require.NoError(t, err)
		// apidiff exits with 0 whatever it finds.
		breaks, err := runTool(today.source, apidiff, "-m", "-incompatible", names, current)
		require.NoError(t, err)
		if breaks != "" {
			t.Errorf("programs written against %s no longer compile:\n%s", old.name, breaks)
		}
	}
}
