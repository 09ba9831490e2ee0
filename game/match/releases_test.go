package match_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/match"
	"flotilla/game/store"
)

func TestTheUnfinishedMatchesOfEachReleaseGoOn(t *testing.T) {
	for release, unfinished := range map[string]int{"0.1": 7, "0.2": 10} {
		synctest.Test(t, func(t *testing.T) {
			st := store.New(t.TempDir())
			require.NoError(t, os.CopyFS(st.Dir(), os.DirFS(filepath.Join("..", "testdata", "releases", release, "data"))))
			list := st.List()
			names := list.Away
			for _, entry := range list.Unfinished {
				names = append(names, entry.Name)
			}
			require.Len(t, names, unfinished, release)
			for _, name := range names {
				save, err := st.Open(name)
				require.NoError(t, err, name)
				before := save.Log()
				if save.Link().Role == store.Alone {
					playToTheEnd(t, st, save)
				} else {
					signOneMore(t, save)
				}
				after, err := st.Read(name)
				require.NoError(t, err, name)
				require.True(t, after.Extends(before) && after.Len() > before.Len(), name)
			}
		})
	}
}

// playToTheEnd fires a few shots and resigns. The verdict shows that the stored
// fleets and salts open the commitments.
func playToTheEnd(t *testing.T, st *store.Store, save *store.Save) {
	t.Helper()
	p, rng := &player{}, gametest.Rand(1)
	var err error
	p.Match, p.first, err = match.Resume(match.Config{Store: st, Notify: p.notify}, save)
	require.NoError(t, err)
	defer p.Close(match.Paused)
	if view := p.now().Views[0]; view.Phase < game.Battle {
		fleet, err := view.Rules.PlaceRest(view.Fleet, rng)
		require.NoError(t, err)
		p.Ready(view.Seat, fleet)
	}
	for range 3 {
		p.Fire(p.now().Log.State().RandomShot(rng))
	}
	p.Resign(me)
	verdict, _ := p.now().Log.State().Verdict()
	require.Equal(t, game.Verified, verdict, save.Name())
}

// signOneMore does without the other computers of a match on the LAN.
func signOneMore(t *testing.T, save *store.Save) {
	t.Helper()
	defer save.Close()
	secret := save.Secrets()[0]
	require.NoError(t, secret.Check(save.Log().State()))
	log, err := save.Log().Sign(game.Resign{Seat: secret.Seat}, secret.Key)
	require.NoError(t, err)
	save.Extend(log)
}
