package sound

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWindowsOpensASpeakerOnlyIfItHasOneAndAsOftenAsAsked(t *testing.T) {
	missing := findSpeaker()
	for range 2 {
		_, err := openSpeaker()
		assert.Equal(t, missing, err)
	}
}
