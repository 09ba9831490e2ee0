package match_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
)

// victimDir makes this test binary play solo matches in a folder until it is killed.
const victimDir = "FLOTILLA_VICTIM_DIR"

func TestMain(m *testing.M) {
	if dir := os.Getenv(victimDir); dir != "" {
		for {
			playAndPrint(store.New(dir))
		}
	}
	m.Run()
}

// playAndPrint continues or starts a match, and prints each entry that a player
// would be shown. It panics if the test has gone.
func playAndPrint(st *store.Store) {
	must := func(err error) {
		if err != nil {
			panic(err)
		}
	}
	updates := make(chan match.Update, 1<<10)
	config := match.Config{Store: st, Notify: func(u match.Update) { updates <- u }}
	open := func() (*match.Match, match.Update, error) { return match.Start(config, solo(game.NoSeat)) }
	if unfinished := st.List().Unfinished; len(unfinished) > 0 {
		save, err := st.Open(unfinished[0].Name)
		must(err)
		open = func() (*match.Match, match.Update, error) { return match.Resume(config, save) }
	}
	m, u, err := open()
	must(err)
	defer m.Close(match.Paused)
	for rng, ready := match.NewRand(), false; ; u = <-updates {
		must(u.Unsaved)
		must(u.Refused)
		_, err := fmt.Println(u.Log.Line(u.Log.Len() - 1))
		must(err)
		switch v := u.Views[0]; {
		case v.Closed():
			return
		case !ready && !v.Sides[me].Committed:
			fleet, err := v.Rules.PlaceRest(v.Fleet, rng)
			must(err)
			m.Ready(me, fleet)
			ready = true
		case v.Turn == me && v.Called == nil && len(v.Shots) > 6:
			m.Resign(me) // short matches, so that many kills strike an opening or an ending
		case v.Turn == me && v.Called == nil:
			m.Fire(gametest.AnyShot(v.State, rng))
		}
	}
}

// killOnce runs the victim, kills it a random time after it has shown something,
// and returns all that it had shown.
func killOnce(t testing.TB, dir string, rng *rand.Rand) (shown []string) {
	t.Helper()
	var complaints strings.Builder
	victim := exec.Command(os.Args[0])
	victim.Env, victim.Stderr = append(os.Environ(), victimDir+"="+dir), &complaints
	output, err := victim.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, victim.Start())
	lines := bufio.NewScanner(output)
	for lines.Scan() {
		shown = append(shown, lines.Text())
		if len(shown) == 1 {
			time.AfterFunc(time.Duration(rng.IntN(30_000))*time.Microsecond, func() { _ = victim.Process.Kill() })
		}
	}
	require.NoError(t, lines.Err())
	require.Error(t, victim.Wait())
	require.Empty(t, complaints.String())
	return shown
}

// killAndResume returns how many kills undid something that had been shown, and
// how many matches were played.
func killAndResume(t testing.TB, kills int) (lost, matches int) {
	t.Helper()
	st, rng := store.New(t.TempDir()), gametest.Rand(1)
	var shown [][]string
	for range kills {
		shown = append(shown, killOnce(t, st.Dir(), rng))
	}
	var saved strings.Builder
	verified := 0
	for _, file := range storetest.Files(t, st) {
		log, err := st.Read(file.Name)
		require.NoError(t, err)
		saved.WriteString(log.Text(0))
		if verdict, _ := log.State().Verdict(); verdict == game.Verified {
			verified++
		}
	}
	require.Len(t, st.List().Unfinished, len(storetest.Files(t, st))-verified, "a match is verified, or can be continued")
	for _, lines := range shown {
		for _, line := range lines {
			if !strings.Contains(saved.String(), line) {
				lost++
				break
			}
		}
	}
	return lost, len(storetest.Files(t, st))
}

func TestARealKillUndoesNothingThatWasShown(t *testing.T) {
	lost, _ := killAndResume(t, 10)
	assert.Zero(t, lost)
}
