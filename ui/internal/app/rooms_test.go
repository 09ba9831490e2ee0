package app_test

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A package that outgrows this has more than one job. depguard holds the arrows.
func TestNoPackageUnderUIHasTwoThousandLines(t *testing.T) {
	root, lines := os.DirFS("../.."), map[string]int{}
	require.NoError(t, fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(root, name)
		lines[path.Dir(name)] += bytes.Count(source, []byte("\n"))
		return err
	}))
	require.Contains(t, lines, "internal/screens/battle")
	for name, count := range lines {
		assert.Less(t, count, 2000, name)
	}
}
