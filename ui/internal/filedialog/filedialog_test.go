package filedialog

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASuffixIsAddedOnlyWhereItReplacesNothingUnasked(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"agreed", "older.flotilla"} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	for typed, want := range map[string]string{
		"new": "new.flotilla", "v1.2": "v1.2.flotilla", "new.FLOTILLA": "new.FLOTILLA", "agreed": "agreed", "older": "older",
	} {
		typing := func(context.Context, purpose, Request) (string, error) { return filepath.Join(folder, typed), nil }
		path, err := choose(t.Context(), typing, toSave, Request{Suffix: ".flotilla"})
		require.NoError(t, err)
		assert.Equal(t, filepath.Join(folder, want), path)
	}
}
