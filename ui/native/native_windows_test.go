package native

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestWindowsNamesItsDisplayLanguageAsATag(t *testing.T) {
	tags, err := displayLanguages()
	require.NoError(t, err)
	require.NotEmpty(t, tags)
	require.Regexp(t, `^[a-z]{2,3}-[A-Z]`, tags[0])
}
