//go:build promises && linux

package promises

import (
	"testing"

	"github.com/stretchr/testify/require"

	"flotilla/game"
)

func TestAReleasePlaysTodayAsHostAndAsGuest(t *testing.T) {
	t.Parallel()
	for _, old := range released {
		for _, preset := range old.presets {
			rules, known := game.PresetNamed(preset)
			require.True(t, known, "the preset %s is gone", preset)
			for role, seats := range map[string][]version{"host": {old, today, old, today}, "guest": {today, old, today, old}} {
				t.Run(old.name+" as "+role+" of "+preset, func(t *testing.T) {
					t.Parallel()
					match := requireVerified(t, old, playMatch(t, preset, seats[:rules.Seats])...)
					require.Equal(t, rules, match.Rules, "the preset has changed")
				})
			}
		}
	}
}

// playMatch has a bot of each version play a whole match, with the first as host.
func playMatch(t *testing.T, preset string, seats []version) []folder {
	t.Helper()
	folders := []folder{newFolder(t)}
	host, address := seats[0].startHost(folders[0], "--rules", preset)
	bots := []*process{host}
	for _, guest := range seats[1:] {
		data := newFolder(t)
		folders = append(folders, data)
		bots = append(bots, guest.startGuest(data, address))
	}
	requireSuccess(t, bots...)
	return folders
}
