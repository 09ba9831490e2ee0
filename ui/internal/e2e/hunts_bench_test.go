//go:build linux

package e2e

import (
	"crypto/rand"
	"image"
	"image/color"
	"path/filepath"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/history"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/review"
	"flotilla/game/store"
)

// stageHunt saves a hunt that sank the fleet of its day without a miss.
func stageHunt(b *testing.B, saves *store.Store, began time.Time) {
	b.Helper()
	var log record.Log
	key, fleet := match.NewKey(), game.DayOf(began).Fleet()
	secrets := []store.Secret{{Key: key}, {Seat: game.Quarry, Key: match.NewKey(), Player: game.Player{Level: ai.Easy}}}
	play := func(e game.Event) {
		var err error
		log, err = log.Sign(e, secrets[max(e.By(), 0)].Key)
		require.NoError(b, err)
	}
	id := game.MatchID([]byte(rand.Text()))
	play(game.Setup{ID: id, Date: began, Host: secrets[0].PublicKey(), Rules: game.Hunt(), Format: game.Format2})
	for _, s := range secrets {
		play(game.Join{Seat: s.Seat, Player: s.Player, Key: s.PublicKey()})
	}
	play(game.Commit{Seat: game.Quarry, Commitment: game.CommitTo(id, game.Quarry, game.Salt{}, fleet)})
	_, ships := waterAndShips(b, fleet.String())
	for _, c := range ships {
		play(game.Fire{Ocean: game.Quarry, Cells: []game.Cell{c}})
		play(game.View{State: log.State(), Seat: game.Quarry, Fleet: fleet}.Answer())
	}
	play(game.Reveal{Seat: game.Quarry, Fleet: fleet})
	require.NoError(b, store.WriteFile(saves.Path(store.GroupOf(log.State().Setup)+"-seat1"), []byte(log.Text(0))))
}

// BenchmarkCalendar times the calendar of three years of hunts until their bars are
// drawn, in a new process each time.
func BenchmarkCalendar(b *testing.B) {
	const days, keyD, aBar = 3*365 + 1, 40, 1000 // the last in pixels
	saves, pars := store.New(b.TempDir()), history.Pars{}
	for ago := range days {
		began := time.Now().Truncate(time.Second).AddDate(0, 0, -ago)
		stageHunt(b, saves, began)
		pars[game.DayOf(began).String()] = float64(14 + ago%30) // made up, since the true ones would take minutes
	}
	require.NoError(b, store.WriteJSON(filepath.Join(saves.Dir(), "par.index"), map[string]any{"version": review.SkillVersion(), "figures": pars}))
	history.New(saves).Career(b.Context(), saves.Me()) // which makes the index

	d, bars := newDesk(b, laptop), image.Rect(900, 300, 1150, 450)
	var waits, work []time.Duration
	for range 5 {
		a := d.open(saves.Dir())
		time.Sleep(time.Second)
		drawn := func() bool {
			return count(a.capture(bars), bars, func(c color.RGBA) bool { return c == rgb(0x3D5A75) }) > aBar
		}
		require.False(b, drawn())
		a.xdotool("keydown", "ctrl")
		start, before := time.Now(), a.cpuTime(b)
		a.fake(xproto.KeyPress, keyD, image.Point{})
		a.fake(xproto.KeyRelease, keyD, image.Point{})
		for !drawn() {
			require.Less(b, time.Since(start), patience)
			time.Sleep(2 * time.Millisecond)
		}
		waits, work = append(waits, time.Since(start)), append(work, a.cpuTime(b)-before)
		a.xdotool("keyup", "ctrl")
		a.quit()
	}
	report(b, map[string]float64{"median-ms": percentile(waits, 50), "worst-ms": percentile(waits, 100), "cpu-ms": percentile(work, 50)})
}
