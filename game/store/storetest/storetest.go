// Package storetest lets a test look into a data folder.
package storetest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"flotilla/game/store"
)

// Files lists the logs of a folder that must be readable.
func Files(t testing.TB, s *store.Store) []store.File {
	t.Helper()
	files, err := s.Files(t.Context())
	require.NoError(t, err)
	return files
}
